// The solver's judgement of a guess, with the better word put through the gate. The check, the review and the hints share it.
import type { Word } from "../game/types.ts";
import {
  bestGuess,
  EXCELLENT,
  type Judgement,
  judge,
  type Problem,
  type Question,
  type Steps,
  survey,
} from "../solver/index.ts";
import { mayOffer, type Sayable } from "../words/gate.ts";
import { weighedProblem } from "./chances.ts";
import { familiarTo } from "./familiar.ts";

/** Extra risk of a loss that a player would mind. */
export const MINDED_RISK = 0.02;

export interface GuessGrade extends Judgement {
  /** The word of `best`, or null if it may not be offered. */
  readonly better: Sayable | null;
  /** Whether the guess runs a risk that a player would mind, and that another guess avoids. */
  readonly isRisky: boolean;
}

function offered(word: Word, { candidates }: Problem): Sayable | null {
  return mayOffer(word, candidates.includes(word)) ? word : null;
}

/** The guess that every other is measured against. Null unless the game is in play and a word that fits may be offered. */
export function* guessToTry(question: Question): Steps<Sayable | null> {
  if (survey(question).status !== "playing") return null;
  const problem = weighedProblem(question);
  return offered((yield* bestGuess(problem, familiarTo(problem))).guess, problem);
}

/** The game must be in play. */
export function* gradeGuess(question: Question, guess: Word): Steps<GuessGrade> {
  const problem = weighedProblem(question);
  const judgement = yield* judge(problem, guess, familiarTo(problem));
  const { best, risk, regret } = judgement;
  const isRisky = risk - best.loss >= MINDED_RISK && regret > EXCELLENT && problem.guessesLeft > 1;
  return { ...judgement, better: offered(best.guess, problem), isRisky };
}
