import { groupsByColours } from "../game/colours.ts";
import { isLegal } from "../game/rules.ts";
import type { Row, Word } from "../game/types.ts";
import type { Problem } from "./problem.ts";
import type { ExactStrategy, Plan, Proof, Rating } from "./types.ts";

export interface RatedPlan {
  readonly plan: Plan;
  readonly rating: Rating;
}

export function withProof({ plan, rating }: RatedPlan, proof: Proof): RatedPlan {
  return { plan, rating: { ...rating, proof } };
}

/** What is left of a plan after these rows, or null if they left it. */
export function followPlan(plan: Plan | null, rows: readonly Row[]): Plan | null {
  return rows.reduce<Plan | null>(
    (rest, row) => (rest?.guess === row.guess ? (rest.next?.[row.colours] ?? null) : null),
    plan,
  );
}

/** A guess with no plan behind it. */
export function unrated(guess: Word, proof: Proof = "none"): Rating {
  return { guess, worstCase: null, total: null, winnable: null, proof };
}

/** A guess that nothing is known of. */
export function bareGuess(guess: Word, proof: Proof = "none"): RatedPlan {
  return { plan: { guess }, rating: unrated(guess, proof) };
}

/** Below zero if `a` is the better by the strategy, and zero if they are equal in value. */
export function compareRatings(a: Rating, b: Rating, strategy: ExactStrategy): number {
  const byWorstCase = strategy === "minimax" ? (a.worstCase ?? 0) - (b.worstCase ?? 0) : 0;
  return (b.winnable ?? -1) - (a.winnable ?? -1) || byWorstCase || (a.total ?? 0) - (b.total ?? 0);
}

/** The order among equals: a word that could be the answer, then the commoner, then one outside the dictionary. */
export function preferenceAmong(
  candidates: readonly Word[],
  dictionary: readonly Word[],
): (a: Word, b: Word) => number {
  const ranks = new Map([...new Set([...candidates, ...dictionary])].map((word, rank) => [word, rank]));
  return (a, b) => (ranks.get(a) ?? ranks.size) - (ranks.get(b) ?? ranks.size) || (a < b ? -1 : 1);
}

export interface PlayOptions {
  /** A first guess that the player chose. The game must accept it, but the solver need not be able to advise it. */
  readonly given?: Word | undefined;
  /** Every word that fits, likeliest first. With it, the likeliest word is guessed wherever the plan has no step. */
  readonly byChance?: readonly Word[];
}

/**
 * Plays the plan against every word that fits, by the plain rules, and gives the guesses taken for each word found.
 * A guess that the problem does not allow ends its branch.
 */
export function playPlan(plan: Plan, problem: Problem, { given, byChance }: PlayOptions = {}): Map<Word, number> {
  const turns = new Map<Word, number>();
  const rows = [...problem.played];
  const play = (step: Plan | undefined, words: readonly Word[], turn: number): void => {
    const guess = step?.guess ?? (byChance && words[0]);
    if (guess === undefined || turn > problem.guessesLeft) return;
    const isGiven = turn === 1 && guess === given;
    if (!(isGiven ? isLegal(guess, rows, problem.rule) : problem.allows(guess, rows, words))) return;
    if (words.length === 1 && words[0] === guess) turns.set(guess, turn);
    else {
      groupsByColours(guess, words).forEach((left, colours) => {
        rows.push({ guess, colours });
        if (left[0] === guess) turns.set(guess, turn);
        else play(step?.next?.[colours], left, turn + 1);
        rows.pop();
      });
    }
  };
  play(plan, byChance ?? problem.words, 1);
  return turns;
}

/**
 * The certificate: the plan's figures over the candidates, from playing it through. Every figure that Lifeline shows
 * comes from here, so a promise holds whatever the search, the book or storage got wrong.
 */
export function ratePlan(plan: Plan, problem: Problem, proof: Proof, given?: Word): RatedPlan {
  const turns = playPlan(plan, problem, { given });
  const found = problem.candidates.flatMap((word) => turns.get(word) ?? []);
  const wins = found.length === problem.candidates.length;
  const worstCase = wins ? found.reduce((a, b) => Math.max(a, b), 0) : null;
  const total = wins ? found.reduce((a, b) => a + b, 0) : null;
  return { plan, rating: { guess: plan.guess, worstCase, total, winnable: found.length, proof } };
}

/** A plan from the book, from storage or from the last row, with what it proves here. Null if it finds no word. */
export function recheck(plan: Plan | null, problem: Problem): RatedPlan | null {
  const rated = plan && ratePlan(plan, problem, "none");
  return rated?.rating.winnable ? asPlayed(rated) : null;
}

/** The plan with no claim to be the best: only what playing it through proves. */
export function asPlayed(rated: RatedPlan): RatedPlan {
  return withProof(rated, rated.rating.worstCase === null ? "none" : "guarantee");
}
