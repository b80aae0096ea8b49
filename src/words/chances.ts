import type { Word } from "../game/types.ts";
import { type Day, puzzleOf } from "./days.ts";
import { KINDS, type Kind, type Model, outsideShare, repeatPull, repeatShare } from "./model.ts";
import { knownBefore, type PastEntry } from "./past.ts";

/** What is known on the day of a puzzle. Entries of `past` from that day on are ignored. */
export interface Knowledge {
  readonly past: readonly PastEntry[];
  readonly date: Day;
}

export interface ModelWord {
  readonly word: Word;
  readonly kind: Kind;
  readonly logAppeal: number;
}

/** A past answer keeps at most this much of the weight that it would have had. */
export const MOST_KEPT = 0.5;
/** In following the editor's current habits, a day counts half after this many days. */
const HALF_LIFE = 45;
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
  const known = knownBefore(past, date);
  for (const { word, date: day } of known) {
    if (day === null) continue;
    const used = puzzleOf(day);
    answers.set(used, word);
    // A word that was used twice goes by its later day, which has the smaller pull.
    pulls.set(word, Math.min(repeatPull(used, puzzle, repeats), pulls.get(word) ?? Infinity));
  }

  const gaps = Array.from({ length: puzzle }, (_, used) => used).filter((used) => !answers.has(used));
  const guessed = gaps.length > 0 ? gaps : [...answers.keys()];
  const meanPull = sum(guessed.map((used) => repeatPull(used, puzzle, repeats))) / guessed.length;
  const undated = new Set(known.map(({ word }) => word).filter((word) => !pulls.has(word)));
  for (const word of undated) pulls.set(word, meanPull);
  const count = Math.max(gaps.length - undated.size, 0);
  return { puzzle, answers, pulls, missing: { count, pull: count * meanPull } };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

/** The fitted share of outside words, scaled by how many the recent answers had against how many it expected. */
function currentOutsideShare({ puzzle, answers }: History, classic: ReadonlySet<Word>, model: Model): number {
  let seen = TREND_STRENGTH;
  let expected = TREND_STRENGTH;
  for (const [used, word] of answers) {
    const recency = 0.5 ** ((puzzle - used) / HALF_LIFE);
    if (!classic.has(word)) seen += recency;
    expected += recency * outsideShare(used, model.outside);
  }
  return Math.min((outsideShare(puzzle, model.outside) * seen) / expected, MOST_OUTSIDE);
}

/** The chance of a day of each kind, and what one unit of pull is worth to a past answer. */
function sharesOf(history: History, classic: ReadonlySet<Word>, model: Model): Record<Kind | "perPull", number> {
  const outside = currentOutsideShare(history, classic, model);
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
export function modelChances(entries: readonly ModelWord[], model: Model, knowledge: Knowledge): Map<Word, number> {
  const history = historyOf(knowledge, model);
  const classic = new Set(entries.filter(({ kind }) => kind === "classic").map(({ word }) => word));
  const shares = sharesOf(history, classic, model);
  const classicLead = 1 - ((1 - BLIND_APPEAL) * history.missing.count) / history.puzzle;
  const appeals = entries.map(({ kind, logAppeal }) => Math.exp(logAppeal * (kind === "classic" ? classicLead : 1)));
  const pulls = entries.map(({ word }) => history.pulls.get(word));

  // Used words count a little, so that the last few unused words of a kind do not get all of its share.
  const totals = Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Record<Kind, number>;
  entries.forEach(({ kind }, index) => {
    totals[kind] += (appeals[index] as number) * (pulls[index] === undefined ? 1 : 0.01);
  });

  const weights = entries.map(({ kind }, index) => {
    const unused = (shares[kind] * (appeals[index] as number)) / totals[kind];
    const pull = pulls[index];
    return pull === undefined ? unused : Math.min(pull * shares.perPull, MOST_KEPT * unused);
  });
  const total = sum(weights);
  const chances = new Map<Word, number>();
  entries.forEach(({ word }, index) => {
    chances.set(word, (weights[index] as number) / total);
  });
  return chances;
}
