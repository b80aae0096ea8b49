import { InputError } from "./errors.ts";

declare const checked: unique symbol;

/** The size of a game, as a page, a file or a caller gives it. */
export interface VariantSetup {
  /** The letters in a word. */
  readonly length: number;
  /** The guesses of a whole game. */
  readonly maxGuesses: number;
}

/** A size of game that Lifeline can play. Only `checkVariant` makes one. */
export type Variant = VariantSetup & { readonly [checked]: true };

export const WORD_LENGTHS: readonly number[] = [4, 5, 6, 7];
export const MOST_GUESSES = 30;

/** Returns the setup as a variant, or throws an `InputError` that names what is wrong with it. */
export function checkVariant({ length, maxGuesses }: VariantSetup): Variant {
  if (!WORD_LENGTHS.includes(length)) {
    throw new InputError("wrong-length", `Lifeline plays words of 4 to 7 letters, not ${length}`);
  }
  if (!Number.isInteger(maxGuesses) || maxGuesses < 1 || maxGuesses > MOST_GUESSES) {
    throw new InputError("too-many-rows", `A game allows 1 to ${MOST_GUESSES} guesses, not ${maxGuesses}`);
  }
  return { length, maxGuesses } as Variant;
}

/** The daily game. */
export const WORDLE: Variant = checkVariant({ length: 5, maxGuesses: 6 });
