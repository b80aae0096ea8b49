import { canBeSpelled, isWon } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import type { PastedBoard } from "../../game/notation.ts";
import type { Row } from "../../game/types.ts";
import { checkVariant, WORDLE } from "../../game/variant.ts";
import { type Draft, withChange } from "../../protocol/draft.ts";
import { type Day, dayOf } from "../../words/days.ts";
import { beginGame } from "./edits.ts";
import { isLeftOver, nextVariant } from "./progress.ts";

/** A pasted game mends or completes the one on the board, whose words its bare squares take, or else replaces it. */
export function takeGame(draft: Draft, { rows, length, hard, puzzle }: PastedBoard): Draft {
  const day = puzzle === null || length !== WORDLE.length ? null : dayOf(puzzle);
  const merged = rows.map((row, index) => ({ ...row, guess: row.guess || (draft.rows[index]?.guess ?? "") }));
  const isSame = length === draft.variant.length && mayBeOfDay(draft, day, rows) && agrees(draft, merged);
  const usual = isSame ? draft.variant : nextVariant(draft);
  const variant = usual.length === length ? usual : checkVariant({ ...WORDLE, length });
  if (rows.length > variant.maxGuesses) {
    throw new InputError("too-many-rows", `That text has ${rows.length} rows, and the game only ${variant.maxGuesses}`);
  }
  const next = isSame ? withChange(draft, { rows: merged, answer: null }) : beginGame(draft, variant, [...rows]);
  return { ...next, hard: hard ?? next.hard, day: day ?? next.day };
}

/** Whether the game on the board can be the one of a share's day. `day` is null for a paste that names none. */
function mayBeOfDay(draft: Draft, day: Day | null, rows: readonly Row[]): boolean {
  if (day === null) return !isLeftOver(draft) || draft.rows.length > 1;
  if (day === draft.day) return true;
  // Only a share or a page gives the mode, and it gave the day too. A typed game's day is only when it was typed.
  if (draft.hard !== null || isLeftOver(draft)) return false;
  return draft.rows.length === rows.length || draft.rows.every(({ colouring }) => colouring === "assumed");
}

/** Whether the rows are those on the board and perhaps more, but for a slip. */
function agrees({ rows }: Draft, merged: readonly Row[]): boolean {
  if (rows.length === 0 || rows.length > merged.length) return false;
  let [words, tiles] = [0, 0];
  for (const [index, old] of rows.entries()) {
    const { guess, colours } = merged[index] as Row;
    if (old.guess !== "" && old.guess !== guess) words++;
    else if (old.colouring !== "assumed") tiles += [...colours].filter((each, at) => each !== old.colours[at]).length;
  }
  if (words > 0) return words === 1 && tiles === 0 && rows.length > 2;
  // The words of a won game fix every colour, so squares that fit them are theirs.
  const fitsWords = isWon(merged) && merged.every(({ guess }) => guess !== "") && canBeSpelled(merged);
  return tiles <= 1 || fitsWords;
}
