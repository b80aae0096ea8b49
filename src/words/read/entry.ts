import { InputError, quote } from "../../game/errors.ts";
import { type Word, wordOfLength } from "../../game/types.ts";
import type { Token } from "./tokens.ts";

/** Told, in one sentence, where a list could be read in two ways and which was taken. */
export type OnNote = (note: string) => void;

/** How a list is being read: as words of this length. */
export interface ListReading {
  readonly length: number;
  readonly onNote: OnNote;
}

/** A token with the heading of its column or its key in JSON, in lower case. Without either, that is empty. */
export type Field = Token & { readonly name: string };

/** One word of a list, with whatever stands beside it. */
export interface ListEntry {
  readonly line: number;
  readonly word: Word;
  readonly values: readonly Field[];
  /** What parts the cells of its row, if it is from a table. */
  readonly delimiter?: string;
}

/** Headings and keys that say "the words are here". */
export const WORD_HEADING = /(?<![a-z])(words?|answers?|solutions?|guess(es)?|lemmas?|terms?|tokens?|entry|wordle)$/;

export function badLine(line: number, problem: string): InputError {
  return new InputError("bad-entry", `Line ${line}: ${problem}`);
}

export function notAWord(line: number, text: string, length: number): InputError {
  return badLine(line, `${quote(text)} is not ${wordOfLength(length)}`);
}
