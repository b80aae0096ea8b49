// Totals with no limit on rows for boards that are too large to search. Each is that of a real plan, so never too low.
import { split } from "../game/colours.ts";
import { ALL_GREEN, type Word } from "../game/types.ts";
import { ENDLESS, type Found, type Position, type Setup, withPosition } from "./position.ts";
import { setupAfter } from "./survey.ts";
import type { Steps } from "./work.ts";

/** Up to this many candidates, one guess's exact total is quickly found. */
const MOST_SEARCHED = 250;

/** The total if `guess` is played, and then the guess that makes the most groups. */
export function* estimateGuess(setup: Setup, guess: Word): Steps<number> {
  let total = setup.candidates.length;
  for (const group of split(guess, setup.candidates)) {
    if (group.colours === ALL_GREEN) continue;
    const size = group.words.length;
    total += size <= 2 ? 2 * size - 1 : (yield* estimateBest(setupAfter(setup, guess, group))).value;
  }
  return total;
}

export function* estimateBest(setup: Setup): Steps<Found> {
  const { guess, value } = yield* withPosition(setup, function* (position: Position) {
    yield* position.stage("total", ENDLESS);
    const finest = position.promising(1)[0] as Word;
    return { guess: finest, value: setup.candidates.length > MOST_SEARCHED ? null : yield* position.valueOf(finest) };
  });
  yield;
  return { guess, value: value ?? (yield* estimateGuess(setup, guess)) };
}
