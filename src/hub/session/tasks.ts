// What each kind of search computes for a context.

import { findGuessToTry, type GuessToTry } from "../../coach/hints/index.ts";
import { bestCandidate, type CoachedCheck, type CoachedReview, coachCheck, coachReview } from "../../coach/index.ts";
import { formatBoard } from "../../game/notation.ts";
import type { Word } from "../../game/types.ts";
import { alternatives, checkGuess, isExact, mapWork, solveWithFamiliar, until } from "../../solver/index.ts";
import type { Advice, Alternatives, FamiliarAdvice, Work } from "../../solver/types.ts";
import type { Task } from "../searches/request.ts";
import type { SearchInput } from "./context.ts";

export function adviceTask({ question, cacheKey, inherited }: SearchInput): Task<FamiliarAdvice> {
  // Only `average` can find a best plan that is longer than was promised, and so end on other advice for that reason.
  const promised = question.strategy === "average" ? inherited?.worstCase : null;
  return {
    cacheKey: ["advice", cacheKey, promised].join(" "),
    start: (earlier, threads) =>
      solveWithFamiliar({ ...question, threads }, question.everyday, inherited?.plan, earlier),
    usesThreads: isExact(question.strategy),
    claim: ({ guess, proof, worstCase, total, winnable, chance, expected, familiar }) =>
      [guess, proof, worstCase, total, winnable, chance, expected, familiar?.guess, familiar?.total].join(),
    saved: true,
  };
}

export function alternativesTask({ question, cacheKey }: SearchInput, best: Advice): Task<Alternatives> {
  return {
    cacheKey: ["alternatives", cacheKey, best.guess, best.proof].join(" "),
    start: () => alternatives(question, best),
    claim: ({ runnersUp }) => String(runnersUp.length),
    saved: true,
  };
}

export function guessToTryTask({ question, cacheKey }: SearchInput): Task<GuessToTry> {
  return { cacheKey: ["to-try", cacheKey].join(" "), start: () => findGuessToTry(question), saved: true };
}

/** A check speaks of the rows, which the problem of a game in normal mode does not depend on. */
export function checkTask({ question, cacheKey }: SearchInput, word: Word): Task<CoachedCheck> {
  return {
    cacheKey: ["check", cacheKey, formatBoard(question.board), word].join(" "),
    start: () => coachCheck(question, word),
    claim: ({ verdict, headline, tone }) => [verdict, headline, tone].join(),
  };
}

export interface BestCandidate {
  readonly word: Word;
  /** Whether it gives up a certain win. */
  readonly risky: boolean;
}

/** The best word that could be the answer, on a board that is still in play. */
export function candidateTask({ question, cacheKey }: SearchInput): Task<BestCandidate> {
  return {
    cacheKey: ["candidate", cacheKey].join(" "),
    start(): Work<BestCandidate> {
      const word = bestCandidate(question) as Word;
      const check = until(checkGuess(question, word), ({ verdict }) => verdict !== "checking");
      return mapWork(check, ({ verdict }) => ({ word, risky: verdict === "risky" }));
    },
  };
}

/**
 * `opening` is the same game's question before its first row, which holds all the words and their weights. `answer` is
 * what the player gave after a loss.
 */
export function reviewTask({ question }: SearchInput, opening: SearchInput, answer: Word | null): Task<CoachedReview> {
  return {
    cacheKey: ["review", opening.cacheKey, formatBoard(question.board), answer].join(" "),
    start: () => coachReview(question, answer),
    saved: true,
  };
}
