// Sets a guess against the best that a player could be expected to find.

import type { Word } from "../../game/types.ts";
import type { Problem, Steps } from "../../solver/index.ts";
import { mayOffer } from "../../words/gate.ts";
import { levelled } from "../chances.ts";
import { familiarTo } from "../familiar.ts";
import { type Played, PlayOut } from "./play-out.ts";
import type { WeightedWord } from "./pool.ts";
import { bulkOf, type Node, nodeOf, ranked } from "./shortlist.ts";

/** The work after which no further rival is played out: about a tenth of a second on a laptop. */
const BUDGET = 400_000;
/** Rivals are ranked on at most this many words, and this many pairs of a rival and a word are coloured. */
const MOST_WORDS_RANKED_ON = 1000;
const PAIRS_RANKED = 80_000;
const MOST_RIVALS = 10;

/** Extra risk of a loss that a player would mind. */
export const MINDED_RISK = 0.02;

export interface Appraisal {
  /** Both by the words' chances. */
  readonly played: Played;
  readonly best: Played;
  /** Guesses given away on average: by the words' chances or with all listed words alike, whichever is less. */
  readonly regret: number;
}

/** Evenly spaced entries, few enough to rank many guesses on. */
function sampleOf(entries: readonly WeightedWord[]): readonly WeightedWord[] {
  const step = Math.ceil(entries.length / MOST_WORDS_RANKED_ON);
  return entries.filter((_, index) => index % step === 0);
}

/** Where only slurs fit, one of them, which is masked when it is shown. */
function likeliestOffered({ entries }: Node): Word {
  return ((entries.find(({ word }) => mayOffer(word, true)) ?? entries[0]) as WeightedWord).word;
}

/** Familiar words that promise most, best first. */
function* rivalsAt(problem: Problem, node: Node): Steps<Word[]> {
  const isFamiliar = familiarTo(problem);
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
  const bestFitting = order.find((word) => isFitting.has(word)) ?? likeliestOffered(node);
  return [...new Set([...order.slice(0, 1), bestFitting, ...order])].slice(0, MOST_RIVALS);
}

/** The best familiar guess that playing out finds. The problem must have a word that fits and a guess left. */
export function* bestGuess(problem: Problem, node: Node = nodeOf(problem)): Steps<Played> {
  const playOut = new PlayOut(problem.rule, BUDGET);
  const [first, ...others] = yield* rivalsAt(problem, node);
  let best = yield* playOut.play(first as Word, node);
  for (const word of others) {
    if (playOut.isSpent) break;
    const played = yield* playOut.play(word, node);
    if (played.cost < best.cost - 1e-9) best = played;
  }
  return best;
}

export function forecast(problem: Problem, guess: Word, node: Node = nodeOf(problem)): Steps<Played> {
  return new PlayOut(problem.rule, BUDGET).play(guess, node);
}

export function* compare(problem: Problem, guess: Word): Steps<Appraisal> {
  const node = nodeOf(problem);
  const best = yield* bestGuess(problem, node);
  const played = best.guess === guess ? best : yield* forecast(problem, guess, node);
  return { played, best, regret: Math.max(0, played.cost - best.cost) };
}

/** A player need not know how likely each word is, and is not marked down for knowing: the kinder view counts. */
export function* appraise(problem: Problem, guess: Word): Steps<Appraisal> {
  const byChance = yield* compare(problem, guess);
  const weights = new Set(problem.candidates.map((word) => problem.weightOf(word)));
  if (byChance.regret === 0 || (weights.size === 1 && problem.rarer.length === 0)) return byChance;
  const { regret } = yield* compare(levelled(problem.unweighted()), guess);
  return { ...byChance, regret: Math.min(regret, byChance.regret) };
}

/** For an opener, which is set against one rival and by chance alone. With `onlyIfRisky`, a safe one has no rival. */
export function* appraiseOpener(problem: Problem, guess: Word, onlyIfRisky = false): Steps<Appraisal> {
  const node = nodeOf(problem);
  yield;
  const played = yield* forecast(problem, guess, node);
  const [rival = guess] = onlyIfRisky && played.loss < MINDED_RISK ? [] : yield* rivalsAt(problem, node);
  const best = rival === guess ? played : yield* forecast(problem, rival, node);
  return { played, best, regret: Math.max(0, played.cost - best.cost) };
}
