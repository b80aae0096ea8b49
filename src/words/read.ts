import { quote } from "../game/errors.ts";
import type { Word } from "../game/types.ts";
import { readEntries } from "./read/entries.ts";
import { badLine, type OnNote } from "./read/entry.ts";
import { weightsOfEntries } from "./read/numbers.ts";
import type { ListSource } from "./read/text.ts";

export { customList, MAX_LIST_WORDS } from "./custom.ts";
export { checkListSize, MAX_LIST_BYTES } from "./read/text.ts";
export type { ListSource, OnNote };

/** Reads a word list as people save it, or throws an `InputError` that names the line. Order is kept. */
export function readWordList(source: ListSource, onNote: OnNote = () => {}): Word[] {
  return [...new Set(readEntries(source, onNote).map(({ word }) => word))];
}

/** Reads words that each have a number above zero, in the same forms. */
export function readWeights(source: ListSource, onNote: OnNote = () => {}): Map<Word, number> {
  const entries = readEntries(source, onNote);
  const numbers = weightsOfEntries(entries, onNote);
  const weights = new Map<Word, number>();
  for (const [index, { word, line }] of entries.entries()) {
    const weight = numbers[index] as number;
    if ((weights.get(word) ?? weight) !== weight) {
      const first = entries.find((entry) => entry.word === word)?.line;
      throw badLine(line, `${quote(word)} already has another weight, on line ${first}`);
    }
    weights.set(word, weight);
  }
  return weights;
}
