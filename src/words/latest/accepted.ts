// Adds the words that the game accepts to a built-in list.

import { digest, digestOfWords, noteDigest } from "../../game/digest.ts";
import { placesIn } from "../../game/places.ts";
import { lastResortOf, type Word, type WordList } from "../../game/types.ts";
import { isSlur } from "../gate.ts";
import { LISTS } from "../lists.ts";

export interface Dictionary {
  readonly likely: WordList;
  readonly all: WordList;
  /** The accepted words that no built-in list has, without the slurs. */
  readonly added: readonly Word[];
}

export const BUILT_IN_DICTIONARY: Dictionary = { likely: LISTS.likely, all: LISTS.all, added: [] };

/**
 * The likely answers stay as they are, and the new words come last, so that the opening book still applies. With the
 * game's own words known, there is no need for answers of last resort.
 */
export function withAccepted(accepted: readonly Word[]): Dictionary {
  const known = placesIn(LISTS.all.guesses);
  const fresh = new Set(accepted.filter((word) => !known.has(word) && !isSlur(word)));
  if (fresh.size === 0) return BUILT_IN_DICTIONARY;
  const added = [...new Set([...lastResortOf(LISTS.all).filter((word) => fresh.has(word)), ...fresh])];
  const guesses = LISTS.all.guesses.concat(added);
  // Each start of the worker comes here, so only the new words are hashed.
  noteDigest(guesses, digest(`${digestOfWords(LISTS.all.guesses)} ${added.join(" ")}`));
  const all: WordList = { ...LISTS.all, answers: guesses, guesses, lastResort: undefined };
  return { likely: { ...LISTS.likely, guesses, wider: all, larger: all, lastResort: undefined }, all, added };
}
