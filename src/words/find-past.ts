import { type Day, dayOf, puzzleOf } from "./days.ts";
import { type Listed, listedWords } from "./page/blocks.ts";
import { pageLines, spoilersIn } from "./page/lines.ts";
import { knownBefore, type PastEntry } from "./past.ts";
import { type DateOrder, dayMeant, dayOfNumber, ORDERS, orderOf, type WrittenDate } from "./read/dates.ts";

/** A date without a year is taken for the latest such day, up to this far ahead: some pages list coming answers. */
const DAYS_AHEAD = 14;

const datesOf = ({ values }: Listed): WrittenDate[] =>
  values.flatMap((token) => (token.kind === "date" ? [token.date] : []));

/** The days that its numbers name. One with # is surely a puzzle's, so it comes first. */
function numberedDays({ values }: Listed): Day[] {
  const numbers = values.filter(({ kind }) => kind === "number").map(({ text }) => text);
  const marked = numbers.filter((text) => text.startsWith("#"));
  return (marked.length > 0 ? marked : numbers).flatMap((text) => dayOfNumber(text) ?? []);
}

function dayOfDate(date: WrittenDate, listed: Listed, order: DateOrder, today: Day): Day | null {
  if (date.year !== null) return dayMeant(date, order);
  const last = dayOf(puzzleOf(today) + DAYS_AHEAD);
  const lastYear = Number(last.slice(0, 4));
  const years = [...numberedDays(listed).map((day) => Number(day.slice(0, 4))), listed.year, lastYear, lastYear - 1];
  return years.map((year) => dayMeant(date, order, year)).find((day) => day !== null && day <= last) ?? null;
}

/** The answers from before `today` that a page lists, given its visible text. A page with no list gives none. */
export function findPastAnswers(text: string, today: Day): PastEntry[] {
  const lines = pageLines(text);
  const { listed, strays } = listedWords(lines);
  const stamps = listed.flatMap((word) =>
    datesOf(word).map((date) => ({ date, numbers: numberedDays(word).map(puzzleOf) })),
  );
  const order = orderOf(stamps);
  const countsLines =
    listed.length > 0 && listed.slice(0, 3).every(({ values }, index) => values[0]?.text === `${index + 1}`);

  const entriesOf = (word: Listed): PastEntry[] => {
    const numbered = countsLines ? [] : numberedDays(word).slice(0, 1);
    const orders = order ? [order] : ORDERS;
    // Of two readings the later is taken, so that today's answer cannot pass for an old one.
    const dated = datesOf(word).flatMap((date) =>
      orders
        .flatMap((one) => dayOfDate(date, word, one, today) ?? [])
        .sort()
        .slice(-1),
    );
    const isToday = numbered.includes(today);
    const days = dated.length > 0 && !isToday ? dated : numbered;
    return (days.length > 0 ? days : [null]).map((date) => ({ word: word.text.toLowerCase(), date }));
  };

  const found = listed.flatMap(entriesOf);
  const spoilers = spoilersIn(lines);
  for (const { word, date } of strays.flatMap(entriesOf)) if (date !== null && date >= today) spoilers.add(word);
  const dated = new Set(found.filter(({ date }) => date !== null).map(({ word }) => word));
  const kept = found.filter(({ word, date }) => date !== null || !(spoilers.has(word) || dated.has(word)));
  return knownBefore([...new Map(kept.map((entry) => [`${entry.word} ${entry.date}`, entry])).values()], today);
}
