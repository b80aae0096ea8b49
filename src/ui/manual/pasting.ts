import { requireColours, requireWord } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import { type PastedBoard, readPasted } from "../../game/notation.ts";
import { isColours, isWord, type Row } from "../../game/types.ts";
import { type Draft, typedWord, withChange, withGame } from "../../protocol/draft.ts";
import { dayOf, localDay } from "../../words/days.ts";
import { addRow, addWord, nextRow, setRow, startingColours } from "./edits.ts";
import { enter, hold } from "./typing.ts";

export interface Pasted {
  readonly draft: Draft;
  /** The first word or colour that could not be read. Its row is on the board, with a gap to be filled. */
  readonly slip: InputError | null;
}

/** Words and a single row are added to the board, and a whole game takes its place. One Undo takes it all back. */
export function paste(draft: Draft, text: string): Pasted {
  const pasted = readPasted(text);
  const [first] = pasted.rows;
  if (!first) throw new InputError("no-words", "There are no words or squares in that text");
  if (pasted.rows.every(({ colours }) => colours === "")) return { draft: addWords(draft, pasted.rows), slip: null };
  const isOneRow = pasted.rows.length === 1 && pasted.hard === null;
  const { length, maxGuesses } = draft.variant;
  const slip = firstSlip(pasted.rows, isOneRow ? nextRow(draft) : 0, length);
  if (slip && !pasted.rows.some(({ guess, colours }) => isWord(guess, length) || isColours(colours, length)))
    throw slip;
  if (pasted.rows.length > maxGuesses) {
    throw new InputError("too-many-rows", `That text has ${pasted.rows.length} rows, and the game only ${maxGuesses}`);
  }
  return { draft: isOneRow ? addOneRow(draft, first) : hold(takeGame(draft, pasted), ""), slip };
}

function firstSlip(rows: readonly Row[], rowsAbove: number, length: number): InputError | null {
  try {
    rows.forEach((row, index) => {
      if (row.guess !== "") requireWord(row.guess, rowsAbove + index + 1, length);
      if (row.colours !== "") requireColours(row, rowsAbove + index + 1, length);
    });
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The row with gaps in place of whatever could not be read. */
function withGaps({ guess, colours }: Row, length: number): Row {
  const signs = [...colours].length === length ? colours : "?".repeat(length);
  return { guess: isWord(guess, length) ? guess : "", colours: signs.replace(/[^gyb]/gu, "?") };
}

function addWords(draft: Draft, rows: readonly Row[]): Draft {
  if (rows.length > draft.variant.maxGuesses) throw new InputError("no-words", "There is no board in that text");
  const added = rows.reduce((next, { guess }) => addWord(next, guess), draft);
  return { ...added, history: withChange(draft, {}).history };
}

function addOneRow(draft: Draft, pasted: Row): Draft {
  const row = withGaps(pasted, draft.variant.length);
  if (row.guess !== "") return hold(addWord(draft, row.guess, row.colours), "");
  // Squares are for the word that was just typed, if that has not been coloured yet.
  const isForTyped = pasted.guess === "" && isWord(typedWord(draft), draft.variant.length);
  if (isForTyped) return setRow(enter(draft), nextRow(draft), { colours: row.colours });
  const last = draft.rows.length - 1;
  if (pasted.guess === "" && isUncoloured(draft.rows, last)) return setRow(draft, last, { colours: row.colours });
  return addRow(draft, row, draft.rows.some(({ guess }) => guess === "") ? draft.rows.length : nextRow(draft));
}

function isUncoloured(rows: readonly Row[], index: number): boolean {
  const row = rows[index];
  return !!row?.guess && row.colours === startingColours(row.guess, rows.slice(0, index));
}

function takeGame(draft: Draft, { rows: pasted, hard, puzzle }: PastedBoard): Draft {
  const rows = pasted.map((row) => withGaps(row, draft.variant.length));
  const day = puzzle === null ? localDay() : dayOf(puzzle);
  const agrees = (old: Row, index: number): boolean => {
    const row = rows[index];
    if (!row) return false;
    if (row.guess !== "" && old.guess !== "" && row.guess !== old.guess) return false;
    return row.colours === old.colours || isUncoloured(draft.rows, index);
  };
  // The share of the game on the board keeps the words that were typed for it. Another day's game starts afresh.
  const isOtherDay = puzzle !== null && day !== draft.day && draft.rows.some((_, at) => !isUncoloured(draft.rows, at));
  if (draft.rows.length === 0 || isOtherDay || !draft.rows.every(agrees)) {
    return withGame(draft, { variant: draft.variant, rows, hard, day }, Date.now());
  }
  return withChange(draft, {
    rows: rows.map((row, index) => ({ ...row, guess: row.guess || (draft.rows[index]?.guess ?? "") })),
    hard: hard ?? draft.hard,
    day: puzzle === null ? draft.day : day,
  });
}
