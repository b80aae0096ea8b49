// Ranks guesses by looking one move ahead.
import { colour } from "../../game/colours.ts";
import type { Colours, Word } from "../../game/types.ts";
import { chancesOf } from "../chances.ts";
import type { Problem } from "../problem.ts";
import { Pool, type WeightedWord } from "./pool.ts";
import { ranked } from "./rough-cost.ts";

/** Extreme weights can make a chance round to zero, and a group of such words would then have no average. */
const LEAST_CHANCE = 1e-12;

/** A point in a game. */
export interface Node {
  /** The words that fit, likeliest first. */
  readonly entries: readonly WeightedWord[];
  readonly guessesLeft: number;
  /** The words that may be played besides those that fit. */
  readonly pool: Pool;
}

export function weightOf(entries: readonly WeightedWord[]): number {
  return entries.reduce((sum, { weight }) => sum + weight, 0);
}

/** The problem as a node whose weights are chances. */
export function nodeOf(problem: Problem): Node {
  const { rule, played, guessesLeft } = problem;
  const entries = Array.from(chancesOf(problem), ([word, chance]) => ({
    word,
    weight: Math.max(chance, LEAST_CHANCE),
  }));
  const whole = Pool.of(rule === "strict" ? [] : problem.dictionary);
  const pool = rule === "hard" ? played.reduce((left, row) => left.obeying(row), whole) : whole;
  return { entries, guessesLeft, pool };
}

export function partition(guess: Word, entries: readonly WeightedWord[]): Map<Colours, WeightedWord[]> {
  const groups = new Map<Colours, WeightedWord[]>();
  for (const entry of entries) {
    const colours = colour(guess, entry.word);
    const group = groups.get(colours);
    if (group) group.push(entry);
    else groups.set(colours, [entry]);
  }
  return groups;
}

/** The likeliest entries that hold this share of the weight, and any as likely as the last of those. */
export function bulkOf(entries: readonly WeightedWord[], share: number): readonly WeightedWord[] {
  let wanted = share * weightOf(entries);
  const last = entries.find(({ weight }) => {
    wanted -= weight;
    return wanted <= 0;
  });
  const end = entries.findIndex(({ weight }) => weight < (last?.weight ?? 0));
  return end < 0 ? entries : entries.slice(0, end);
}

/** The `count` likeliest words that fit and the `count` most telling within `reach` of the pool, best first. */
export function shortlist(node: Node, count: number, reach?: number): Word[] {
  const { entries, pool } = node;
  const fitting = entries.slice(0, count).map(({ word }) => word);
  return ranked([...fitting, ...pool.mostTelling(entries, count, reach)], node);
}
