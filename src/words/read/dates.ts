import { type Day, dayOf, isDay, puzzleOf } from "../days.ts";

/** A date as it was written. */
export interface WrittenDate {
  readonly text: string;
  readonly year: number | null;
  readonly month: number;
  /** Null for a heading such as "March 2023". */
  readonly day: number | null;
  /** Set for a form such as 01/02/23, whose month and day may be the other way round. */
  readonly swappable: boolean;
}

export const ORDERS = ["month-first", "day-first"] as const;
export type DateOrder = (typeof ORDERS)[number];

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH =
  "(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|" +
  "oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b\\.?";
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
/** An earlier year would be before the game, and so is a puzzle's number. */
const YEAR = "(?<year>202[1-9]|20[3-9]\\d)(?![-/.]\\d)";
const TIME = "(?:[T ]\\d\\d?:\\d\\d(?::[\\d.]+)?(?: ?[ap]m|Z| ?UTC|[+-]\\d\\d:?\\d\\d)?)?";

/** Longer forms come first, so that a shorter one does not take a part of them. */
const FORMS = [
  `(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)${TIME}`,
  `(?<first>\\d\\d?)(?<sign>[-/.])(?<second>\\d\\d?)\\k<sign>(?<year>\\d{4}|\\d\\d)${TIME}`,
  `${MONTH} ${DAY}(?: *, *| +)${YEAR}`,
  `${DAY} (?:of )?${MONTH},? ${YEAR}`,
  `${DAY}[-/]${MONTH}[-/](?<year>\\d{4}|\\d\\d)`,
  `${MONTH} ${DAY}(?![-/.]\\d)`,
  `${MONTH},? ${YEAR}`,
  `${DAY} (?:of )?${MONTH}`,
  "(?<first>\\d\\d?)(?<sign>/)(?<second>\\d\\d?)",
].map((form) => new RegExp(`(?<![\\w#./])${form}(?![\\w/])`, "gi"));

function dateOf(text: string, parts: Partial<Record<string, string>>): WrittenDate {
  const { name, first, second, sign } = parts;
  const year = parts.year ? Number(parts.year.padStart(4, "20")) : null;
  // Nobody who writes dates with full stops puts the month first.
  const [month, day] = sign === "." ? [second, first] : [first ?? parts.month, second ?? parts.day];
  return {
    text,
    year,
    month: name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1 : Number(month),
    day: day === undefined ? null : Number(day),
    swappable: first !== undefined && sign !== ".",
  };
}

/** Replaces each date by what `replace` gives. In a list, MARCH and APRIL may be words, so they are months only as "March" or in a whole date. */
export function replaceDates(text: string, length: number, replace: (date: WrittenDate) => string): string {
  if (!/\d/.test(text)) return text;
  return FORMS.reduce(
    (rest, form) =>
      rest.replace(form, (found, ...details) => {
        const parts = details.at(-1);
        const mayBeWord =
          parts.name?.length === length && !/^[A-Z][a-z]/.test(parts.name) && !(parts.day && parts.year);
        return mayBeWord ? found : replace(dateOf(found, parts));
      }),
    text,
  );
}

/** The day that is meant, or null if there is no such day or the year is not known. */
export function dayMeant(date: WrittenDate, order: DateOrder, year: number | null = date.year): Day | null {
  const [month, day] = date.swappable && order === "day-first" ? [date.day, date.month] : [date.month, date.day];
  const text = `${year}-${`${month}`.padStart(2, "0")}-${`${day}`.padStart(2, "0")}`;
  return isDay(text) ? text : null;
}

export interface Stamp {
  readonly date: WrittenDate;
  /** Numbers beside it, of which one may be its puzzle's. */
  readonly numbers: readonly number[];
}

/** The order that a whole list uses: by the days that exist, then by its puzzle numbers, then by days that follow each other. */
export function orderOf(stamps: readonly Stamp[]): DateOrder | null {
  const open = stamps.filter(({ date }) => date.swappable);
  const evidence = (order: DateOrder): number[] => {
    const days = open.map(({ date }) => dayMeant(date, order, date.year ?? 2024));
    const puzzles = days.map((day) => (day === null ? Number.NaN : puzzleOf(day)));
    return [
      days.filter((day) => day !== null).length,
      open.filter(({ numbers }, index) => numbers.includes(puzzles[index] as number)).length,
      puzzles.filter((puzzle, index) => Math.abs(puzzle - (puzzles[index - 1] as number)) === 1).length,
    ];
  };
  const dayFirst = evidence("day-first");
  const lead = evidence("month-first")
    .map((count, index) => count - (dayFirst[index] as number))
    .find((difference) => difference !== 0);
  return lead === undefined ? null : lead > 0 ? "month-first" : "day-first";
}

/** No puzzle has a higher number in this century. */
const LAST_PUZZLE = 28_000;

/** The day of the puzzle that a number names, as in 812, #812 or 1,988. Null if it cannot be a puzzle's number. */
export function dayOfNumber(text: string): Day | null {
  const puzzle = Number(/^#?(\d+|\d\d?[,.' ]\d{3})(?:\.0|[ab])?$/.exec(text)?.[1]?.replace(/\D/, ""));
  return puzzle <= LAST_PUZZLE ? dayOf(puzzle) : null;
}
