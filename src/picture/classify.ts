import { WORD_LENGTHS, WORDLE } from "../game/variant.ts";
import type { CentredBox } from "../tiles/grids.ts";
import { KEY_ORDERS } from "../tiles/keyboards.ts";
import { type Cell, hasLetter, isEmptyCell, isLegible, readCell } from "./cell.ts";
import { hueOfFill } from "./clues.ts";
import type { Lattice } from "./lattice.ts";
import { type BoardLayout, type CellRow, layOutBoard } from "./layout.ts";
import { contrast, isSameColour, luma, median, NOISE } from "./pixels.ts";
import type { Pixels } from "./types.ts";

/** What a grid in a picture is. A `dialog` is a board with a dialog over it, or an example in a dialog. */
export type GridKind =
  | { readonly kind: "board"; readonly layout: BoardLayout }
  | { readonly kind: "dialog" | "squares" | "other-length" | "other" };

/** Behind a dialog, light letters are duller than the first brightness, or all tiles are paler than the second. */
const DIMMED_INK = 140;
const DIMMED_FILL = 185;
/** Fewer empty rows than this are as likely a table or a calendar. */
const FEWEST_EMPTY_ROWS = 5;

const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

function isKeyRow(row: CellRow): boolean {
  const pattern = row.map((cell) => (isLegible(cell) ? cell.matches[0]?.letter : ".")).join("");
  return most(row, isLegible) && new RegExp(pattern.replace(/^\.+|\.+$/g, "")).test(KEY_ORDERS);
}

/** Some sites have pale tiles of their own, so those count as dimmed only on a board that `isShort` of rows. */
function isDimmed(letters: readonly Cell[], isShort: boolean): boolean {
  const ink = median(letters.map(({ letterLuma }) => letterLuma));
  const fills = letters.map(({ fill }) => luma(...fill));
  const isPale = isShort && Math.min(...fills) > DIMMED_FILL;
  return letters.length > 0 && ink > Math.max(...fills) && (ink < DIMMED_INK || isPale);
}

/** Whether something lies where the next row would be. */
function isCoveredBelow(pixels: Pixels, { rows, pitch, background }: Lattice): boolean {
  const below = (rows.at(-1) ?? []).map((box) => ({ ...box, y: box.y + pitch.y }));
  return most(
    below,
    (box) => box.y + box.height / 2 < pixels.height && contrast(readCell(pixels, box).fill, background) > 2 * NOISE,
  );
}

/** The grid's rows, without one that the picture's edge cuts above its letters, and without a keyboard's. */
function readRows(pixels: Pixels, { rows }: Lattice): CellRow[] {
  const isCutOff = ({ y, height }: CentredBox): boolean => Math.min(y, pixels.height - y) < height / 4;
  return rows.flatMap((boxes, index) => {
    const cells = boxes.map((box) => readCell(pixels, box));
    const isLeftOut =
      (most(boxes, isCutOff) && most(cells, isEmptyCell)) || (index >= WORDLE.maxGuesses && isKeyRow(cells));
    return isLeftOut ? [] : [cells];
  });
}

function withoutLetters(rows: readonly CellRow[]): GridKind {
  const cells = rows.flat();
  const blank = cells.at(-1)?.fill;
  if (blank && cells.every((cell) => !isEmptyCell(cell) || isSameColour(cell.fill, blank))) {
    const isBoard =
      rows.length >= FEWEST_EMPTY_ROWS && rows.slice(1).flat().filter(isEmptyCell).length >= cells.length * 0.7;
    if (isBoard) return { kind: "board", layout: { played: [], typed: [], doubtful: [] } };
  }
  return { kind: cells.some(({ fill }) => hueOfFill(fill) !== "grey") ? "squares" : "other" };
}

function isUnderDialog(played: readonly CellRow[], rowCount: number, pixels: Pixels, lattice: Lattice): boolean {
  // A message may hide one row, and the picture's edge another.
  if (played.filter((row) => !most(row, isLegible)).length > (played.length > 3 ? 2 : 1)) return true;
  const isShort = rowCount < WORDLE.maxGuesses;
  if (isDimmed(played.flat().filter(hasLetter), isShort)) return true;
  const isWon = played.at(-1)?.every(({ fill }) => ["green", "orange"].includes(hueOfFill(fill)));
  return isShort && played.length === rowCount && !isWon && isCoveredBelow(pixels, lattice);
}

function withLetters(rows: readonly CellRow[], pixels: Pixels, lattice: Lattice): GridKind {
  const isKeyboard = rows.length <= 3 && most(rows, isKeyRow);
  if (isKeyboard || !most(rows.flat().filter(hasLetter), isLegible)) return { kind: "other" };
  const layout = layOutBoard(rows, lattice.background);
  if (!layout || isUnderDialog(layout.played, rows.length, pixels, lattice)) return { kind: "dialog" };
  const [row = [], second] = rows;
  if (second) return { kind: "board", layout };
  // A row by itself is a help text's example if only some tiles are filled, and a title unless it is a plain guess.
  const unfilled = row.filter(({ fill }) => isSameColour(fill, lattice.background)).length;
  if (unfilled > 0) return { kind: unfilled < row.length ? "dialog" : "other" };
  return row.length === WORDLE.length && row.every(isLegible) ? { kind: "board", layout } : { kind: "other" };
}

export function classifyGrid(pixels: Pixels, lattice: Lattice): GridKind {
  const rows = readRows(pixels, lattice);
  const cells = rows.flat();
  const isBare = most(cells, isEmptyCell) && !cells.some((cell) => isLegible(cell) && cell.isCentred);
  const found = isBare ? withoutLetters(rows) : withLetters(rows, pixels, lattice);
  if (WORD_LENGTHS.includes(rows[0]?.length ?? 0)) return found;
  return { kind: found.kind === "board" && rows.length > 3 && !isBare ? "other-length" : "other" };
}
