// The best guess that a player could be expected to find, by rollouts.
import type { Word } from "../../game/types.ts";
import type { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";
import { memoised } from "./memo.ts";
import type { WeightedWord } from "./pool.ts";
import { chanceToHit, type Rollout, Rollouts } from "./rollout.ts";
import { ranked } from "./rough-cost.ts";
import { bulkOf, type Node, nodeOf } from "./shortlist.ts";

/** The work after which no further rival is played out: about a tenth of a second on a laptop. */
const BUDGET = 400_000;
/** Rivals are ranked on at most this many words, and this many pairs of a rival and a word are coloured. */
const MOST_WORDS_RANKED_ON = 1000;
const PAIRS_RANKED = 80_000;
const MOST_RIVALS = 10;
/** A word that could be the answer is preferred to a test word that saves less than this, in guesses. */
const WORTH_A_TEST = 0.05;

export type WordTest = (word: Word) => boolean;

/** Evenly spaced entries, few enough to rank many guesses on. */
function sampleOf(entries: readonly WeightedWord[]): readonly WeightedWord[] {
  const step = Math.ceil(entries.length / MOST_WORDS_RANKED_ON);
  return entries.filter((_, index) => index % step === 0);
}

/** Familiar words that promise most, best first. */
function* rivalsAt(problem: Problem, node: Node, isFamiliar: WordTest): Steps<Word[]> {
  const entries = sampleOf(bulkOf(node.entries, 0.99));
  const count = Math.min(150, Math.ceil(PAIRS_RANKED / 2 / entries.length));
  const fitting = entries.map(({ word }) => word).filter(isFamiliar);
  const isFitting = new Set<Word>(fitting);
  const pool = node.pool.where(isFamiliar);
  yield;
  const words = [
    ...fitting.slice(0, count / 2),
    ...pool.where((word) => isFitting.has(word)).mostTelling(entries, count / 2),
    ...pool.mostTelling(entries, count),
  ];
  const finalists: Word[] = [];
  // In batches, so as not to hold the thread.
  const batch = Math.max(MOST_RIVALS, Math.ceil(20_000 / entries.length));
  for (let start = 0; start < words.length; start += batch) {
    yield;
    finalists.push(...ranked(words.slice(start, start + batch), { ...node, entries }).slice(0, MOST_RIVALS));
  }
  const order = ranked(finalists, { ...node, entries });
  const likeliest = (node.entries.find(({ word }) => problem.allows(word)) ?? node.entries[0]) as WeightedWord;
  const bestFitting = order.find((word) => isFitting.has(word)) ?? likeliest.word;
  return [...new Set([...order.slice(0, 1), bestFitting, ...order])].slice(0, MOST_RIVALS);
}

function* bestOfRivals(problem: Problem, isFamiliar: WordTest): Steps<Rollout> {
  const node = nodeOf(problem);
  const rollouts = new Rollouts(problem.rule, BUDGET);
  const costOf = (played: Rollout): number => played.cost + (chanceToHit(played) > 0 ? 0 : WORTH_A_TEST);
  const [first, ...others] = yield* rivalsAt(problem, node, isFamiliar);
  let best = yield* rollouts.play(first as Word, node);
  for (const word of others) {
    if (rollouts.isSpent) break;
    const played = yield* rollouts.play(word, node);
    if (costOf(played) < costOf(best) - 1e-9) best = played;
  }
  return best;
}

/** The problem must have a word that fits and a guess left, and `isFamiliar` must depend on nothing else. */
export function bestGuess(problem: Problem, isFamiliar: WordTest): Steps<Rollout> {
  return memoised(problem, "best guess", () => bestOfRivals(problem, isFamiliar));
}

export function rollout(problem: Problem, guess: Word): Steps<Rollout> {
  return memoised(problem, `rollout ${guess}`, () => new Rollouts(problem.rule, BUDGET).play(guess, nodeOf(problem)));
}
