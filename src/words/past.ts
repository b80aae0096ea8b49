import { ANY_WORD, type Word } from "../game/types.ts";
import { type Day, isDay } from "./days.ts";

export interface PastEntry {
  readonly word: Word;
  /** The day of its puzzle, or null where the source gave neither a date nor a puzzle number. */
  readonly date: Day | null;
  /** For an undated answer: the day on which it was learnt. It says nothing about an earlier puzzle, whose answer it may be. */
  readonly learnt?: Day;
}

/** It is no schema, since each start of a worker checks some 2,000 stored entries. */
export function isPastEntry(value: unknown): value is PastEntry {
  const { word, date, learnt } = (value ?? {}) as Record<string, unknown>;
  if (typeof word !== "string" || !ANY_WORD.test(word)) return false;
  return (date === null || isDayText(date)) && (learnt === undefined || isDayText(learnt));
}

const isDayText = (value: unknown): boolean => typeof value === "string" && isDay(value);

/** The past answers that may be used on the puzzle of that day: never its own, and never a later one. */
export function knownBefore(past: readonly PastEntry[], date: Day): PastEntry[] {
  let datedTooLate: Set<Word> | undefined;
  return past.filter((entry) => {
    if (entry.date !== null) return entry.date < date;
    datedTooLate ??= new Set(past.filter((other) => other.date !== null && other.date >= date).map(({ word }) => word));
    return !datedTooLate.has(entry.word) && (entry.learnt ?? date) <= date;
  });
}

/**
 * Adds answers to those already known, without doubles. A dated entry replaces an undated one of the same word, and a
 * new undated one is marked as learnt on `today`.
 */
export function mergePast(known: readonly PastEntry[], added: readonly PastEntry[], today: Day): PastEntry[] {
  const all = [...known, ...added];
  const dated = new Set(all.filter(({ date }) => date !== null).map(({ word }) => word));
  const merged = new Map<string, PastEntry>();
  for (const { word, date, learnt = today } of all) {
    const key = `${word} ${date}`;
    if (date !== null) merged.set(key, { word, date });
    else if (!dated.has(word) && !merged.has(key)) merged.set(key, { word, date, learnt });
  }
  return [...merged.values()];
}

export interface PastSummary {
  /** How many different words there are. */
  readonly count: number;
  /** The day of the latest dated answer. */
  readonly latest: Day | null;
}

/** What may be said about past answers without naming one. */
export function summarisePast(past: readonly PastEntry[]): PastSummary {
  const words = new Set<Word>();
  let latest: Day | null = null;
  for (const { word, date } of past) {
    words.add(word);
    if (date !== null && date > (latest ?? "")) latest = date;
  }
  return { count: words.size, latest };
}
