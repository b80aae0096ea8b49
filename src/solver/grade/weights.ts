// The ways in which the grader weighs the words that fit.
import { fits } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import { Problem } from "../problem.ts";
import { problemOf } from "../survey.ts";
import type { Question } from "../types.ts";

/** What a rarer word weighs against a word of the list, when the caller gives no weights. */
const RARER_WEIGHT = 0.005;

/** The same words, with those of the list equally likely, and the rarer ones far less so unless they are in `raised`. */
export function levelled(problem: Problem, raised: readonly Word[] = []): Problem {
  const weights = new Map(problem.rarer.map((word) => [word, RARER_WEIGHT]));
  for (const word of [...problem.candidates, ...raised]) weights.set(word, 1);
  return Problem.of({ ...problem, weights });
}

/** The question's problem, in which a rarer word is never as likely as a listed one for mere want of weights. */
export function weighedProblem(question: Question): Problem {
  const problem = problemOf(question);
  return problem.weights ? problem : levelled(problem);
}

/** The problem with `word` among its words, as rare as the rarest, if it is known and fits. */
export function including(problem: Problem, word: Word): Problem {
  if (problem.idOf(word) === undefined || !fits(word, problem.played) || problem.words.includes(word)) return problem;
  const weights = new Map(problem.words.map((other) => [other, problem.weightOf(other)]));
  weights.set(word, problem.weights?.get(word) ?? [...weights.values()].reduce((a, b) => Math.min(a, b), 1));
  return Problem.of({ ...problem, rarer: [...problem.rarer, word], weights });
}
