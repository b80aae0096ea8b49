import { split } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import type { Problem } from "../../solver/index.ts";
import { likelyWords } from "../chances.ts";
import { familiarTo } from "../familiar.ts";
import { nodeOf } from "../forecast/shortlist.ts";
import type { Chances } from "../types.ts";
import { lettersOf } from "../wording.ts";
import type { Deductions } from "./deduce.ts";

const MOST_LETTERS = 5;
/** A letter is worth testing if the chance that it is in the answer is at least this far from 0 and from 1. */
const LEAST_DOUBT = 0.08;
const MOST_SORTED_AT_ONCE = 8;

/** The untried letters that best divide the likely words, or null where a test is of no use. */
export function testLettersSentence(problem: Problem, tiles: Deductions, chances: Chances): string | null {
  const listed = new Set(problem.candidates);
  const words = likelyWords(chances).filter((word) => listed.has(word));
  if (words.length < 3 || problem.guessesLeft < 2) return null;
  const doubtOf = (letter: string): number => {
    const chance = words.reduce((sum, word) => sum + (word.includes(letter) ? (chances.get(word) ?? 0) : 0), 0);
    return words.every((word) => word.includes(letter)) ? 0 : Math.min(chance, 1 - chance);
  };
  const letters = tiles.untried
    .map((letter) => ({ letter, doubt: doubtOf(letter) }))
    .filter(({ doubt }) => doubt >= Math.min(LEAST_DOUBT, 0.5 / words.length))
    .sort((a, b) => b.doubt - a.doubt)
    .slice(0, MOST_LETTERS)
    .map(({ letter }) => letter);
  if (letters.length < 2) return null;
  const names = lettersOf(letters, "and");
  const needed = words.length <= MOST_SORTED_AT_ONCE ? lettersToSort(problem, words, letters) : 0;
  if (needed < 2) return `The best letters to test are ${names}.`;
  const some = needed === letters.length ? names : `${needed} of ${names}`;
  return `A test word with ${some} can sort out the likely answers.`;
}

/** The most of these letters in a familiar, legal word that gives each of `words` other colours. 0 if none does. */
function lettersToSort(problem: Problem, words: readonly Word[], letters: readonly string[]): number {
  const probes = nodeOf(problem).pool.where(familiarTo(problem));
  const entries = words.map((word) => ({ word, weight: 1 }));
  const sorting = probes.mostTelling(entries, 60).filter((probe) => split(probe, words).length === words.length);
  return Math.max(0, ...sorting.map((probe) => letters.filter((letter) => probe.includes(letter)).length));
}
