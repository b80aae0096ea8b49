// The searches and estimates for one row of a review.
import type { Row, Word } from "../game/types.ts";
import { lookUp } from "./book/index.ts";
import { estimateBest, estimateGuess } from "./estimate.ts";
import { bestPlan, winningGuess } from "./exact.ts";
import { compareRatings } from "./plan.ts";
import { ENDLESS, type Found, type Position, withPosition } from "./position.ts";
import type { Problem } from "./problem.ts";
import type { Rating } from "./types.ts";
import type { Steps } from "./work.ts";

/** One row of the game, and what has been found of it. Totals have no limit on guesses. */
export interface Turn {
  /** Undefined for the position after the last row. */
  readonly row: Row | undefined;
  readonly problem: Problem;
  onAverage?: Found;
  playedTotal?: number;
  best?: Pick<Rating, "guess" | "worstCase">;
  playedWorstCase?: number | null;
  equalsBest?: boolean;
  gaveUpWin?: boolean;
  isExact?: boolean;
}

/** Under the strict rule, a word that could not be the answer earns nothing for beating those that could. */
function creditedTotal(problem: Problem, guess: Word, total: number, best: number): number {
  return problem.rule === "strict" && !problem.allows(guess) ? Math.max(total, best) : total;
}

export function* estimateTotals(turn: Turn): Steps<void> {
  const { problem, row } = turn;
  const booked = lookUp(problem, "average")?.plan.guess;
  const best = booked ? { guess: booked, value: yield* estimateGuess(problem, booked) } : yield* estimateBest(problem);
  if (!row) {
    turn.onAverage = best;
    return;
  }
  const { guess } = row;
  const total = guess === best.guess ? best.value : yield* estimateGuess(problem, guess);
  turn.playedTotal = creditedTotal(problem, guess, total, best.value);
  turn.onAverage = total < best.value && problem.allows(guess) ? { guess, value: total } : best;
  turn.best = lookUp(problem, "minimax")?.rating ?? { guess: best.guess, worstCase: null };
  turn.equalsBest = guess === turn.best.guess;
}

/** For an estimated row whose best worst case is in the book. Few guesses beat that, so the search starts there. */
export function* findWorstCase(turn: Turn): Steps<void> {
  const { problem, row, best } = turn;
  if (!row || !best?.worstCase) return;
  yield* withPosition(problem, function* (position: Position) {
    let limit = best.worstCase as number;
    while (limit <= problem.guessesLeft && (yield* winningGuess(position, limit, { first: row.guess })) === null)
      limit++;
    turn.gaveUpWin = limit > problem.guessesLeft;
    turn.playedWorstCase = turn.gaveUpWin ? null : limit;
  });
}

/** Changes the turn only when it ends, so it can be given up at any point. */
export function search(turn: Turn): Steps<void> {
  const { problem, row } = turn;
  return withPosition(problem, function* (position: Position) {
    const { guess, total } = (yield* bestPlan(position.within(ENDLESS), "average")).rating;
    const onAverage = { guess, value: total as number };
    if (row) {
      const playedTotal = creditedTotal(problem, row.guess, yield* position.valueOf(row.guess), onAverage.value);
      const { rating: best } = lookUp(problem, "minimax") ?? (yield* bestPlan(position, "minimax"));
      const played = yield* bestPlan(position, "minimax", undefined, { first: row.guess });
      turn.playedTotal = playedTotal;
      turn.best = best;
      turn.playedWorstCase = played.rating.worstCase;
      turn.equalsBest = compareRatings(played.rating, best, "minimax") <= 0;
      turn.gaveUpWin = best.worstCase !== null && played.rating.worstCase === null;
    }
    turn.onAverage = onAverage;
    turn.isExact = true;
  });
}
