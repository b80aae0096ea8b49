import { type Cell, hasLetter, isEmptyCell } from "./cell.ts";
import { hueOfFill } from "./clues.ts";
import { isSameColour, medianColour, type Rgb } from "./pixels.ts";

export type CellRow = readonly Cell[];

/** A board's rows by their part in the game. */
export interface BoardLayout {
  readonly played: readonly CellRow[];
  readonly typed: CellRow;
  /** Played tiles that look like typed ones. Their row may have been caught while its tiles were turning. */
  readonly doubtful: readonly Cell[];
}

const isGrey = ({ fill }: Cell): boolean => hueOfFill(fill) === "grey";

/** Tells played rows from the typed one. It gives null for tiles that no game in play shows, as a help text's are. */
export function layOutBoard(rows: readonly CellRow[], background: Rgb): BoardLayout | null {
  // A message may lie over the first row, and leave no letter of it in sight.
  const isUnused = (row: CellRow, index: number): boolean =>
    !row.some(hasLetter) && row.some(isEmptyCell) && (index > 0 || !rows[1]?.some(hasLetter));
  const usedCount = [...rows.map(isUnused), true].indexOf(true);
  const [used, unused] = [rows.slice(0, usedCount), rows.slice(usedCount)];
  if (unused.some((row) => 2 * row.filter(hasLetter).length > row.length)) return null;

  const empty = unused.flat().filter(isEmptyCell);
  if (2 * empty.length < unused.flat().length) return null;
  const blank = empty.length > 0 ? medianColour(empty.map(({ fill }) => fill)) : background;
  const isBlank = ({ fill }: Cell): boolean => isSameColour(fill, blank) || isSameColour(fill, background);
  const [above, last = []] = [used.slice(0, -1), used.at(-1)];
  const lettered = used.flat().filter(hasLetter);
  const hasOwnGrey = lettered.some((cell) => isGrey(cell) && !isBlank(cell));
  // Some sites give no fill to a letter that is not in the word.
  const blankIsGrey = above.flat().filter(hasLetter).filter(isBlank).length > 1;
  if (blankIsGrey && (hasOwnGrey || lettered.every(isGrey))) return null;

  const letters = last.filter(hasLetter);
  const uncoloured = letters.filter(isBlank);
  const isShort = last.slice(-1).some((cell) => isEmptyCell(cell) && isBlank(cell)) && letters.every(isGrey);
  const isPlain = letters.length > 0 && letters.every(isBlank);
  // Tiles turn from left to right, and a row is played only when all have turned.
  const isTurning = uncoloured.length > 0 && letters.slice(-uncoloured.length).every(isBlank) && hasOwnGrey;
  if (isShort || isTurning || (isPlain && !blankIsGrey)) return { played: above, typed: last, doubtful: [] };
  return { played: used, typed: [], doubtful: blankIsGrey && !isPlain ? [] : uncoloured };
}
