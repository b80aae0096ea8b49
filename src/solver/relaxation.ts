// An answer-only word among the candidates switches off part of the pruning, which nearly doubles the work. So a search
// first solves a relaxed problem, in which those words may be guessed anywhere. That allows more plans, so no plan of the
// real problem is better than its optimum. If the real problem allows that plan, as it nearly always does, it is proved.
import type { Position } from "./position.ts";
import { Problem } from "./problem.ts";
import { withDividedPosition } from "./threads/divided-position.ts";
import type { Plan, Question } from "./types.ts";
import type { Steps } from "./work.ts";

/** Whether the plan guesses an answer-only word only where the problem allows that. */
export function keepsAnswerOnly(plan: Plan, problem: Problem): boolean {
  const rows = [...problem.played];
  const keeps = ({ guess, next }: Plan): boolean => {
    if (problem.answerOnly.has(guess) && !problem.allows(guess, rows)) return false;
    for (const colours in next) {
      rows.push({ guess, colours });
      if (!keeps(next[colours] as Plan)) return false;
      rows.pop();
    }
    return true;
  };
  return keeps(plan);
}

/**
 * Runs `search` on the relaxed problem, and then on the real one unless it has given true. It must give false if a plan
 * that it ends with fails `keepsAnswerOnly`, and must never show such a plan.
 */
export function* relaxedFirst(
  problem: Problem,
  threads: Question["threads"],
  search: (position: Position) => Steps<boolean>,
): Steps<void> {
  const avoided = problem.candidates.filter((word) => problem.answerOnly.has(word));
  if (avoided.length > 0) {
    const answerOnly = new Set([...problem.answerOnly].filter((word) => !avoided.includes(word)));
    if (yield* withDividedPosition(Problem.of({ ...problem, answerOnly, avoided }), threads, search)) return;
  }
  yield* withDividedPosition(problem, threads, search);
}
