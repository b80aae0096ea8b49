// The stages of the exact strategies: a guarantee, then the shortest one, then the least total.
import type { Word } from "../game/types.ts";
import { ratePlan, unrated } from "./plan.ts";
import { ENDLESS, type Goal, NEVER, type Position } from "./position.ts";
import type { ExactStrategy, Plan, Proof, Rating } from "./types.ts";
import type { Steps } from "./work.ts";

export interface RatedPlan {
  readonly plan: Plan;
  readonly rating: Rating;
}

/** Told of each better plan, and of each step up in proof. */
export type OnPlan = (best: RatedPlan) => void;

export function withProof({ plan, rating }: RatedPlan, proof: Proof): RatedPlan {
  return { plan, rating: { ...rating, proof } };
}

export function* ratedPlan(position: Position, guess: Word, rows: number, proof: Proof): Steps<RatedPlan> {
  const plan = yield* position.planFor(guess);
  return { plan, rating: ratePlan(plan, position.setup, rows, proof) };
}

/** A guess that finds every candidate within `rows`: `first` if one is given, or else any. */
export function* winningGuess(position: Position, rows: number, first?: Word): Steps<Word | null> {
  if (rows < 1) return null;
  yield* position.stage("losses", Math.min(rows, ENDLESS - 1));
  if (first !== undefined) return (yield* position.valueOf(first, 1)) === 0 ? first : null;
  return (yield* position.findBetter(1))?.guess ?? null;
}

/** The best guess of a stage, given one with the value `start`. */
function* improve(position: Position, start: RatedPlan, value: number, rows: number, onPlan: OnPlan): Steps<RatedPlan> {
  let best = start;
  for (let bound = value; ; ) {
    const found = yield* position.findBetter(bound, best.plan.guess);
    if (!found) return best;
    bound = found.value;
    best = yield* ratedPlan(position, found.guess, rows, start.rating.proof);
    onPlan(best);
  }
}

/** The least worst case, with a plan that has it, or null if no win is certain. */
function* shortestWin(position: Position, rows: number, onPlan: OnPlan, first?: Word): Steps<RatedPlan | null> {
  let best: RatedPlan | null = null;
  for (let limit = rows; ; limit = (best.rating.worstCase as number) - 1) {
    const guess = yield* winningGuess(position, limit, first);
    if (guess === null) return best && withProof(best, "minimax");
    best = yield* ratedPlan(position, guess, limit, "guarantee");
    onPlan(best);
  }
}

function* anyWin(position: Position, rows: number, first?: Word): Steps<RatedPlan | null> {
  const guess = yield* winningGuess(position, rows, first);
  return guess === null ? null : yield* ratedPlan(position, guess, rows, "guarantee");
}

/** The best plan by an exact strategy, or the best that starts with `first`, which may be any five letters. */
export function* bestPlan(
  position: Position,
  strategy: ExactStrategy,
  rows: number,
  onPlan: OnPlan = () => {},
  first?: Word,
): Steps<RatedPlan> {
  const win = yield* strategy === "minimax"
    ? shortestWin(position, rows, onPlan, first)
    : anyWin(position, rows, first);
  const goal: Goal = win ? "total" : "losses";
  const limit = win && strategy === "minimax" ? (win.rating.worstCase as number) : rows;
  if (win) onPlan(win);
  yield* position.stage(goal, limit);
  if (first !== undefined) return yield* ratedPlan(position, first, limit, "full");
  if (win) return withProof(yield* improve(position, win, win.rating.total ?? NEVER, limit, onPlan), "full");
  const guess = position.promising(1)[0] as Word;
  onPlan({ plan: { guess }, rating: unrated(guess, "minimax") });
  const start = yield* ratedPlan(position, guess, rows, "minimax");
  onPlan(start);
  const losses = position.setup.candidates.length - (start.rating.winnable as number);
  return withProof(yield* improve(position, start, losses, rows, onPlan), "full");
}
