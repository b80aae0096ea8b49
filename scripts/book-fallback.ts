// An opener for a list on which no first guess wins for certain. The fewest losses cannot be searched for there, as
// that takes too long, so the plan is a good one and no more.
import { split } from "../src/game/colours.ts";
import { isAllGreen, type Word } from "../src/game/types.ts";
import { bestPlan } from "../src/solver/exact.ts";
import { withPosition } from "../src/solver/position.ts";
import type { Problem } from "../src/solver/problem.ts";
import type { Plan } from "../src/solver/types.ts";
import { complete } from "../src/solver/work.ts";

/** Up to this many candidates, the best plan is quickly found. */
const MOST_SEARCHED = 80;

/** Plays the word that makes the most groups, first among the `wanted` ones, until few enough words are left to search. */
export function greedyPlan(problem: Problem, wanted?: ReadonlySet<Word>): Plan {
  if (problem.candidates.length <= MOST_SEARCHED || problem.guessesLeft < 3)
    return complete(withPosition(problem, (position) => bestPlan(position, "average"))).plan;
  const guess = complete(
    withPosition(problem, function* (position) {
      yield* position.stage("losses", 1);
      return position.promising(1, (word) => wanted?.has(word) ?? true)[0] as Word;
    }),
  );
  const open = split(guess, problem.candidates).filter(({ colours }) => !isAllGreen(colours));
  return {
    guess,
    next: Object.fromEntries(open.map((group) => [group.colours, greedyPlan(problem.after(guess, group))])),
  };
}
