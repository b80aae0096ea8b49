import type { Word } from "../../src/game/types.ts";
import type { Profanity } from "./offensive.ts";

/** What the npm packages say of English words of any length. scripts/word-sources.ts reads it, at build time. */
export interface Usage {
  /** The size of the smallest SCOWL spelling list that has the word: 10 for the commonest, 70 for the rarest. */
  readonly levels: ReadonlyMap<string, number>;
  /** Words that SCOWL has only as British spellings. */
  readonly british: ReadonlySet<string>;
  /** How often the word occurs in the 51 million words of the SUBTLEX-US film subtitles. */
  readonly spoken: ReadonlyMap<string, number>;
  /** Words that the subtitles mostly write with a capital: names, and exclamations such as YIKES. */
  readonly capitalised: ReadonlySet<string>;
  /** The word's rank by frequency in Wikipedia, from 1. */
  readonly written: ReadonlyMap<string, number>;
  /** Words that have an entry of their own in WordNet, other than as a name. */
  readonly defined: ReadonlySet<string>;
  readonly profanity: Profanity;
}

/** The level of a word that no SCOWL list has. */
export const UNLISTED_LEVEL = 100;

export function levelOf(word: string, { levels }: Usage): number {
  return levels.get(word) ?? UNLISTED_LEVEL;
}

/** How often the subtitles use the word, counting none for what is probably a name. */
export function spokenAsWord(word: string, { spoken, capitalised }: Usage): number {
  return capitalised.has(word) ? 0 : (spoken.get(word) ?? 0);
}

/** The shorter words of which this one could be the -S or -ED form. */
export function stemsOf(word: Word): string[] {
  if (!/[^s]s$|ed$/.test(word)) return [];
  const stems = [word.slice(0, -1), word.replace(/e[sd]$/, ""), word.replace(/ie[sd]$/, "y")];
  return [...stems, word.replace(/(.)\1ed$/, "$1")].filter((stem) => stem !== word);
}

/** Whether the word is just a shorter one with -S or -ED, which the game's editor does not pick. */
export function isPlainForm(word: Word, usage: Usage): boolean {
  const stems = stemsOf(word);
  if (stems.length === 0) return false;
  const stemLevel = Math.min(...stems.map((stem) => levelOf(stem, usage)));
  // A word with a meaning of its own, such as GENUS, is no form of a stem that nobody knows.
  if (usage.defined.has(word)) return stemLevel <= Math.max(60, Math.min(levelOf(word, usage), 70));
  return stemLevel < UNLISTED_LEVEL || !usage.capitalised.has(word);
}
