// What the hints' sentences share. None may name a word that fits, even by accident: LEFT and GUESS can be answers too.
import type { Word } from "../../game/types.ts";
import { upper } from "../wording.ts";

/** A phrase, and a terse twin for when a word in the first fits the board. The twin has no word of 4 to 7 letters. */
export type Wording = readonly [plain: string, terse: string];

type WordSet = { has(word: Word): boolean };

export function worded(fitting: WordSet, ...[plain, terse]: Wording): string {
  const words = plain.toLowerCase().match(/[a-z]+/g) ?? [];
  return words.some((word) => fitting.has(word)) ? terse : plain;
}

/** "_ O _ _ Y" for "_o__y". A panel draws this as tiles. */
export function spaced(pattern: string): string {
  return upper([...pattern].join(" "));
}

export function quoted(clue: string): string {
  return `“${clue.replaceAll('"', "'")}”`;
}

/** How sure a statement about the answer is, as the words between "It" and a verb. */
export function hedge(chance: number, fitting: WordSet): string {
  if (chance >= 0.95) return worded(fitting, "should", "is all but guaranteed to");
  return chance >= 0.75 ? worded(fitting, "is likely to", "is expected to") : "may";
}
