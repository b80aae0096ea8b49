import { split } from "../game/colours.ts";
import { isLegal } from "../game/rules.ts";
import { ALL_GREEN, type Row, type Word } from "../game/types.ts";
import type { Setup } from "./position.ts";
import type { ExactStrategy, Plan, Proof, Rating } from "./types.ts";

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

/**
 * Plays the plan against every candidate, by the plain rules. Every figure that Lifeline shows comes from here,
 * so a promise holds whatever the search, the book or storage got wrong. An illegal guess ends its branch.
 */
export function ratePlan(plan: Plan, setup: Setup, rowsLeft: number, proof: Proof): Rating {
  let winnable = 0;
  let total = 0;
  let worstCase = 0;
  const play = (step: Plan | undefined, words: readonly Word[], played: readonly Row[], turn: number): void => {
    if (!step || turn > rowsLeft || !isLegal(step.guess, played, setup.rule)) return;
    for (const { colours, words: left } of split(step.guess, words)) {
      if (colours === ALL_GREEN) {
        winnable++;
        total += turn;
        worstCase = Math.max(worstCase, turn);
      } else {
        play(step.next?.[colours], left, [...played, { guess: step.guess, colours }], turn + 1);
      }
    }
  };
  play(plan, setup.candidates, setup.played, 1);
  const wins = winnable === setup.candidates.length;
  return { guess: plan.guess, worstCase: wins ? worstCase : null, total: wins ? total : null, winnable, proof };
}
