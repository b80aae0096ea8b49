import { WORD_LENGTHS, WORDLE } from "../../game/variant.ts";
import { MAX_BOARD_ROWS } from "../../protocol/page-reading.ts";
import { alike, type Colour, hueFamilyOf } from "../../tiles/colour.ts";
import { KEY_ORDERS } from "../../tiles/keyboards.ts";
import { lettersOn, type Tile, type TileRow } from "./tile.ts";

/** A grid of tiles that might be a board. */
export interface TileGrid {
  readonly lines: readonly TileRow[];
  /** The area of one tile, in square pixels. */
  readonly tileArea: number;
  /** The colour of the page behind the tiles. */
  readonly backdrop: Colour;
  readonly ragged: boolean;
  readonly inDialog: boolean;
  /** Whether the player has never been able to see most of its letters. */
  isOutOfSight(): boolean;
}

export type BoardChoice<T> =
  | { readonly kind: "none" }
  | { readonly kind: "out-of-sight" }
  | { readonly kind: "several-boards"; readonly count: number }
  | { readonly kind: "other-length"; readonly length: number }
  | { readonly kind: "doubt"; readonly cause: string }
  | { readonly kind: "one"; readonly board: T };

/** A crossword's squares are at most this many pixels apart. A word game's tiles have wider gaps. */
const TOUCHING = 2;

/** A grid of at least this share of the largest one's area is another board, and not an example. */
const RIVAL_AREA = 0.6;

export const lengthOfRows = ({ lines }: TileGrid): number => lines[0]?.length ?? 0;

const isEmpty = ({ text }: Tile): boolean => text === "";
const isClue = ({ text, fill }: Tile): boolean => text !== "" && hueFamilyOf(fill) !== "grey";
const hasRoom = ({ lines }: TileGrid): boolean => lines.flat().some(isEmpty);
const area = ({ lines, tileArea }: TileGrid): number => lines.flat().length * tileArea;

/** How many tiles have another fill than the commonest. */
function oddOnesOut(tiles: readonly Tile[]): number {
  return Math.min(tiles.length, ...tiles.map(({ fill }) => tiles.filter((tile) => !alike(tile.fill, fill)).length));
}

/** Whether the grid holds single letters, in reading order with no gap, and is no keyboard or crossword. */
export function isLetterGrid({ lines }: TileGrid): boolean {
  const tiles = lines.flat();
  if (!/^L*-*$/.test(tiles.map(({ text }) => (text === "" ? "-" : /^\p{L}$/u.test(text) ? "L" : "?")).join(""))) {
    return false;
  }
  const keyRows = lines.filter((line) => !line.some(isEmpty) && KEY_ORDERS.includes(lettersOn(line)));
  if (keyRows.length >= Math.min(2, lines.length)) return false;
  // The next row may have a cursor in it. Other differences within an empty row are black squares or colours.
  const [next = [], ...later] = lines.filter((line) => line.every(isEmpty));
  if (oddOnesOut(next) > 1 || later.some((line) => oddOnesOut(line) > 0)) return false;
  return !tiles.some((tile) => isEmpty(tile) && tile.obscure);
}

/** Whether there is reason to take a letter grid for a game. The less it shows, the more else is asked for. */
function isGame(candidate: TileGrid, hasKeyboard: boolean, fieldLengths: readonly number[]): boolean {
  const { lines } = candidate;
  const tiles = lines.flat();
  const gap = Math.min(...tiles.map((tile) => tile.gap));
  if (!Number.isFinite(gap) || (candidate.inDialog && !hasRoom(candidate))) return false;
  const length = lengthOfRows(candidate);
  const hasField = fieldLengths.includes(length);
  const takesWords = hasKeyboard || hasField;
  // A few full rows are a board that grows, or an example. At an unusual length only a field for them tells which.
  const isFew = lines.length < WORDLE.maxGuesses && !hasRoom(candidate);
  if (isFew && length !== WORDLE.length && !hasField) return false;
  if (lines.length === 1) return takesWords && isFew;
  const usual = lines.length === WORDLE.maxGuesses && length === WORDLE.length;
  const inPlay = takesWords || tiles.some(isClue);
  if (gap <= TOUCHING) return (usual && inPlay) || tiles.some(({ fill }) => hueFamilyOf(fill) === "green");
  if (inPlay) return true;
  return hasRoom(candidate) && (usual || (lines.length >= 4 && !tiles.every(isEmpty)));
}

/** Picks the board among a page's grids. A keyboard, or a field for words of its length, speaks for a grid. */
export function chooseBoard<T extends TileGrid>(
  candidates: readonly T[],
  hasKeyboard: boolean,
  fieldLengths: readonly number[],
): BoardChoice<T> {
  const letterGrids = candidates.filter(isLetterGrid);
  const games = letterGrids.filter((each) => isGame(each, hasKeyboard, fieldLengths));
  const inSight = games.filter((game) => !game.isOutOfSight());
  // While a help text is open, only a grid with all its rows or with room for more is not one of its examples.
  const isHelpOpen = letterGrids.some((grid) => grid.inDialog && !hasRoom(grid) && !grid.isOutOfSight());
  const isWhole = (grid: TileGrid): boolean =>
    grid.lines.length >= WORDLE.maxGuesses || (hasRoom(grid) && !grid.inDialog);
  if ((isHelpOpen || inSight.length < games.length) && !inSight.some(isWhole)) return { kind: "out-of-sight" };
  return chooseAmong(inSight);
}

function chooseAmong<T extends TileGrid>(games: T[]): BoardChoice<T> {
  const outside = games.filter(({ inDialog }) => !inDialog);
  const [board, ...others] = (outside.length > 0 ? outside : games).sort((a, b) => area(b) - area(a));
  if (!board) return { kind: "none" };
  // Single rows that stand apart are the examples of a help text.
  if (board.lines.length === 1 && others.length > 0) return { kind: "none" };

  const rivals = others.filter(
    (other) =>
      other.lines.length > 1 && (area(other) >= RIVAL_AREA * area(board) || (hasRoom(other) && !hasRoom(board))),
  );
  // Whole boards may stand close together. Short ones that do are the pieces of one board.
  const whole =
    board.lines.length >= WORDLE.maxGuesses && rivals.some(({ lines }) => lines.length === board.lines.length);
  if (board.ragged && !whole) return { kind: "doubt", cause: "The board’s rows do not line up." };
  if (rivals.length > 0) return { kind: "several-boards", count: rivals.length + 1 };
  const length = lengthOfRows(board);
  if (!WORD_LENGTHS.includes(length)) return { kind: "other-length", length };
  if (board.lines.length > MAX_BOARD_ROWS) {
    return { kind: "doubt", cause: `The board has more than ${MAX_BOARD_ROWS} rows.` };
  }
  return { kind: "one", board };
}
