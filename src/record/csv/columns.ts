// Finds a spreadsheet's headings, and what each column holds.
import Papa from "papaparse";
import { InputError } from "../../game/errors.ts";

/** The headings of each kind of column, in lower case and with spaces for `_` and `-`. The first that matches counts. */
const HEADINGS = {
  date: /^((puzzle|game) )?(date|day)( played)?$|^played( on)?$/,
  number: /^(puzzle|wordle|game)?\s*(number|no\.?|#)$|^(puzzle|wordle)$/,
  guesses:
    /^guess(es)?$|^words$|^(guess|word|row|try) ?#?\d+$|^(first|second|third|fourth|fifth|sixth|\d+(st|nd|rd|th)) (guess|word)$/,
  answer: /^(answer|solution|word)$/,
  mode: /^mode$|^hard( ?mode)?\??$/,
  result: /^(result|score|won\??)$/,
  colours: /^colou?rs$/,
  kind: /^kind$/,
  allowed: /^guesses allowed$/,
  help: /^help$/,
  ended: /^ended$/,
} as const;

export type Column = keyof typeof HEADINGS;

/** A row below the headings. */
export interface GameRow {
  /** Its number, as a spreadsheet shows it. */
  readonly number: number;
  /** The cells of the columns of that kind, joined by spaces. */
  cell(column: Column): string;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** The headings are looked for in this many rows. */
const TOP_ROWS = 20;

function columnOf(heading: string): Column | undefined {
  const name = heading.toLowerCase().replace(/[\s_-]+/g, " ");
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(name));
}

/** A cell without its padding, and without the apostrophe that tells a spreadsheet to keep it as text. */
const tidy = (cell: string): string =>
  cell
    .trim()
    .replace(/^'|^"(.*)"$/s, "$1")
    .trim();

function isHeadings(cells: readonly string[]): boolean {
  const columns = cells.map((cell) => columnOf(tidy(cell)));
  return columns.includes("guesses") && (columns.includes("date") || columns.includes("number"));
}

/** Throws an `InputError` if there are no headings, or the rows cannot be told apart. */
export function gameRowsOf(text: string): GameRow[] {
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
  const delimiter = DELIMITERS.find((each) => parse(each, TOP_ROWS).data.some(isHeadings));
  if (!delimiter) {
    const wanted = 'A spreadsheet needs a row of headings with "date" and "guesses"';
    throw new InputError("bad-entry", `This is not a record that Lifeline exported. ${wanted}`);
  }
  const { data, errors } = parse(delimiter);
  const [error] = errors;
  if (error) throw new InputError("bad-entry", `Row ${(error.row ?? 0) + 1} has a quotation mark that is not closed`);
  const top = data.findIndex(isHeadings);
  const headings = (data[top] as string[]).map(tidy);
  const columns = headings.slice(0, headings.findLastIndex(Boolean) + 1).map(columnOf);
  // Guesses in the last column may run on into the cells beside it.
  const columnAt = (index: number): Column | undefined =>
    index >= columns.length && columns.at(-1) === "guesses" ? "guesses" : columns[index];
  return data.flatMap((raw, index) => {
    const cells = raw.map(tidy);
    if (index <= top || !cells.some(Boolean) || /^#\D/.test(cells[0] ?? "") || isHeadings(cells)) return [];
    const cell = (column: Column): string => cells.filter((each, at) => each && columnAt(at) === column).join(" ");
    return [{ number: index + 1, cell }];
  });
}
