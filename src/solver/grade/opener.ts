// An opener is judged by one figure that a player can follow: the words that it leaves on average.
import { split } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import { isBooked } from "../book/index.ts";
import type { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";
import { memoised } from "./memo.ts";
import { Pool } from "./pool.ts";

/** To leave e times as many words as the best opener costs about this many guesses. */
const GUESSES_PER_FOLD = 0.3;
const RIVALS = 5;

/** The size of the answer's group, on average over the words. */
export function meanGroupSize(guess: Word, words: readonly Word[]): number {
  return split(guess, words).reduce((sum, group) => sum + group.words.length ** 2, 0) / words.length;
}

function* fewestLeft({ candidates, dictionary }: Problem): Steps<number> {
  const entries = candidates.map((word) => ({ word, weight: 1 }));
  let fewest = candidates.length;
  for (const word of Pool.of(dictionary).mostTelling(entries, RIVALS)) {
    yield;
    fewest = Math.min(fewest, meanGroupSize(word, candidates));
  }
  return fewest;
}

export function* openerRegret(problem: Problem, guess: Word): Steps<number> {
  const fewest = yield* memoised(problem, "fewest left", () => fewestLeft(problem));
  return GUESSES_PER_FOLD * Math.max(0, Math.log(meanGroupSize(guess, problem.candidates) / fewest));
}

function* isInBook(problem: Problem, guess: Word): Steps<boolean> {
  for (const strategy of ["minimax", "average", "everyday minimax", "everyday average"] as const) {
    if (isBooked(problem, strategy, guess)) return true;
    yield;
  }
  return false;
}

/** The book's openers are chosen for the whole game, and in hard mode leave many words so as to stay safe. */
export function isBookOpener(problem: Problem, guess: Word): Steps<boolean> {
  return memoised(problem, `book ${guess}`, () => isInBook(problem, guess));
}
