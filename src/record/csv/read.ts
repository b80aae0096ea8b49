// A player's history from a spreadsheet: a game a row.
import { InputError, quote } from "../../game/errors.ts";
import { type Day, dayOf, FIRST_DAY, puzzleOf } from "../../words/days.ts";
import {
  type DateOrder,
  dayMeant,
  dayOfNumber,
  orderOf,
  replaceDates,
  type WrittenDate,
} from "../../words/read/dates.ts";
import { plainText } from "../../words/read/text.ts";
import type { RecordedGame } from "../format.ts";
import { type GameRow, gameRowsOf } from "./columns.ts";
import { gameOfRow, refuseRow } from "./row.ts";

/** Over fifty years of daily games. */
const MAX_ROWS = 20_000;
const MAX_CHARACTERS = 10_000_000;
/** The number that a spreadsheet gives the day of puzzle 0, in a cell that has lost its format. */
const FIRST_SERIAL = 44_366;

function writtenDate(row: GameRow): WrittenDate | undefined {
  const dates: WrittenDate[] = [];
  replaceDates(row.cell("date"), 0, (date) => {
    dates.push(date);
    return "";
  });
  return dates[0];
}

function dayOfRow(row: GameRow, date: WrittenDate | undefined, order: DateOrder, today: Day): Day {
  const text = row.cell("date");
  const serial = /^\d{5}(\.\d+)?$/.test(text) ? dayOf(Number.parseInt(text, 10) - FIRST_SERIAL) : null;
  const day = date?.year ? dayMeant(date, order) : (serial ?? dayOfNumber(row.cell("number")));
  if (!day) return refuseRow(text ? `${quote(text)} is not a date with a year` : "it has no date");
  if (day < FIRST_DAY) refuseRow(`${quote(text)} is before the first puzzle`);
  // It is tomorrow already in some time zone.
  return puzzleOf(day) > puzzleOf(today) + 1 ? refuseRow(`its day, ${day}, has not come yet`) : day;
}

/** Throws an `InputError` for a file that cannot be read at all. A bad row is named, and the others are read. */
export function readSpreadsheet(text: string, today: Day): { games: RecordedGame[]; faults: string[] } {
  const rows = text.length > MAX_CHARACTERS ? null : gameRowsOf(plainText(text));
  if (!rows || rows.length > MAX_ROWS) {
    throw new InputError("too-large", "The spreadsheet is over the limit of 20,000 games or 10 MB");
  }
  if (rows.length === 0) throw new InputError("empty-list", "The spreadsheet has no games below its headings");
  const dates = rows.map(writtenDate);
  const order = orderOf(
    dates.flatMap((date, at) => (date ? [{ date, numbers: [Number(rows[at]?.cell("number"))] }] : [])),
  );
  const doubtful = order ? -1 : dates.findIndex((date) => date?.swappable && date.month !== date.day);
  if (doubtful >= 0) {
    const date = `Row ${rows[doubtful]?.number}: ${quote(dates[doubtful]?.text ?? "")}`;
    throw new InputError("bad-entry", `${date} may have its month or its day first. Write dates like 2024-03-25`);
  }
  const games: RecordedGame[] = [];
  const faults: string[] = [];
  for (const [index, row] of rows.entries()) {
    try {
      games.push(gameOfRow(row, dayOfRow(row, dates[index], order ?? "month-first", today)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(
        `Row ${row.number} was left out: ${error.message.replace(/^Row /, "guess ").replace(/^Rows /, "guesses ")}.`,
      );
    }
  }
  return { games, faults };
}
