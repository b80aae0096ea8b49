import { InputError } from "../../game/errors.ts";
import { usualLength } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import { MAX_LIST_WORDS } from "../custom.ts";
import type { ListEntry, OnNote } from "./entry.ts";
import { hasBrackets } from "./json.ts";
import { structuredEntries } from "./structured.ts";
import { tableEntries } from "./table.ts";
import { type ListSource, listText } from "./text.ts";

function entriesOf(text: string, length: number): { entries: ListEntry[]; notes: string[] } {
  const notes: string[] = [];
  const entries = (hasBrackets(text) ? structuredEntries : tableEntries)(text, {
    length,
    onNote: (note) => notes.push(note),
  });
  if (entries.length === 0) throw new InputError("empty-list", "The word list has no words");
  if (new Set(entries.map(({ word }) => word)).size > MAX_LIST_WORDS) {
    throw new InputError(
      "too-large",
      `The word list is over the limit of ${MAX_LIST_WORDS.toLocaleString("en-US")} words`,
    );
  }
  return { entries, notes };
}

/** What tells a list's length: the first word of each line of a table, or else every word of the text. */
function likelyWordsIn(text: string): string[] {
  const lines = text
    .toLowerCase()
    .split("\n")
    .map((line) => line.match(/\b[a-z]{4,7}\b/g) ?? []);
  const firsts = new Set(lines.flatMap((words) => words.slice(0, 1)));
  return [...(firsts.size > 2 && !hasBrackets(text) ? firsts : new Set(lines.flat()))];
}

/** Five letters come first, since a file of them may have more text beside its words than in them. */
function entriesOfAnyLength(text: string): ReturnType<typeof entriesOf> {
  try {
    return entriesOf(text, WORDLE.length);
  } catch (fault) {
    const pieces = likelyWordsIn(text);
    const length = usualLength(pieces);
    if (length === WORDLE.length) throw fault;
    const share = pieces.filter((piece) => piece.length === length).length / pieces.length;
    try {
      return entriesOf(text, length);
    } catch (error) {
      throw share > 0.6 ? error : fault;
    }
  }
}

/**
 * The entries of a list in any form, in their order. All their words have one length: the given one, or else any that
 * Lifeline plays. Throws an `InputError` that names the line.
 */
export function readEntries(source: ListSource, onNote: OnNote, length?: number): ListEntry[] {
  const text = listText(source);
  const { entries, notes } = length ? entriesOf(text, length) : entriesOfAnyLength(text);
  for (const note of notes) onNote(note);
  return entries;
}
