// How the download is stored: `{ version: 1, day, tried, words: "aahed aalii …", answers: "2021-06-19:cigar …" }`.
import * as v from "valibot";
import type { Word } from "../game/types.ts";
import { fieldsOf, versionAfterChange } from "../protocol/settings.ts";
import { type Day, isDay } from "../words/days.ts";
import { BUILT_IN_DICTIONARY, type Dictionary, withAccepted } from "../words/latest/accepted.ts";
import type { Answers } from "../words/latest/sources.ts";

const LATEST_VERSION = 1;

const text = v.fallback(v.string(), "");
const day = v.pipe(v.string(), v.check(isDay));
const StoredSchema = v.object({ day, tried: v.fallback(day, ""), words: text, answers: text });

export interface Download {
  /** The last day on which any list arrived, and the last on which they were asked for. */
  readonly day: Day;
  readonly tried: Day;
  readonly words: readonly Word[];
  readonly answers: Answers;
}

/** The storage is read again after every change, and the solver keeps its tables for as long as the lists stay the same. */
let last = { text: "", words: [] as readonly Word[], dictionary: BUILT_IN_DICTIONARY };

/** Reads whatever was stored. A damaged entry is left out and leaves the others alone. */
export function readDownload(stored: unknown): { download: Download | null; dictionary: Dictionary } {
  const parsed = v.safeParse(StoredSchema, stored);
  if (!parsed.success) return { download: null, dictionary: BUILT_IN_DICTIONARY };
  const { day, tried, words: text, answers } = parsed.output;
  if (text !== last.text) {
    const words = text.match(/\b[a-z]{5}\b/g) ?? [];
    last = { text, words, dictionary: withAccepted(words) };
  }
  return { download: { day, tried, words: last.words, answers: readAnswers(answers) }, dictionary: last.dictionary };
}

function readAnswers(text: string): Answers {
  const answers = new Map<Day, Word>();
  for (const entry of text.match(/\S+:[a-z]{5}\b/g) ?? []) {
    const date = entry.slice(0, -6);
    if (isDay(date)) answers.set(date, entry.slice(-5));
  }
  return answers;
}

/** Fields that this version does not know stay as they were. */
export function writeDownload(stored: unknown, { day, tried, words, answers }: Download): Record<string, unknown> {
  return {
    ...fieldsOf(stored),
    version: versionAfterChange(stored, LATEST_VERSION),
    day,
    tried,
    words: words.join(" "),
    answers: Array.from(answers, (entry) => entry.join(":")).join(" "),
  };
}
