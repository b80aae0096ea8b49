import { fits } from "../game/colours.ts";
import { isLegal } from "../game/rules.ts";
import type { Word } from "../game/types.ts";
import { lookUp } from "./book/index.ts";
import { bestPlan, type OnPlan, winningGuess } from "./exact.ts";
import { type Position, withPosition } from "./position.ts";
import { Problem } from "./problem.ts";
import { problemOf, survey } from "./survey.ts";
import { type GuessCheck, isExact, type Question, type Rating, type Verdict, type Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

/**
 * On the last guess, a known word that fits may well be the answer although it is not on the list, and no other
 * guess can rule it out. It then counts as a candidate, so that it is not called risky.
 */
function withCandidate(problem: Problem, word: Word): Problem {
  const isUnlisted = problem.idOf(word) !== undefined && !problem.candidates.includes(word);
  if (problem.guessesLeft > 1 || !isUnlisted || !fits(word, problem.played)) return problem;
  return Problem.of({ ...problem, candidates: [...problem.candidates, word] });
}

function* verdictOn(word: Word, position: Position): Steps<Verdict> {
  const { guessesLeft } = position.problem;
  if ((yield* winningGuess(position, guessesLeft, { first: word })) !== null) return "safe";
  if (lookUp(position.problem, "minimax")?.rating.worstCase) return "risky";
  return (yield* winningGuess(position, guessesLeft)) === null ? "none-safe" : "risky";
}

/** The exact search for any letters as the next guess: first the verdict, then the word's own figures. */
export function checkGuess(question: Question, word: Word): Work<GuessCheck> {
  const found = survey(question);
  const problem = problemOf(question, found).unweighted();
  const strategy = isExact(question.strategy) ? question.strategy : "minimax";
  const isPlayable = isLegal(word, question.board, question.rule);
  let verdict: Verdict = !isPlayable ? "illegal" : found.status === "playing" ? "checking" : "none-safe";
  let rating: Rating | null = null;
  const onPlan: OnPlan = (best) => {
    rating = best.rating;
  };

  function* work(): Steps<void> {
    if (verdict !== "checking") return;
    verdict = yield* withPosition(withCandidate(problem, word), (position) => verdictOn(word, position));
    onPlan(yield* withPosition(problem, (position) => bestPlan(position, strategy, onPlan, { first: word })));
  }
  return report(work(), () => ({ verdict, rating }));
}
