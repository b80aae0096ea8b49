import { checkBoard } from "./board.ts";
import { InputError, quote } from "./errors.ts";
import { type Header, splitAtHeader } from "./paste-header.ts";
import { findRows } from "./paste-rows.ts";
import { spellColours } from "./paste-signs.ts";
import { normalise } from "./paste-tidy.ts";
import { type Board, type Colours, isColours, isWord, type Row } from "./types.ts";
import { checkVariant, type Variant, WORD_LENGTHS, WORDLE } from "./variant.ts";

export const MAX_BOARD_BYTES = 10_000;

export interface ParsedBoard {
  readonly board: Board;
  /** Whether a share header marked the game as hard mode. */
  readonly hard: boolean;
}

export interface PastedBoard extends Header {
  /** Not checked in any way. A `guess` or `colours` that the text lacks is empty. */
  readonly rows: readonly Row[];
  /** The letters in a word of this board. */
  readonly length: number;
}

/**
 * Reads a board in any form that docs/hand-entry.md lists, or throws an `InputError`. The board has the guesses of
 * `usual`, and its length too unless the text clearly has another.
 */
export function parseBoard(text: string, usual: Variant = WORDLE): ParsedBoard {
  const { rows, hard, length } = readPasted(text, usual.length);
  if (rows.length === 0 && normalise(text).trim() !== "") {
    throw new InputError("no-board", `There is no row in ${quote(text.trim())}. Write a board as raise:bygbb`);
  }
  const variant = checkVariant({ ...usual, length });
  const unfinished = rows.findIndex(({ guess, colours }) => guess === "" || colours === "");
  if (unfinished < 0) return { board: checkBoard(rows, variant), hard: hard === true };
  // A slip in an earlier row shifts all that follows, so it is the cause to name.
  checkBoard(rows.slice(0, unfinished), variant);
  const number = unfinished + 1;
  const { guess } = rows[unfinished] as Row;
  throw guess === ""
    ? new InputError("no-words", `Row ${number}: squares with no word. Put each guess beside its squares`, [number])
    : new InputError("no-colours", `Row ${number}: ${quote(guess)} has no colours. Write raise:bygbb`, [number]);
}

/** All that can be made of a text, for hand entry, where the player completes and corrects the rows. */
export function readPasted(text: string, usualLength: number = WORDLE.length): PastedBoard {
  if (text.length > MAX_BOARD_BYTES || new TextEncoder().encode(text).length > MAX_BOARD_BYTES) {
    throw new InputError("too-large", "The board text is over the limit of 10 kB");
  }
  const { before, after, ...header } = splitAtHeader(normalise(text));
  const readAt = (length: number): PastedBoard => {
    const rows = (before.trim() === "" ? plainRows(after, length) : null) ?? findRows(before, after, length);
    return { ...header, rows, length };
  };
  const usual = readAt(usualLength);
  if (usual.rows.length > 0 && wholeParts(usual) === 2 * usual.rows.length) return usual;
  const others = WORD_LENGTHS.filter((length) => length !== usualLength).map(readAt);
  // One slip must not change the length, so another needs colours of its own and a second word or row to agree.
  const isClear = (board: PastedBoard): boolean =>
    wholeParts(board) > 1 && board.rows.some(({ colours }) => isColours(colours, board.length));
  const signsRead = (board: PastedBoard): number => wholeParts(board) * board.length;
  return others.filter(isClear).reduce((best, other) => (signsRead(other) > signsRead(best) ? other : best), usual);
}

/** How many of the words and rows of colours have the board's length. */
function wholeParts({ rows, length }: PastedBoard): number {
  return rows.reduce((sum, row) => sum + Number(isWord(row.guess, length)) + Number(isColours(row.colours, length)), 0);
}

/** Words and colours in turn, and nothing else. Only here can a guess be spelled like colours, as XXXXX is. */
function plainRows(text: string, length: number): Row[] | null {
  const parts = text.split(/[\s,;:="“”]+/u).filter(Boolean);
  const rows: Row[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const row = { guess: (parts[at] as string).toLowerCase(), colours: spellColours(parts[at + 1] ?? "") };
    if (!isWord(row.guess, length) || !isColours(row.colours, length)) return null;
    rows.push(row);
  }
  return rows;
}

/** The clean notation: `raise:bbbbb hotly:bybyb`. */
export function formatBoard(rows: readonly Row[]): string {
  return rows.map(({ guess, colours }) => `${guess}:${colours}`).join(" ");
}

/** Colours as the squares of a shared result. */
export function formatSquares(colours: Colours, highContrast: boolean = false): string {
  const squares: Record<string, string> = highContrast ? { g: "🟧", y: "🟦", b: "⬛" } : { g: "🟩", y: "🟨", b: "⬛" };
  return [...colours].map((sign) => squares[sign]).join("");
}
