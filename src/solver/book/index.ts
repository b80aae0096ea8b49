import { WORDLE } from "../../game/variant.ts";
import { type RatedPlan, ratePlan, withProof } from "../plan.ts";
import type { Problem } from "../problem.ts";
import stored from "./book.json" with { type: "json" };
import { type Book, type BookStrategy, problemKey, unpackPlan } from "./format.ts";

export const BOOK: Book = stored as Book;

/** An entry's name is for people. It is found by its problem alone, so it never serves a list that only shares a name. */
const BY_PROBLEM = new Map(Object.values(BOOK.entries).map((entry) => [entry.problem, entry]));

/**
 * The book's plan for the problem. The book is made for the game's six guesses. With another number, a winning plan
 * that fits is still the best by `minimax`. By `average` it is too with fewer, and only a guarantee with more.
 */
export function lookUp(problem: Problem, strategy: BookStrategy): RatedPlan | null {
  const entry = BY_PROBLEM.get(problemKey(problem, strategy));
  if (!entry) return null;
  const madeFor = WORDLE.maxGuesses - problem.played.length;
  const rated = ratePlan(unpackPlan(entry.plan, problem.candidates, madeFor), problem.unweighted(), entry.proof);
  if (problem.guessesLeft === madeFor) return rated;
  if (rated.rating.worstCase === null) return null;
  return strategy === "average" && problem.guessesLeft > madeFor ? withProof(rated, "guarantee") : rated;
}
