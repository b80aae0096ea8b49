import type { Weights, Word } from "../game/types.ts";
import { type Day, puzzleOf } from "./days.ts";
import { KINDS, type Kind, type Model, outsideShare, repeatPull, repeatShare } from "./model.ts";
import { knownBefore, type PastEntry } from "./past.ts";

/** What is known on the day of a puzzle. Entries of `past` from that day on are ignored. */
export interface Knowledge {
  readonly past: readonly PastEntry[];
  readonly date: Day;
}

/** All that the model knows of a word. */
export interface Profile {
  readonly kind: Kind;
  readonly logAppeal: number;
}

export interface ModelWord extends Profile {
  readonly word: Word;
}

/** The words that the model weighs. With the count of each profile at hand, a day's chances need no pass over them. */
export interface ModelWords {
  profileOf(word: Word): Profile | undefined;
  readonly counts: readonly (Profile & { readonly count: number })[];
}

export function modelWordsOf(entries: readonly ModelWord[]): ModelWords {
  const byWord = new Map<Word, Profile>();
  for (const entry of entries) byWord.set(entry.word, entry);
  const counts = entries.map(({ kind, logAppeal }) => ({ kind, logAppeal, count: 1 }));
  return { profileOf: (word) => byWord.get(word), counts };
}

/** A past answer keeps at most this much of the weight that it would have had. */
export const MOST_KEPT = 0.5;
/** In following the editor's current habits, a day counts half after this many days. */
const HALF_LIFE = 45;
/** An older day would count for less than a ten-thousandth, and is skipped. */
const OLDEST_COUNTED = 14 * HALF_LIFE;
/** How many outside words it takes for the known answers to count as much as the fitted trend. */
const TREND_STRENGTH = 3;
const MOST_OUTSIDE = 0.8;
/** With no history, an appealing classic word has probably been used already, which leaves this much of its lead. */
const BLIND_APPEAL = 0.25;

export interface History {
  readonly puzzle: number;
  /** The dated answers, by puzzle number. */
  readonly answers: ReadonlyMap<number, Word>;
  /** The `repeatPull` of each past answer. An undated one has the mean of the puzzles whose answer is not known. */
  readonly pulls: ReadonlyMap<Word, number>;
  /** The number of earlier puzzles that nothing accounts for, and the sum of their pulls. */
  readonly missing: { readonly count: number; readonly pull: number };
}

export function historyOf({ past, date }: Knowledge, { repeats }: Pick<Model, "repeats">): History {
  const puzzle = Math.max(puzzleOf(date), 1);
  const answers = new Map<number, Word>();
  const pulls = new Map<Word, number>();
  const undated = new Set<Word>();
  for (const { word, date: day } of knownBefore(past, date)) {
    if (day === null) {
      undated.add(word);
      continue;
    }
    const used = puzzleOf(day);
    answers.set(used, word);
    // A word that was used twice goes by its later day, which has the smaller pull.
    pulls.set(word, Math.min(repeatPull(used, puzzle, repeats), pulls.get(word) ?? Infinity));
  }

  const gaps: number[] = [];
  for (let used = 0; used < puzzle; used++) if (!answers.has(used)) gaps.push(used);
  const guessed = gaps.length > 0 || undated.size === 0 ? gaps : [...answers.keys()];
  const meanPull = sum(guessed.map((used) => repeatPull(used, puzzle, repeats))) / Math.max(guessed.length, 1);
  for (const word of undated) {
    if (pulls.has(word)) undated.delete(word);
    else pulls.set(word, meanPull);
  }
  const count = Math.max(gaps.length - undated.size, 0);
  return { puzzle, answers, pulls, missing: { count, pull: count * meanPull } };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** The fitted share of outside words, scaled by how many the recent answers had against how many it expected. */
function currentOutsideShare({ puzzle, answers }: History, words: ModelWords, model: Model): number {
  let seen = TREND_STRENGTH;
  let expected = TREND_STRENGTH;
  for (let used = Math.max(puzzle - OLDEST_COUNTED, 0); used < puzzle; used++) {
    const word = answers.get(used);
    if (word === undefined) continue;
    const recency = 0.5 ** ((puzzle - used) / HALF_LIFE);
    if (words.profileOf(word)?.kind !== "classic") seen += recency;
    expected += recency * outsideShare(used, model.outside);
  }
  return Math.min((outsideShare(puzzle, model.outside) * seen) / expected, MOST_OUTSIDE);
}

/** The chance of a day of each kind, and what one unit of pull is worth to a past answer. */
function sharesOf(history: History, words: ModelWords, model: Model): Record<Kind | "perPull", number> {
  const outside = currentOutsideShare(history, words, model);
  const repeat = repeatShare(history.puzzle, model.repeats);
  const perPull = repeat / (sum([...history.pulls.values()]) + history.missing.pull);
  const { added, rare, pastTense, plural } = model.kinds;
  return {
    // A repeat of an answer that is not known looks like any other classic word.
    classic: 1 - outside - repeat + perPull * history.missing.pull,
    added: outside * added,
    rare: outside * rare,
    pastTense: outside * pastTense,
    plural: outside * plural,
    perPull,
  };
}

/** The chance that each word is that day's answer: its kind's share of days, divided by appeal among the unused words. */
export function modelChances(words: ModelWords, model: Model, knowledge: Knowledge): Weights {
  const history = historyOf(knowledge, model);
  const shares = sharesOf(history, words, model);
  const classicLead = 1 - ((1 - BLIND_APPEAL) * history.missing.count) / history.puzzle;
  const appealOf = ({ kind, logAppeal }: Profile): number =>
    Math.exp(logAppeal * (kind === "classic" ? classicLead : 1));

  const totals = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Record<Kind, number>;
  for (const profile of words.counts) totals[profile.kind] += profile.count * appealOf(profile);
  const used: { kind: Kind; appeal: number; pull: number }[] = [];
  history.pulls.forEach((pull, word) => {
    const profile = words.profileOf(word);
    if (!profile) return;
    const appeal = appealOf(profile);
    used.push({ kind: profile.kind, appeal, pull });
    // Used words count a little, so that the last few unused words of a kind do not get all of its share.
    totals[profile.kind] -= 0.99 * appeal;
  });

  const unusedWeight = (kind: Kind, appeal: number): number => (shares[kind] * appeal) / totals[kind];
  const withPull = (unused: number, pull: number | undefined): number =>
    pull === undefined ? unused : Math.min(pull * shares.perPull, MOST_KEPT * unused);
  let total = sum(words.counts.map((profile) => profile.count * unusedWeight(profile.kind, appealOf(profile))));
  for (const { kind, appeal, pull } of used) {
    const unused = unusedWeight(kind, appeal);
    total += withPull(unused, pull) - unused;
  }
  return {
    get(word): number | undefined {
      const profile = words.profileOf(word);
      return profile && withPull(unusedWeight(profile.kind, appealOf(profile)), history.pulls.get(word)) / total;
    },
  };
}
