// How the game on the board stands.
import { checkBoard, isWon } from "../../game/board.ts";
import { InputError } from "../../game/errors.ts";
import { type Variant, WORDLE } from "../../game/variant.ts";
import { type Draft, finishedRows } from "../../protocol/draft.ts";
import { localDay } from "../../words/days.ts";

/** The result of a step, or the `InputError` with which it refused. */
export function attempt<T>(step: () => T): T | InputError {
  try {
    return step();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** What is wrong with the rows as they stand. They are kept all the same, to be put right. */
export function faultOf(draft: Draft): InputError | null {
  const number = draft.rows.findIndex(({ colours }) => colours.includes("?")) + 1;
  if (number > 0) return new InputError("no-colours", `Row ${number}: a letter has no colour yet`, [number]);
  const board = attempt(() => checkBoard(finishedRows(draft), draft.variant));
  return board instanceof InputError ? board : null;
}

export function hasEnded(draft: Draft): boolean {
  const rows = finishedRows(draft);
  return (isWon(rows) || rows.length === draft.variant.maxGuesses) && faultOf(draft) === null;
}

/** Whether the rows were entered on an earlier day, and the player has not chosen today to carry on with them. */
export function isLeftOver({ rows, began, resumed }: Draft): boolean {
  return rows.length > 0 && began > 0 && (resumed ?? localDay(new Date(began))) < localDay();
}

/** Whether the next word takes this game off the board and begins another. */
export function isReplacedByNextWord(draft: Draft): boolean {
  return draft.rows.every(({ guess }) => guess !== "") && (hasEnded(draft) || isLeftOver(draft));
}

/** The index of the row that the next word goes to: one that waits for its word, a new one, or a new game's first. */
export function nextRow(draft: Draft): number {
  const waiting = draft.rows.findIndex(({ guess }) => guess === "");
  if (waiting >= 0) return waiting;
  return isReplacedByNextWord(draft) ? 0 : draft.rows.length;
}

/** The size of the game that the next word goes to. */
export function nextVariant(draft: Draft): Variant {
  return isReplacedByNextWord(draft) ? WORDLE : draft.variant;
}
