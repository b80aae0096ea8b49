import type { Variant } from "./variant.ts";

/** Lower-case letters, a to z. It need not be in any dictionary. */
export type Word = string;

/** For each letter, `g` (green), `y` (yellow) or `b` (grey). */
export type Colours = string;

export interface Row {
  readonly guess: Word;
  readonly colours: Colours;
}

/** Rows that the game could have shown, and the size of that game. Only `checkBoard` makes one. */
export type Board = readonly Row[] & { readonly variant: Variant };

/** Which guesses are legal: any, those that use every clue, or only words that could be the answer. */
export type Rule = "normal" | "hard" | "strict";

export type ListName = "likely" | "classic" | "all" | "custom";

export interface WordList {
  readonly name: ListName;
  /** The words that may be the answer, commonest first. */
  readonly answers: readonly Word[];
  /** The words that may be suggested, commonest first. It holds every answer. */
  readonly guesses: readonly Word[];
  /** The guesses that may be suggested only while they could be the answer. Without it, there is no such limit. */
  readonly answerOnly?: ReadonlySet<Word>;
  /** The list that holds the rarer words, and takes over when no answer of this one fits. */
  readonly wider?: WordList;
  /** The next larger list, on which a game is reviewed that no answer of this one fits. */
  readonly larger?: WordList;
}

export function isWord(text: string, length: number): boolean {
  return text.length === length && /^[a-z]+$/.test(text);
}

export function isColours(text: string, length: number): boolean {
  return text.length === length && /^[gyb]+$/.test(text);
}

export function allGreen(length: number): Colours {
  return "g".repeat(length);
}

export function isAllGreen(colours: Colours | undefined): boolean {
  return /^g+$/.test(colours ?? "");
}
