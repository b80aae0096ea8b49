import { GAME_ROWS, type ListName } from "../../game/types.ts";
import type { RatedPlan } from "../exact.ts";
import { ratePlan } from "../plan.ts";
import type { Setup } from "../position.ts";
import type { ExactStrategy } from "../types.ts";
import stored from "./book.json" with { type: "json" };
import { type Book, bookKey, unpackPlan } from "./format.ts";

export const BOOK: Book = stored as Book;

/**
 * The book's plan for the position. The book is made for the game's six rows. With another number, a winning plan
 * that fits is still the best by `minimax`, and still a guarantee by `average`.
 */
export function lookUp(list: ListName, setup: Setup, strategy: ExactStrategy, rowsLeft: number): RatedPlan | null {
  const entry = BOOK.entries[bookKey(list, setup.rule, strategy, setup.played)];
  if (!entry) return null;
  const bookRows = GAME_ROWS - setup.played.length;
  const plan = unpackPlan(entry.plan, setup.candidates, bookRows);
  const proof = strategy === "average" && rowsLeft !== bookRows ? "guarantee" : entry.proof;
  const rating = ratePlan(plan, setup, rowsLeft, proof);
  return rating.worstCase === null && rowsLeft !== bookRows ? null : { plan, rating };
}
