// How likely each word is, and what a plan is worth by those chances.
import type { Word } from "../game/types.ts";
import { playPlan } from "./plan.ts";
import type { Problem } from "./problem.ts";
import type { Odds, Plan } from "./types.ts";

interface Weighed extends Pick<Problem, "rarer" | "weights"> {
  readonly chances: ReadonlyMap<Word, number>;
}

/** Each search and each card of a board asks for its chances, so the latest for each array of candidates are kept. */
const latest = new WeakMap<readonly Word[], Weighed>();

/** Every word that fits, likeliest first. Words of equal weight keep their order: candidates, then the commoner. */
export function likeliestFirst(problem: Problem): Word[] {
  return [...chancesOf(problem).keys()];
}

/** Every word that fits with its chance, likeliest first. The chances sum to 1. */
export function chancesOf(problem: Problem): ReadonlyMap<Word, number> {
  const { candidates, rarer, weights } = problem;
  const last = latest.get(candidates);
  if (last?.rarer === rarer && last.weights === weights) return last.chances;
  const weighed = problem.words.map((word) => ({ word, weight: problem.weightOf(word) }));
  weighed.sort((a, b) => b.weight - a.weight);
  // Weights relative to the heaviest cannot overflow when they are added up.
  const heaviest = weighed[0]?.weight as number;
  const sum = weighed.reduce((total, { weight }) => total + weight / heaviest, 0);
  const chances = new Map(weighed.map(({ word, weight }) => [word, weight / heaviest / sum]));
  latest.set(candidates, { rarer, weights, chances });
  return chances;
}

/**
 * The plan's chance of a win and its average, from playing it against every word that fits. A plan that was made for
 * the candidates alone has no step for some rarer words, and guesses the likeliest word there.
 * `given` is a first guess that the player chose.
 */
export function oddsOf(plan: Plan, problem: Problem, given?: Word): Odds {
  const chances = chancesOf(problem);
  const turns = playPlan(plan, problem, { given, byChance: [...chances.keys()] });
  let won = 0;
  let guesses = 0;
  for (const [word, chance] of chances) {
    const turn = turns.get(word);
    if (turn === undefined) continue;
    won += chance;
    guesses += chance * turn;
  }
  // Rounding must never make a win look certain, nor a certain one look doubtful.
  const chance = turns.size === chances.size ? 1 : Math.min(won, 1 - Number.EPSILON);
  return { chance, expected: won > 0 ? guesses / won : null };
}
