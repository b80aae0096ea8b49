// The solver's judgement of a guess, with the better word put through the gate. The check, the review and the hints share it.
import type { Word } from "../game/types.ts";
import { benchmarkGuess, type Judgement, judge, type Question, type Steps, survey } from "../solver/index.ts";
import { mayOffer, type Sayable } from "../words/gate.ts";
import { knownWords } from "./familiar.ts";

export interface GuessGrade extends Judgement {
  /** The word of `best`, or null if it may not be offered. */
  readonly better: Sayable | null;
}

function offered(word: Word, candidates: readonly Word[]): Sayable | null {
  return mayOffer(word, candidates.includes(word)) ? word : null;
}

/** The guess that every other is measured against. Null unless the game is in play and a word that fits may be offered. */
export function* guessToTry(question: Question): Steps<Sayable | null> {
  const { status, candidates } = survey(question);
  return status === "playing" ? offered(yield* benchmarkGuess(question, knownWords(question)), candidates) : null;
}

function withBetter(judgement: Judgement): GuessGrade {
  return { ...judgement, better: offered(judgement.best.guess, judgement.problem.candidates) };
}

/** The game must be in play. `onEstimate` may be told of a grade that is not yet final. */
export function* gradeGuess(
  question: Question,
  guess: Word,
  onEstimate?: (soFar: GuessGrade) => void,
): Steps<GuessGrade> {
  return withBetter(yield* judge(question, guess, knownWords(question), (soFar) => onEstimate?.(withBetter(soFar))));
}
