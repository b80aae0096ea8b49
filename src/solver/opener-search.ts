// Openers for the command and the lab, which hold no board open themselves.

import type { Word } from "../game/types.ts";
import type { LookAhead } from "./classic.ts";
import { bestPlan } from "./exact.ts";
import { rateByOdds } from "./odds/index.ts";
import {
  type MeasuredOpener,
  measureOpener,
  measureOpeners,
  rankByWordsLeft,
  rateOpener,
  type WordsLeft,
} from "./openers.ts";
import { type RatedPlan, unrated } from "./plan.ts";
import { Position, withPosition } from "./position.ts";
import { problemOf } from "./survey.ts";
import type { ExactStrategy, Odds, Question, Rating, Work } from "./types.ts";
import { complete, report, type Steps } from "./work.ts";

/** Rates openers by the question's strategy. Later words gain from what the search of earlier ones found. */
export class OpenerRater {
  private readonly position: Position;

  constructor(private readonly question: Question) {
    this.position = new Position(problemOf(question).unweighted());
    complete(this.position.open());
  }

  /** The legal first guesses that can be best, those that make the most groups first. */
  promising(): Word[] {
    complete(this.position.stage("total", this.position.problem.guessesLeft));
    return this.position.promising(Infinity);
  }

  /** Every word of the dictionary, one guess deep. */
  measureAll(): MeasuredOpener[] {
    return complete(measureOpeners(this.position, this.question.strategy as LookAhead));
  }

  measure(word: Word): MeasuredOpener {
    return complete(measureOpener(this.position, word, this.question.strategy as LookAhead, this.question.depth));
  }

  rate(word: Word, toMatch?: Rating): Work<Rating | null> {
    return rateOpener(this.position, word, this.question.strategy as ExactStrategy, toMatch);
  }

  odds(word: Word): Work<Odds> {
    return rateByOdds(problemOf(this.question), word);
  }

  close(): void {
    this.position.close();
  }
}

/** The dictionary and this word, by the words that each leaves on average. Null until they are all measured. */
export function rankWithOpener(question: Question, word: Word): Work<WordsLeft[] | null> {
  const problem = problemOf(question);
  let ranked: WordsLeft[] | null = null;
  function* rank(position: Position): Steps<void> {
    const measured = yield* measureOpeners(position, "fewest-left");
    if (problem.idOf(word) === undefined) measured.push(yield* measureOpener(position, word, "fewest-left", 1));
    ranked = rankByWordsLeft(measured, problem.candidates, "fewest-left");
  }
  return report(withPosition(problem, rank), () => ranked);
}

/** The figures of the best `minimax` plan that starts with the word, as far as they are proved. */
export function rateOneOpener(question: Question, word: Word): Work<Rating> {
  let rating = unrated(word);
  const onPlan = (soFar: RatedPlan): void => {
    rating = soFar.rating;
  };
  function* rate(position: Position): Steps<void> {
    onPlan(yield* bestPlan(position, "minimax", onPlan, { first: word }));
  }
  return report(withPosition(problemOf(question), rate), () => rating);
}
