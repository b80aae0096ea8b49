import { requireWord } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import type { Colours, Word } from "../../game/types.ts";
import { type Variant, WORDLE } from "../../game/variant.ts";
import {
  awaitsLastColours,
  type Draft,
  type EnteredRow,
  finishedRows,
  withChange,
  withGame,
} from "../../protocol/draft.ts";
import { localDay } from "../../words/days.ts";
import { colourByAnswer, startingColours } from "./colouring.ts";
import { nextRow, nextVariant } from "./progress.ts";

// Each edit returns the next draft, or throws an `InputError` and leaves the draft as it was.

/** Begins another game. One of the daily game's size is taken to be today's puzzle. */
export function beginGame(draft: Draft, variant: Variant, rows: EnteredRow[]): Draft {
  const isDaily = variant.length === WORDLE.length && variant.maxGuesses === WORDLE.maxGuesses && rows.length > 0;
  return withGame(draft, { variant, rows, day: isDaily ? localDay() : null }, Date.now());
}

/** Gives the word to the next row, with these colours if it comes with any. After the last row it is the answer. */
export function addWord(draft: Draft, guess: Word, given?: Colours): Draft {
  const index = nextRow(draft);
  requireWord(guess, Math.min(index + 1, draft.variant.maxGuesses), nextVariant(draft).length);
  const row = draft.rows[index];
  if (row?.guess === "") return setRow(draft, index, { guess, colours: given ?? row.colours });
  if (given) return addRow(draft, { guess, colours: given }, index);
  if (index > 0 && awaitsLastColours(draft)) return colourByAnswer(draft, guess);
  const colours = startingColours(guess, finishedRows(draft).slice(0, index));
  return addRow(draft, { guess, colours, colouring: "assumed" }, index);
}

/** Adds a row below the others. As row 0 it begins a new game. */
export function addRow(draft: Draft, row: EnteredRow, index: number): Draft {
  if (index === 0) return beginGame(draft, nextVariant(draft), [row]);
  if (index === draft.variant.maxGuesses) throw new InputError("too-many-rows", `The game has only ${index} rows`);
  return withChange(draft, { rows: [...draft.rows, row] });
}

/** Puts a row in place of the one at that index. */
export function setRow(draft: Draft, index: number, row: EnteredRow): Draft {
  const old = draft.rows[index];
  if (!old || JSON.stringify(row) === JSON.stringify(old)) return draft;
  return withChange(draft, { rows: draft.rows.with(index, row), answer: null });
}

/** Gives a row all its colours at once. */
export function setColours(draft: Draft, index: number, colours: Colours): Draft {
  return setRow(draft, index, { guess: draft.rows[index]?.guess ?? "", colours });
}

/** Changes a row's word. Its place and its colours stay, and a tile whose letter changes is no longer in doubt. */
export function respell(draft: Draft, index: number, guess: Word): Draft {
  requireWord(guess, index + 1, draft.variant.length);
  const row = draft.rows[index];
  const unsure = row?.unsure?.filter((place) => row.guess[place] === guess[place]);
  return row ? setRow(draft, index, { ...row, guess, unsure }) : draft;
}

export function paint(draft: Draft, index: number, place: number, colour: string): Draft {
  const row = draft.rows[index];
  if (!row) return draft;
  const colours = [...row.colours].with(place, colour).join("");
  const unsure = row.unsure?.filter((each) => each !== place);
  return setRow(draft, index, { ...row, colours, unsure, colouring: row.colouring && "tapped" });
}

/** The player says that every tile is right as it is. */
export function confirmTiles(draft: Draft): Draft {
  return withChange(draft, { rows: draft.rows.map(({ guess, colours }) => ({ guess, colours })) });
}

/** The player says that a game from an earlier day is still the one in play. */
export function resume(draft: Draft): Draft {
  return withChange(draft, { resumed: localDay() });
}

export function removeRow(draft: Draft, index: number): Draft {
  if (draft.rows.length === 1) return beginGame(draft, WORDLE, []);
  return withChange(draft, { rows: draft.rows.toSpliced(index, 1), answer: null });
}

export function clear(draft: Draft): Draft {
  const isEmpty = draft.rows.length === 0 && draft.variant.length === WORDLE.length;
  return { ...(isEmpty ? draft : beginGame(draft, WORDLE, [])), word: "", revision: draft.revision + 1 };
}

export function undo(draft: Draft): Draft {
  const back = { ...draft, ...draft.history.at(-1), history: draft.history.slice(0, -1), revision: draft.revision + 1 };
  return back.began === draft.began ? back : { ...back, undone: draft.began };
}

/** The result of several edits, as one that a single Undo takes back. */
export function asOneEdit(before: Draft, after: Draft): Draft {
  return after.history === before.history ? after : { ...after, history: withChange(before, {}).history };
}
