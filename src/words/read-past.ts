import { quote } from "../game/errors.ts";
import { WORDLE } from "../game/variant.ts";
import { type Day, dayOf, isDay, puzzleOf } from "./days.ts";
import type { PastEntry } from "./past.ts";
import { type DateOrder, dayMeant, dayOfNumber, ORDERS, orderOf, type WrittenDate } from "./read/dates.ts";
import { readEntries } from "./read/entries.ts";
import { badLine, type Field, type ListEntry, type OnNote } from "./read/entry.ts";
import { countsRows, numbersOf } from "./read/numbers.ts";
import type { ListSource } from "./read/text.ts";

const DATE_HEADING = /date|^day$/;
const PUZZLE_HEADING = /^$|^(n|no\.?|nr|id|day)$|#|num|puzzle|problem|wordle|game|launch/;
/** The number by which a spreadsheet counts the day of puzzle 0. */
const FIRST_SERIAL = 44_366;

interface Dated {
  readonly entry: ListEntry;
  readonly dates: readonly WrittenDate[];
  /** The days that its numbers name. */
  readonly numbered: readonly Day[];
}

/** The day of a puzzle's number, or of a date that is written as a number: 20230909, or a spreadsheet's 45178. */
function dayOfField({ text, name }: Field): Day | null {
  const compact = text.replace(/^(20\d\d)(\d\d)(\d\d)$/, "$1-$2-$3");
  if (isDay(compact)) return compact;
  if (DATE_HEADING.test(name) && /^[45]\d{4}$/.test(text)) return dayOf(Number(text) - FIRST_SERIAL);
  return PUZZLE_HEADING.test(name) ? dayOfNumber(text) : null;
}

function dayOfDate(date: WrittenDate, { entry, numbered }: Dated, order: DateOrder | null): Day {
  const fail = (problem: string): never => {
    throw badLine(entry.line, `${quote(date.text)} ${problem}`);
  };
  if (date.year === null || date.day === null) {
    const agreed = numbered.find((day) =>
      ORDERS.some((one) => date.day === null || dayMeant(date, one, Number(day.slice(0, 4))) === day),
    );
    return agreed ?? fail(`has no ${date.day === null ? "day" : "year"}. Write it as YYYY-MM-DD`);
  }
  const day = dayMeant(date, order ?? "month-first") ?? fail("is not a date");
  if (order === null && (dayMeant(date, "day-first") ?? day) !== day) {
    fail("could have the month or the day first. Write it as YYYY-MM-DD, or add the puzzle's number");
  }
  return day;
}

/** Reads past answers from a file or a paste, or throws an `InputError` that names the line. */
export function readPastAnswers(source: ListSource, onNote: OnNote = () => {}): PastEntry[] {
  const entries = readEntries(source, onNote, WORDLE.length);
  const isNumberedList = countsRows(entries, 0, 1) && numbersOf(entries[0] as ListEntry)[0]?.name === "";
  const all = entries.map((entry): Dated => {
    const isMarked = ({ text }: Field): number => Number(text.startsWith("#"));
    const numbers = numbersOf(entry)
      .slice(isNumberedList ? 1 : 0)
      .sort((a, b) => isMarked(b) - isMarked(a));
    const dates = entry.values.flatMap((field) => (field.kind === "date" ? [field.date] : []));
    const unread = entry.values.find(({ kind, name }) => kind === "text" && /date/.test(name));
    if (unread && /\d/.test(unread.text)) throw badLine(entry.line, `${quote(unread.text)} is not a date`);
    return { entry, dates, numbered: numbers.flatMap((field) => dayOfField(field) ?? []) };
  });
  if (isNumberedList && all.every(({ dates, numbered }) => dates.length + numbered.length === 0)) {
    onNote(
      "The numbers 1, 2, 3 and so on were read as counting the lines. If they are puzzles, write them as #1, #2, #3.",
    );
  }
  const order = orderOf(
    all.flatMap(({ dates, numbered }) => dates.map((date) => ({ date, numbers: numbered.map(puzzleOf) }))),
  );

  const read = all.map((dated) => ({ ...dated, days: dated.dates.map((date) => dayOfDate(date, dated, order)) }));
  const clash = read.find(({ days, numbered }) => days[0] && numbered[0] && !numbered.includes(days[0]));
  if (clash) onNote(`Line ${clash.entry.line}: the number is not that of the date's puzzle. The dates were used.`);
  return read.flatMap(({ entry: { word }, days, numbered }): PastEntry[] =>
    days.length > 0 ? days.map((date) => ({ word, date })) : [{ word, date: numbered[0] ?? null }],
  );
}
