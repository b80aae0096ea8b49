// Whether a guess is one that the searches advise, or as good.

import type { Word } from "../../game/types.ts";
import { familiarWords, withFavourite } from "../everyday.ts";
import { bestPlan, winningGuess } from "../exact.ts";
import { ODDS_SLICES } from "../odds/index.ts";
import { type Position, withPosition } from "../position.ts";
import type { Problem } from "../problem.ts";
import { solve } from "../solve.ts";
import { adviceKey } from "../survey.ts";
import { type ExactStrategy, FAMILIAR_MARGIN, type Question } from "../types.ts";
import { during, type Steps, until } from "../work.ts";
import { memoised } from "./memo.ts";
import type { Rollout } from "./rollout.ts";

/** With more words than this the searches are slow, and are asked only about a guess that they might advise. */
export const QUICKLY_SEARCHED = 100;

/** On a large board, `odds` is not asked about a guess that costs this much more than the best. */
const FURTHEST_BEHIND = 0.5;
/** After an opener such as FUZZY a search can take minutes. It is given up after this many slices, a second or two. */
const MOST_SLICES = 1000;

/** The search's result, or undefined if it was given up. */
function briefly<T>(
  problem: Problem,
  name: string,
  search: () => Steps<T>,
  most: number = MOST_SLICES,
): Steps<T | undefined> {
  return memoised(problem, name, function* () {
    let slices = 0;
    return (yield* during(
      until<unknown>(search(), () => ++slices > most),
      () => {},
    )) as T | undefined;
  });
}

/** One refutation settles it, and for most guesses the first word that is tried is one. */
function* isUnbeaten(position: Position, guess: Word, strategy: ExactStrategy, among?: Word[]): Steps<boolean> {
  const { candidates, guessesLeft } = position.problem;
  const { worstCase, total, winnable } = (yield* bestPlan(position, strategy, undefined, { first: guess })).rating;
  if (worstCase === null) yield* position.stage("losses", guessesLeft);
  else if (strategy === "minimax" && (yield* winningGuess(position, worstCase - 1, { among }))) return false;
  else yield* position.stage("total", strategy === "minimax" ? worstCase : guessesLeft, among);
  return !(yield* position.findBetter(total ?? candidates.length - (winnable as number)));
}

/**
 * Whether no word is safer than `guess`, and none is better by `minimax` or none by `average`. A familiar guess need
 * only match the other familiar words.
 */
export function matchesExactAdvice(
  problem: Problem,
  guess: Word,
  familiar: ReadonlySet<Word>,
): Steps<boolean | undefined> {
  const rivals = withFavourite(familiar, problem);
  return briefly(problem, `exact ${guess}`, () => {
    const among = rivals.has(guess) ? familiarWords(problem, rivals) : undefined;
    return withPosition(problem, function* (position: Position) {
      if (yield* isUnbeaten(position, guess, "minimax", among)) return true;
      return yield* isUnbeaten(position, guess, "average", among);
    });
  });
}

/** The word that the search ends on. `problem` is the question's. */
export function advisedWord(asked: Question, problem: Problem, terms: Partial<Question>): Steps<Word | undefined> {
  const question = { ...asked, depth: 1, preferLikely: true, ...terms };
  function* search(): Steps<Word> {
    return (yield* during(solve(question), () => {})).guess as Word;
  }
  // `odds` has a limit of its own, and must reach it to end on the word that the panel showed.
  const most = MOST_SLICES + (question.strategy === "odds" ? ODDS_SLICES.forProof : 0);
  return briefly(problem, adviceKey(question), search, most);
}

function isWinCertain(problem: Problem): Steps<boolean | undefined> {
  return briefly(problem, "certain", function* () {
    return (yield* withPosition(problem, (position) => winningGuess(position, problem.guessesLeft))) !== null;
  });
}

/** Whether `odds` advises the guess, or does with the margin that a familiar word gets where no win is certain. */
export function* isAdvisedByOdds(question: Question, problem: Problem, played: Rollout, best: Rollout): Steps<boolean> {
  const isSmall = problem.words.length <= QUICKLY_SEARCHED;
  const isClose = isSmall || played.cost - best.cost <= FURTHEST_BEHIND;
  if (isClose && (yield* advisedWord(question, problem, { strategy: "odds" })) === played.guess) return true;
  const mayLead = question.everyday?.has(played.guess) && (isSmall || played.loss <= best.loss + 2 * FAMILIAR_MARGIN);
  if (!mayLead || played.loss === 0 || (yield* isWinCertain(problem)) !== false) return false;
  return (
    (yield* advisedWord(question, problem, { strategy: "odds", familiarMargin: FAMILIAR_MARGIN })) === played.guess
  );
}
