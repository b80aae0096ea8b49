// How past answers are stored: `{ version: 1, answers: [{ word, date, learnt? }] }`.

import { fieldsOf, versionAfterChange } from "../protocol/settings.ts";
import { isPastEntry, type PastEntry } from "../words/past.ts";

const PAST_VERSION = 1;

function entriesOf(stored: unknown): unknown[] {
  const { answers } = fieldsOf(stored);
  return Array.isArray(answers) ? answers : [];
}

/** Reads whatever was stored. A damaged entry is left out and leaves the others alone. */
export function readPast(stored: unknown): PastEntry[] {
  return entriesOf(stored).filter(isPastEntry);
}

/** What to store for these answers. Fields and entries that this version cannot read stay as they were. */
export function writePast(stored: unknown, answers: readonly PastEntry[]): Record<string, unknown> {
  const unread = entriesOf(stored).filter((entry) => !isPastEntry(entry));
  return { ...fieldsOf(stored), version: versionAfterChange(stored, PAST_VERSION), answers: [...unread, ...answers] };
}
