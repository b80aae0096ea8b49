// Whether the exact search has anything better to advise than a given guess. One refutation settles it.
import type { Word } from "../../game/types.ts";
import { bestPlan, winningGuess } from "../exact.ts";
import { type Position, withPosition } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { ExactStrategy } from "../types.ts";
import type { Steps } from "../work.ts";

function* isUnbeaten(position: Position, guess: Word, strategy: ExactStrategy, among?: Word[]): Steps<boolean> {
  const { candidates, guessesLeft } = position.problem;
  const { worstCase, total, winnable } = (yield* bestPlan(position, strategy, undefined, { first: guess })).rating;
  if (worstCase === null) yield* position.stage("losses", guessesLeft);
  else if (strategy === "minimax" && (yield* winningGuess(position, worstCase - 1, { among }))) return false;
  else yield* position.stage("total", strategy === "minimax" ? worstCase : guessesLeft, among);
  return !(yield* position.findBetter(total ?? candidates.length - (winnable as number)));
}

/** Whether no word is safer than `guess`, and none (of those `among`, if given) is better by `minimax`, or none by `average`. */
export function isAsGoodAsAdvice(problem: Problem, guess: Word, among?: Word[]): Steps<boolean> {
  return withPosition(problem, function* (position: Position) {
    return (
      (yield* isUnbeaten(position, guess, "minimax", among)) || (yield* isUnbeaten(position, guess, "average", among))
    );
  });
}
