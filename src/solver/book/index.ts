import { digestOfWords } from "../../game/digest.ts";
import type { Word } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import { asPlayed, type RatedPlan, ratePlan, withProof } from "../plan.ts";
import type { Problem } from "../problem.ts";
import type { ExactStrategy } from "../types.ts";
import stored from "./book.json" with { type: "json" };
import {
  type Book,
  type BookDictionary,
  type BookEntry,
  type BookStrategy,
  describeDictionary,
  problemKey,
  unpackGuess,
  unpackPlan,
} from "./format.ts";

export const BOOK: Book = stored as Book;

const NAMES = Object.keys(BOOK.entries);

/** An entry is found by its problem and not by its name, so it never serves a list that only shares a name. */
function entryFor(key: string, hasAnswerOnly: boolean): (BookEntry & { readonly madeWith: BookDictionary }) | null {
  for (const name of NAMES) {
    const entry = BOOK.entries[name] as BookEntry;
    if (entry.problem !== key) continue;
    const madeWith = BOOK.dictionaries[name.slice(0, name.indexOf(" "))] as BookDictionary;
    if ((madeWith.answerOnly !== null) === hasAnswerOnly) return { ...entry, madeWith };
  }
  return null;
}

/** Whether the problem's game allows the six guesses that the book is made for. */
export function isBookGame({ played, guessesLeft }: Problem): boolean {
  return played.length + guessesLeft === WORDLE.maxGuesses;
}

/** Whether these are the words among which the book's `everyday` entries are the best. */
export function isBookFamiliar(words: ReadonlySet<Word>): boolean {
  return BOOK.familiar.includes(digestOfWords(words));
}

export interface BookedPlan extends RatedPlan {
  /** Set if the plan is proved best for the book's dictionary but not for the problem's: the size of the former. */
  readonly provedAmong?: number;
}

/**
 * The book's plan for the problem. The book is made for the game's six guesses. With another number, a winning plan
 * that fits is still the best by `minimax`. By `average` it is too with fewer, and only a guarantee with more.
 *
 * With another dictionary a winning plan is only a guarantee. It is not given for a list without answer-only words,
 * since such a list is there to be searched exactly.
 */
export function lookUp(problem: Problem, strategy: BookStrategy): BookedPlan | null {
  const key = problemKey(problem, strategy);
  const { words, answerOnly } = describeDictionary(problem);
  const entry = entryFor(key, answerOnly !== null);
  if (!entry) return null;
  const isProved = words === entry.madeWith.words && answerOnly === entry.madeWith.answerOnly;
  if (!isProved && !answerOnly) return null;
  const madeFor = WORDLE.maxGuesses - problem.played.length;
  const rated = ratePlan(unpackPlan(entry.plan, problem.candidates, madeFor), problem.unweighted(), entry.proof);
  if (isProved && isBookGame(problem)) return rated;
  if (rated.rating.worstCase === null) return null;
  if (strategy === "average" && problem.guessesLeft > madeFor) return withProof(rated, "guarantee");
  if (isProved) return rated;
  return { ...withProof(rated, "guarantee"), ...(entry.proof === "full" && { provedAmong: entry.madeWith.size }) };
}

/** Whether the book's plan starts with the guess. A plan that starts with another word is not unpacked, which saves time. */
export function isBooked(problem: Problem, strategy: BookStrategy, guess: Word): boolean {
  const entry = entryFor(problemKey(problem, strategy), problem.answerOnly.size > 0);
  return entry !== null && unpackGuess(entry.plan, problem.candidates) === guess && lookUp(problem, strategy) !== null;
}

/** The book's plan from the best familiar word. It is proved best only among the book's own words, and in six guesses. */
export function lookUpFamiliar(
  problem: Problem,
  strategy: ExactStrategy,
  familiar: ReadonlySet<Word>,
): RatedPlan | null {
  const booked = lookUp(problem, `everyday ${strategy}`);
  if (!booked) return null;
  return isBookGame(problem) && isBookFamiliar(familiar) ? booked : asPlayed(booked);
}
