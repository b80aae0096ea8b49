// Finds the entries of a list in JSON or in a script.

import { quote } from "../../game/errors.ts";
import { isWord } from "../../game/types.ts";
import { type Field, type ListEntry, type ListReading, notAWord, WORD_HEADING } from "./entry.ts";
import { type Item, parseItems } from "./json.ts";
import { byWord, isValue, maskDates, tokensOf } from "./tokens.ts";

const itemsOf = ({ value }: Item): readonly Item[] => (typeof value === "string" ? [] : value);
const isScalar = (item: Item): item is Item & { value: string } => typeof item.value === "string";
const isAWord = (text: string, length: number): boolean => isWord(text.trim().toLowerCase(), length);

function fieldsOf(text: string, key: string | null, length?: number): Field[] {
  return tokensOf(maskDates(text, length)).map((token) => ({ ...token, name: key?.toLowerCase() ?? "" }));
}

function isValueText(text: string): boolean {
  const fields = fieldsOf(text, null);
  return fields.length > 0 && fields.every(isValue);
}

/** The numbers and dates in an item, at any depth. */
function valuesIn(item: Item): Field[] {
  if (!isScalar(item)) return itemsOf(item).flatMap(valuesIn);
  return isValueText(item.value) ? fieldsOf(item.value, item.key) : [];
}

function entryOf(line: number, text: string, values: readonly Field[], length: number): ListEntry {
  const [first, ...more] = fieldsOf(text, null, length);
  if (first?.kind !== "word" || more.length > 0) throw notAWord(line, text, length);
  return { line, word: first.text.toLowerCase(), values };
}

/** A string in a list is a word, or several with spaces or line ends between them. */
function entriesOfString({ line, value }: Item & { value: string }, length: number): ListEntry[] {
  return value.split("\n").flatMap((text, offset) => {
    const fields = fieldsOf(text, null, length);
    const groups = byWord(fields);
    const wrong = fields.find((field) => field.kind !== "word" && !(isValue(field) && groups.length > 0));
    if (wrong) throw notAWord(line + offset, wrong.text, length);
    return groups.map(({ word, values }) => ({ line: line + offset, word: word.text.toLowerCase(), values }));
  });
}

/** The item that is the word of a record such as `{"word": "drill", "count": 4}` or `["drill", 4]`. */
function wordOfRecord(
  items: readonly Item[],
  isInList: boolean,
  length: number,
): (Item & { value: string }) | undefined {
  const texts = items.filter(isScalar).filter(({ value }) => !isValueText(value));
  const named = texts.find(({ key }) => WORD_HEADING.test(key?.toLowerCase() ?? ""));
  if (named || !isInList) return named;
  const words = texts.filter(({ value }) => isAWord(value, length));
  const hasKeys = items.some(({ key }) => key !== null);
  if (hasKeys) return words.length === 1 ? words[0] : undefined;
  return words.length <= 1 && items.some((item) => valuesIn(item).length > 0) ? (words[0] ?? texts[0]) : undefined;
}

/** Whether an item is a list of texts or of records, as against the details of one word. */
function isList(item: Item, length: number): boolean {
  return itemsOf(item).some((inner) => {
    if (!isScalar(inner)) return (inner.key === null && valuesIn(inner).length === 0) || isList(inner, length);
    if (inner.key === null) return !isValueText(inner.value);
    const isKeyedByWord = isAWord(inner.key, length) && WORD_HEADING.test(item.key?.toLowerCase() ?? "");
    const isNamedWord = WORD_HEADING.test(inner.key.toLowerCase()) || isValueText(inner.key);
    return isKeyedByWord || (isNamedWord && isAWord(inner.value, length));
  });
}

/** An object that holds lists: its keys and other values only describe them. Or else one that maps words to values, or days to words. */
function entriesOfObject(items: readonly Item[], reading: ListReading): ListEntry[] {
  const { length, onNote } = reading;
  const isMap = (item: Item): boolean =>
    !isAWord(item.key ?? "", length) && itemsOf(item).some(({ key }) => isAWord(key ?? "", length));
  const lists = items.filter((item) => isList(item, length));
  const holders = lists.length > 0 ? lists : items.filter(isMap);
  const named = holders.filter(({ key }) => !isValueText(key ?? ""));
  if (named.length > 1) {
    const names = named.slice(0, 3).map(({ key }) => quote(key ?? ""));
    onNote(
      `The file holds ${named.length} lists (${names.join(", ")}${named.length > 3 ? ", …" : ""}), which were read as one.`,
    );
  }
  const keyValues = ({ key }: Item): Field[] => (isValueText(key ?? "") ? fieldsOf(key ?? "", null) : []);
  if (holders.length > 0) {
    return holders.flatMap((item) =>
      entriesOfItem(item, false, reading).map((entry) => ({ ...entry, values: [...keyValues(item), ...entry.values] })),
    );
  }
  return items
    .filter((item) => isScalar(item) || itemsOf(item).length > 0)
    .map((item) =>
      isScalar(item) && keyValues(item).length > 0
        ? entryOf(item.line, item.value, keyValues(item), length)
        : entryOf(item.line, item.key ?? `${item.value}`, valuesIn({ ...item, key: null }), length),
    );
}

function entriesOfItem(item: Item, isInList: boolean, reading: ListReading): ListEntry[] {
  const { length } = reading;
  if (isScalar(item)) return entriesOfString(item, length);
  const items = itemsOf(item);
  const word = wordOfRecord(items, isInList, length);
  if (word && !isInList && fieldsOf(word.value, null).length > 1) return entriesOfString(word, length);
  if (word) return [entryOf(word.line, word.value, valuesIn(item), length)];
  if (items.some(({ key }) => key !== null)) return entriesOfObject(items, reading);
  return items.flatMap((inner) => entriesOfItem(inner, true, reading));
}

export function structuredEntries(text: string, reading: ListReading): ListEntry[] {
  const { length, onNote } = reading;
  const outer = parseItems(text);
  const lists = outer
    .filter((item) => !isScalar(item))
    .map((item) => entriesOfItem(item, false, reading))
    .filter((entries) => entries.length > 0);
  if (lists.filter((entries) => entries.length > 1).length > 1) {
    onNote(`The file holds ${lists.length} lists, which were read as one.`);
  }
  // Without a list in brackets, a script has its words in a string, which it splits.
  return lists.length > 0 ? lists.flat() : outer.filter(isScalar).flatMap((item) => entriesOfString(item, length));
}
