import { requireColours, requireWord } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import { readPasted } from "../../game/notation.ts";
import { isColours, isWord, type Row, type Word } from "../../game/types.ts";
import { type Draft, typedWord, withChange } from "../../protocol/draft.ts";
import { addRow, addWord, asOneEdit, clear, setColours } from "./edits.ts";
import { takeGame } from "./pasted-game.ts";
import { attempt, hasEnded, isLeftOver, nextRow, nextVariant } from "./progress.ts";
import { enter, hold } from "./typing.ts";

export interface Pasted {
  readonly draft: Draft;
  /** The first word or colour that could not be read. Its row is on the board, with a gap to be filled. */
  readonly slip: InputError | null;
}

/** Words and a single row are added to the board, and a whole game takes its place. One Undo takes it all back. */
export function paste(before: Draft, text: string): Pasted {
  const pasted = readPasted(text, nextVariant(before).length);
  const { length, rows } = pasted;
  if (rows.length === 0) throw new InputError("no-words", "There are no words or squares in that text");
  if (rows.every(({ colours }) => colours === "")) {
    const words = rows.map(({ guess }) => guess);
    return { draft: asOneEdit(before, addWords(before, words)), slip: null };
  }
  // Squares are for the word that is still in the field, too.
  const isForTyped = rows.some(({ guess }) => guess === "") && isWord(typedWord(before), nextVariant(before).length);
  const draft = isForTyped ? enter(before) : before;
  const isOneRow = rows.length === 1 && pasted.hard === null && length === nextVariant(draft).length;
  const slip = attempt(() => requireRows(rows, isOneRow ? nextRow(draft) : 0, length)) ?? null;
  if (slip && !rows.some(({ guess, colours }) => isWord(guess, length) || isColours(colours, length))) throw slip;
  const gapped = rows.map((row) => withGaps(row, length));
  const after = isOneRow ? addOneRow(draft, gapped[0] as Row) : takeGame(draft, { ...pasted, rows: gapped });
  return { draft: asOneEdit(before, hold(after, "")), slip };
}

function requireRows(rows: readonly Row[], rowsAbove: number, length: number): undefined {
  rows.forEach((row, index) => {
    if (row.guess !== "") requireWord(row.guess, rowsAbove + index + 1, length);
    if (row.colours !== "") requireColours(row, rowsAbove + index + 1, length);
  });
}

/** The row with gaps in place of whatever could not be read. */
function withGaps({ guess, colours }: Row, length: number): Row {
  const signs = [...colours].length === length ? colours : "?".repeat(length);
  return { guess: isWord(guess, length) ? guess : "", colours: signs.replace(/[^gyb]/gu, "?") };
}

/** A list that begins with the board's first word is the game from its start. Any other goes below the rows. */
function addWords(draft: Draft, words: readonly Word[]): Draft {
  // A lost game's words may be followed by its answer.
  if (words.length > nextVariant(draft).maxGuesses + 1) {
    throw new InputError("no-words", "There is no board in that text");
  }
  const add = (start: Draft, more: readonly Word[]): Draft => more.reduce((next, word) => addWord(next, word), start);
  if (words.length === 1 || words[0] !== draft.rows[0]?.guess) return add(draft, words);
  const same = words.findIndex((word, index) => word !== draft.rows[index]?.guess);
  if (same < 0) return draft;
  if (hasEnded(draft) || isLeftOver(draft)) return add(clear(draft), words);
  const isMended = draft.rows[same]?.guess;
  return add(isMended ? withChange(draft, { rows: draft.rows.slice(0, same) }) : draft, words.slice(same));
}

function addOneRow(draft: Draft, row: Row): Draft {
  if (row.guess !== "") return addWord(draft, row.guess, row.colours);
  if (draft.rows.at(-1)?.colouring === "assumed") return setColours(draft, draft.rows.length - 1, row.colours);
  return addRow(draft, row, draft.rows.some(({ guess }) => guess === "") ? draft.rows.length : nextRow(draft));
}
