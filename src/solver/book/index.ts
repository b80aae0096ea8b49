import type { ListName } from "../../game/types.ts";
import type { RatedPlan } from "../exact.ts";
import { ratePlan } from "../plan.ts";
import type { Setup } from "../position.ts";
import type { ExactStrategy } from "../types.ts";
import stored from "./book.json" with { type: "json" };
import { type Book, bookKey, unpackPlan } from "./format.ts";

export const BOOK: Book = stored as Book;

/**
 * The book's plan for the position, if it has one that wins in the rows left. A `minimax` plan is the best with any
 * number of rows that it fits in. An `average` one is held only for openers, which never claim to be the best of all.
 */
export function lookUp(list: ListName, setup: Setup, strategy: ExactStrategy, rowsLeft: number): RatedPlan | null {
  const entry = BOOK.entries[bookKey(list, setup.rule, strategy, setup.played)];
  if (!entry) return null;
  const plan = unpackPlan(entry.plan, setup.candidates);
  const rating = ratePlan(plan, setup, rowsLeft, entry.proof);
  return rating.worstCase === null ? null : { plan, rating };
}
