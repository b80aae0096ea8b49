import { isDeepStrictEqual } from "node:util";
import { fits } from "../src/game/colours.ts";
import type { Row, Rule, Word } from "../src/game/types.ts";
import { WORDLE } from "../src/game/variant.ts";
import {
  type BookEntry,
  type BookStrategy,
  bookKey,
  describeDictionary,
  packPlan,
  problemKey,
} from "../src/solver/book/format.ts";
import { BOOK, isBookFamiliar } from "../src/solver/book/index.ts";
import { familiarGuesses } from "../src/solver/everyday.ts";
import { bestPlan } from "../src/solver/exact.ts";
import type { Proof } from "../src/solver/index.ts";
import type { RatedPlan } from "../src/solver/plan.ts";
import { type Position, withPosition } from "../src/solver/position.ts";
import { Problem } from "../src/solver/problem.ts";
import { complete, type Steps } from "../src/solver/work.ts";
import { gated } from "../src/words/gate.ts";
import { lexiconOf } from "../src/words/lexicon.ts";
import { LISTS } from "../src/words/lists.ts";

export const BOOK_LISTS = {
  likely: LISTS.likely,
  classic: LISTS.classic,
  "gated-classic": gated(LISTS.classic),
  "likely-4": lexiconOf(4).likely,
  "likely-6": lexiconOf(6).likely,
  "likely-7": lexiconOf(7).likely,
};
export type BookList = keyof typeof BOOK_LISTS;

export const POPULAR_OPENERS: readonly Word[] = "adieu audio stare raise arise crane slate irate train house".split(
  " ",
);

/** A reply is booked if it is slow to find, or so common that many players would wait for the solver to start. */
export const WORTH_BOOKING = { nodes: 3000, candidates: 50 };

export interface BookJob {
  readonly list: BookList;
  readonly rule: Rule;
  readonly strategy: BookStrategy;
  readonly played: readonly Row[];
  /** For an opener: the word, what is proved of it, and the most guesses that its plan may take. */
  readonly first?: { readonly guess: Word; readonly proof: Proof; readonly within: number };
}

export function problemFor({ list, rule, played }: Omit<BookJob, "strategy">): Problem {
  const candidates = BOOK_LISTS[list].answers.filter((word) => fits(word, played));
  return Problem.of({
    candidates,
    dictionary: BOOK_LISTS[list].guesses,
    answerOnly: BOOK_LISTS[list].answerOnly,
    played,
    rule,
    guessesLeft: WORDLE.maxGuesses - played.length,
  });
}

/** The book's present entry for the job, if it was made for the very same problem. */
export function bookedEntry(job: BookJob): BookEntry | undefined {
  const entry = BOOK.entries[bookKey(job.list, job.rule, job.strategy, job.played)];
  const problem = problemFor(job);
  const isSame = isDeepStrictEqual(BOOK.dictionaries[job.list], describeDictionary(problem));
  const { familiar } = lexiconOf(problem.variant.length);
  if (job.strategy.startsWith("everyday") && !isBookFamiliar(familiar)) return undefined;
  return isSame && entry?.problem === problemKey(problem, job.strategy) ? entry : undefined;
}

/** Searches one position without the book, and gives its entry if it earns one. */
export function deriveEntry(job: BookJob, worth: typeof WORTH_BOOKING = WORTH_BOOKING): BookEntry | null {
  const { strategy, first } = job;
  const problem = problemFor(job);
  function* search(position: Position): Steps<RatedPlan | null> {
    if (first) return yield* bestPlan(position, "average", undefined, { first: first.guess });
    if (strategy === "everyday minimax") return yield* familiarReply(position, worth.nodes);
    const best = yield* bestPlan(position, strategy === "minimax" ? "minimax" : "average");
    if (position.engine.kernels.nodeCount() >= worth.nodes) return best;
    return problem.candidates.length >= worth.candidates && !(yield* isTied(position, best)) ? best : null;
  }
  const best = complete(withPosition(first ? problem.within(first.within) : problem, search));
  if (!best) return null;
  const plan = packPlan(best.plan, problem.candidates, problem.guessesLeft);
  return { problem: problemKey(problem, strategy), proof: first?.proof ?? best.rating.proof, plan };
}

/** The best plan from a familiar word, if it takes this many nodes to find. */
function* familiarReply(position: Position, nodes: number): Steps<RatedPlan | null> {
  const { problem } = position;
  const among = familiarGuesses(problem, lexiconOf(problem.variant.length).familiar);
  if (among.length === 0) return null;
  const best = yield* bestPlan(position, "minimax", undefined, { among });
  return position.engine.kernels.nodeCount() >= nodes ? best : null;
}

/** Whether another candidate is as good. A search then takes the one that is likelier on the day, as a book cannot. */
function* isTied(position: Position, { rating }: RatedPlan): Steps<boolean> {
  const { candidates } = position.problem;
  const value = rating.total ?? candidates.length - (rating.winnable as number);
  for (const word of candidates)
    if (word !== rating.guess && (yield* position.valueOf(word, value + 1)) <= value) return true;
  return false;
}
