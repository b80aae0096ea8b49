// Families of look-alike words, which differ in one letter. A family is written as its pattern: "_atch".
import type { Word } from "../game/types.ts";

const LEAST_IN_A_TRAP = 3;

export function isInFamily(word: Word, pattern: string): boolean {
  return [...pattern].every((letter, place) => letter === "_" || letter === word[place]);
}

/** The largest family among `words` that every one of `members` belongs to, or null if none is large enough to be a trap. */
export function trapHolding(members: readonly Word[], words: readonly Word[]): string | null {
  const [first = ""] = members;
  const sizeOf = (pattern: string): number => words.filter((word) => isInFamily(word, pattern)).length;
  const patterns = [...first]
    .map((_, place) => `${first.slice(0, place)}_${first.slice(place + 1)}`)
    .filter((pattern) => members.every((word) => isInFamily(word, pattern)) && sizeOf(pattern) >= LEAST_IN_A_TRAP);
  return patterns.sort((a, b) => sizeOf(b) - sizeOf(a))[0] ?? null;
}
