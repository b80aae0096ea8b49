// From WordNet, by scripts/generators/meanings.ts. It is large: nothing else in this folder imports it.

import { isWord, type Word } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import { MEANINGS } from "./generated/meanings.ts";

const LABELS: Readonly<Record<string, string>> = {
  n: "noun",
  v: "verb",
  a: "adjective",
  r: "adverb",
  N: "plural",
  V: "form of a verb",
  A: "form of an adjective",
};

/** The word's everyday meaning, such as "(noun) a small stream", or null if there is none to show. */
export function meaningOf(word: Word): string | null {
  const start = isWord(word, WORDLE.length) ? MEANINGS.indexOf(`\n${word}`) : -1;
  if (start < 0) return null;
  const entry = MEANINGS.slice(start + 1 + word.length, MEANINGS.indexOf("\n", start + 1));
  return `(${LABELS[entry.charAt(0)]}) ${entry.slice(1)}`;
}
