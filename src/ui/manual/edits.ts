import { canBeSpelled, checkBoard, isWon, requireWord } from "../../game/board.ts";
import { decodeColours } from "../../game/colours.ts";
import { InputError } from "../../game/errors.ts";
import type { Colours, Row, Word } from "../../game/types.ts";
import { type Draft, EMPTY_GAME, finishedRows, withChange, withGame } from "../../protocol/draft.ts";
import { localDay } from "../../words/days.ts";

// Each edit returns the next draft, or throws an `InputError` and leaves the draft as it was.

function tapsFor(colours: Colours): number {
  return [...colours].reduce((taps, colour) => taps + "byg".indexOf(colour), 0);
}

/** The plainest colours that agree with the rows above, so that a new row is no contradiction before it is coloured. */
export function startingColours(guess: Word, above: readonly Row[]): Colours {
  const count = canBeSpelled(above) ? 3 ** guess.length : 0;
  const all = Array.from({ length: count }, (_, code) => decodeColours(code, guess.length));
  const plainestFirst = all.sort((a, b) => tapsFor(a) - tapsFor(b));
  return plainestFirst.find((colours) => canBeSpelled([...above, { guess, colours }])) ?? "b".repeat(guess.length);
}

/** The index of the row that the next word goes to: one that waits for its word, a new one, or a new game's first. */
export function nextRow(draft: Draft): number {
  const waiting = draft.rows.findIndex(({ guess }) => guess === "");
  if (waiting >= 0) return waiting;
  const isOver = (isWon(draft.rows) || draft.rows.length === draft.variant.maxGuesses) && faultOf(draft) === null;
  return isOver ? 0 : draft.rows.length;
}

/** Gives the word to the next row, with these colours if it comes with any. */
export function addWord(draft: Draft, guess: Word, given?: Colours): Draft {
  const index = nextRow(draft);
  requireWord(guess, index + 1, draft.variant.length);
  const row = draft.rows[index];
  if (row?.guess === "") return setRow(draft, index, { guess, colours: given ?? row.colours });
  return addRow(draft, { guess, colours: given ?? startingColours(guess, finishedRows(draft).slice(0, index)) }, index);
}

/** Adds a row below the others. As row 0 it begins a new game. */
export function addRow(draft: Draft, row: Row, index: number): Draft {
  const { variant } = draft;
  if (index === variant.maxGuesses) throw new InputError("too-many-rows", `The game has only ${index} rows`);
  if (index > 0) return withChange(draft, { rows: [...draft.rows, row] });
  return withGame(draft, { variant, rows: [row], hard: null, day: localDay() }, Date.now());
}

export function setRow(draft: Draft, index: number, change: Partial<Row>): Draft {
  const old = draft.rows[index];
  if (!old) return draft;
  const row = { ...old, ...change };
  if (row.guess === old.guess && row.colours === old.colours) return draft;
  return withChange(draft, { rows: draft.rows.with(index, row) });
}

/** Changes a row's word. Its place and its colours stay. */
export function respell(draft: Draft, index: number, guess: Word): Draft {
  requireWord(guess, index + 1, draft.variant.length);
  return setRow(draft, index, { guess });
}

export function paint(draft: Draft, index: number, place: number, colour: string): Draft {
  const row = draft.rows[index];
  return row ? setRow(draft, index, { colours: [...row.colours].with(place, colour).join("") }) : draft;
}

export function removeRow(draft: Draft, index: number): Draft {
  return withChange(draft, draft.rows.length > 1 ? { rows: draft.rows.toSpliced(index, 1) } : EMPTY_GAME);
}

export function clear(draft: Draft): Draft {
  const cleared = draft.rows.length > 0 ? withChange(draft, EMPTY_GAME) : draft;
  return { ...cleared, word: "", revision: draft.revision + 1 };
}

export function undo(draft: Draft): Draft {
  const back = { ...draft, ...draft.history.at(-1), history: draft.history.slice(0, -1), revision: draft.revision + 1 };
  return back.began === draft.began ? back : { ...back, undone: draft.began };
}

/** What is wrong with the rows as they stand. They are kept all the same, to be put right. */
export function faultOf(draft: Draft): InputError | null {
  const number = draft.rows.findIndex(({ colours }) => colours.includes("?")) + 1;
  if (number > 0) return new InputError("no-colours", `Row ${number}: a letter has no colour yet`, [number]);
  try {
    checkBoard(finishedRows(draft), draft.variant);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
