// The stages of `minimax` and `average`: a guarantee, then the shortest one, then the least total.
import type { Word } from "../game/types.ts";
import { bareGuess, type RatedPlan, ratePlan, withProof } from "./plan.ts";
import { ENDLESS, NEVER, type Position } from "./position.ts";
import type { ExactStrategy, Proof } from "./types.ts";
import type { Steps } from "./work.ts";

/** Told of each better plan, and of each step up in proof. */
export type OnPlan = (best: RatedPlan) => void;

/** Which first guesses a search may choose from. Without either field, the whole dictionary. */
export interface FirstGuesses {
  /** Only this one, which may be any letters. */
  readonly first?: Word | undefined;
  /** Only these words of the dictionary. */
  readonly among?: readonly Word[] | undefined;
}

/** The best plan of the current stage that starts with `guess`, with its certificate. */
export function* ratedPlan(position: Position, guess: Word, proof: Proof, given?: Word): Steps<RatedPlan> {
  return ratePlan(yield* position.planFor(guess), position.problem, proof, given);
}

/** The same for a plan that is to stand. Which of several equal plans it is does not depend on any other thread. */
export function* finalPlan(position: Position, guess: Word): Steps<RatedPlan> {
  if (!position.isRepeatable) yield* position.reopen();
  return yield* ratedPlan(position, guess, "full");
}

/** A guess that finds every candidate within `limit` guesses, or null if there is none. */
export function* winningGuess(
  position: Position,
  limit: number,
  { first, among }: FirstGuesses = {},
): Steps<Word | null> {
  if (limit < 1) return null;
  yield* position.stage("losses", Math.min(limit, ENDLESS - 1), among);
  if (first !== undefined) return (yield* position.valueOf(first, 1)) === 0 ? first : null;
  return (yield* position.findBetter(1))?.guess ?? null;
}

/** A plan that finds every candidate, or null if there is none. For `minimax`, one with the least worst case. */
export function* winningPlan(
  position: Position,
  strategy: ExactStrategy,
  onPlan: OnPlan,
  choice: FirstGuesses = {},
): Steps<RatedPlan | null> {
  let best: RatedPlan | null = null;
  for (let limit = position.problem.guessesLeft; ; limit = (best.rating.worstCase as number) - 1) {
    const guess = yield* winningGuess(position, limit, choice);
    if (guess === null) return best && withProof(best, "minimax");
    best = yield* ratedPlan(position, guess, "guarantee", choice.first);
    onPlan(best);
    if (strategy === "average") return best;
  }
}

/** The best guess of the current stage, given one with the value `value`. */
export function* improve(position: Position, start: RatedPlan, value: number, onPlan: OnPlan): Steps<RatedPlan> {
  let best = start;
  for (let bound = value; ; ) {
    const { isRepeatable } = position;
    const found = yield* position.findBetter(bound, best.plan.guess);
    if (!found) return isRepeatable ? withProof(best, "full") : yield* finalPlan(position, best.plan.guess);
    bound = found.value;
    best = yield* ratedPlan(position, found.guess, start.rating.proof);
    onPlan(best);
  }
}

/** The last stage: the least total, given what `winningPlan` found, or the fewest lost words if that was nothing. */
export function* optimise(
  position: Position,
  strategy: ExactStrategy,
  win: RatedPlan | null,
  onPlan: OnPlan,
  { first, among }: FirstGuesses = {},
): Steps<RatedPlan> {
  const { candidates, guessesLeft } = position.problem;
  const limit = win && strategy === "minimax" ? (win.rating.worstCase as number) : guessesLeft;
  if (win) onPlan(win);
  yield* position.stage(win ? "total" : "losses", limit, among);
  if (first !== undefined) return yield* ratedPlan(position, first, "full", first);
  if (win) return yield* improve(position, win, win.rating.total ?? NEVER, onPlan);
  const guess = position.promising(1)[0] as Word;
  onPlan(bareGuess(guess, "minimax"));
  const start = yield* ratedPlan(position, guess, "minimax");
  onPlan(start);
  return yield* improve(position, start, candidates.length - (start.rating.winnable as number), onPlan);
}

/** The best plan by an exact strategy. */
export function* bestPlan(
  position: Position,
  strategy: ExactStrategy,
  onPlan: OnPlan = () => {},
  choice: FirstGuesses = {},
): Steps<RatedPlan> {
  return yield* optimise(position, strategy, yield* winningPlan(position, strategy, onPlan, choice), onPlan, choice);
}
