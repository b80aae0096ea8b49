// Totals with no limit on rows for boards that are too large to search. Each is that of a real plan, so never too low.
import { split } from "../game/colours.ts";
import { isAllGreen, type Word } from "../game/types.ts";
import { ENDLESS, type Found, type Position, withPosition } from "./position.ts";
import type { Problem } from "./problem.ts";
import type { Steps } from "./work.ts";

/** Up to this many candidates, one guess's exact total is quickly found. */
const MOST_SEARCHED = 250;

/** The total if `guess` is played, and then the guess that makes the most groups. */
export function* estimateGuess(problem: Problem, guess: Word): Steps<number> {
  let total = problem.candidates.length;
  for (const group of split(guess, problem.candidates)) {
    if (isAllGreen(group.colours)) continue;
    const size = group.words.length;
    total += size <= 2 ? 2 * size - 1 : (yield* estimateBest(problem.after(guess, group))).value;
  }
  return total;
}

export function* estimateBest(problem: Problem): Steps<Found> {
  const { guess, value } = yield* withPosition(problem, function* (position: Position) {
    yield* position.stage("total", ENDLESS);
    const finest = position.promising(1)[0] as Word;
    return { guess: finest, value: problem.candidates.length > MOST_SEARCHED ? null : yield* position.valueOf(finest) };
  });
  yield;
  return { guess, value: value ?? (yield* estimateGuess(problem, guess)) };
}
