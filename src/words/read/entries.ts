import { InputError } from "../../game/errors.ts";
import { MAX_LIST_WORDS } from "../custom.ts";
import type { ListEntry, OnNote } from "./entry.ts";
import { hasBrackets } from "./json.ts";
import { structuredEntries } from "./structured.ts";
import { tableEntries } from "./table.ts";
import { type ListSource, listText } from "./text.ts";

/** The entries of a list in any form, in their order. Throws an `InputError` that names the line. */
export function readEntries(source: ListSource, onNote: OnNote): ListEntry[] {
  const text = listText(source);
  const entries = hasBrackets(text) ? structuredEntries(text, onNote) : tableEntries(text, onNote);
  if (entries.length === 0) throw new InputError("empty-list", "The word list has no words");
  if (new Set(entries.map(({ word }) => word)).size > MAX_LIST_WORDS) {
    throw new InputError("too-large", "The word list is over the limit of 20,000 words");
  }
  return entries;
}
