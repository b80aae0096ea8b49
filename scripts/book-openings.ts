// The book's entries for the empty board of one list under one rule.
import type { Rule, Word } from "../src/game/types.ts";
import { WORDLE } from "../src/game/variant.ts";
import {
  type BookEntry,
  type BookStrategy,
  bookKey,
  packPlan,
  problemKey,
  unpackPlan,
} from "../src/solver/book/format.ts";
import { BOOK } from "../src/solver/book/index.ts";
import { familiarWords, mayStandIn } from "../src/solver/everyday.ts";
import { ratePlan } from "../src/solver/plan.ts";
import type { Rating } from "../src/solver/types.ts";
import { lexiconOf } from "../src/words/lexicon.ts";
import { type BookJob, type BookList, bookedEntry, deriveEntry, problemFor } from "./book-entry.ts";
import { greedyPlan } from "./book-fallback.ts";
import { type BestOpener, bestOpener } from "./book-openers.ts";

export interface Opening {
  readonly strategy: BookStrategy;
  readonly guess: Word;
  readonly entry: BookEntry;
  readonly rating: Rating;
}

/** With `reuses`, an entry that is already in the book stays unless the search has now gone further. */
export function openingsOf(list: BookList, rule: Rule, shortlist: number, reuses: boolean): Opening[] {
  const problem = problemFor({ list, rule, played: [] });
  const { length } = problem.variant;
  const everyday = lexiconOf(length).familiar;
  const jobFor = (strategy: BookStrategy): BookJob => ({ list, rule, strategy, played: [] });

  function opening(strategy: BookStrategy, entry: BookEntry): Opening {
    const plan = unpackPlan(entry.plan, problem.candidates, WORDLE.maxGuesses);
    return { strategy, guess: plan.guess, entry, rating: ratePlan(plan, problem, entry.proof).rating };
  }

  /** `search` is told the opener of the present book, and gives the best one and the most guesses that its plan may take. */
  function settle(strategy: BookStrategy, search: (former?: Word) => [BestOpener, number] | null): Opening | null {
    const old = reuses ? bookedEntry(jobFor(strategy)) : undefined;
    if (old?.proof === "full") return opening(strategy, old);
    const found = search(BOOK.entries[bookKey(list, rule, strategy, [])]?.plan.slice(0, length));
    if (!found) return null;
    const [{ guess, total, ...went }, within] = found;
    if (old?.search && old.search.settled >= went.settled) return opening(strategy, old);
    const proof = went.settled === went.of ? "full" : "guarantee";
    const known = old && opening(strategy, old);
    const isSame = known?.guess === guess && known.rating.total === total && (known.rating.worstCase ?? 0) <= within;
    const entry = isSame ? known.entry : deriveEntry({ ...jobFor(strategy), first: { guess, proof, within } });
    return opening(strategy, { ...(entry as BookEntry), proof, search: went });
  }

  function best(within: number, among: readonly Word[], former?: Word): [BestOpener, number] | null {
    const found = bestOpener(problem.within(within), among, shortlist, former);
    return found && [found, within];
  }

  function shortest(former?: Word): [BestOpener, number] | null {
    let within = WORDLE.maxGuesses;
    // A search that is cut short claims no least worst case, so it need not rule out every word for a shorter one.
    const only = shortlist < problem.dictionary.length && (former ?? best(within, problem.dictionary)?.[0].guess);
    const among = only ? [only] : problem.dictionary;
    // A shortlist of none asks only whether any word wins.
    while (within > 1 && bestOpener(problem.within(within - 1), among, 0, former)) within--;
    return best(within, problem.dictionary, only || former);
  }

  const openings = [
    settle("minimax", shortest),
    settle("average", (former) => best(WORDLE.maxGuesses, problem.dictionary, former)),
  ];
  if (openings.every((own) => own === null)) {
    const plan = packPlan(greedyPlan(problem, everyday), problem.candidates, WORDLE.maxGuesses);
    // The search for `average` has ruled out a certain win after every first guess.
    return (["minimax", "average"] as const).map((strategy) =>
      opening(strategy, { problem: problemKey(problem, strategy), proof: "minimax", plan }),
    );
  }
  return openings.flatMap((own) => {
    if (!own) return [];
    if (!list.startsWith("likely") || everyday.has(own.guess)) return [own];
    const strategy = own.strategy === "minimax" ? "everyday minimax" : "everyday average";
    const familiar = settle(strategy, (former) =>
      best(own.rating.worstCase as number, familiarWords(problem, everyday), former),
    );
    return familiar && mayStandIn(familiar.rating, own.rating, problem) ? [own, familiar] : [own];
  });
}
