import { WORDLE } from "../../game/variant.ts";
import type { Theme } from "../../protocol/page-reading.ts";
import { type Colour, isDark } from "../../tiles/colour.ts";
import { type BoardChoice, chooseBoard, lengthOfRows, type TileGrid } from "./choose.ts";
import { type KnownStyles, readRows, type VisualRows } from "./rows.ts";
import type { KeyStyles } from "./tile.ts";

/** What the reader sees of a page at one moment. */
export interface PageSnapshot<T extends TileGrid> {
  readonly grids: readonly T[];
  readonly keyboard: KeyStyles;
  /** The lengths of word that the page has a text field for. */
  readonly fieldLengths: readonly number[];
}

export interface VisualBoard<T> extends VisualRows {
  readonly kind: "board";
  readonly grid: T;
  readonly length: number;
  /** The rows drawn, unless the board may be one that adds a row for each guess. */
  readonly maxGuesses: number | null;
  readonly theme: Theme;
}

export type VisualReading<T> = VisualBoard<T> | Exclude<BoardChoice<T>, { kind: "one" }>;

/** Makes sense of a snapshot. It needs no browser. */
export function interpret<T extends TileGrid>(snapshot: PageSnapshot<T>, knownStyles: KnownStyles): VisualReading<T> {
  const choice = chooseBoard(snapshot.grids, snapshot.keyboard.size > 0, snapshot.fieldLengths);
  if (choice.kind !== "one") return choice;
  const grid = choice.board;
  const { lines, backdrop } = grid;
  const ink: Colour = isDark(backdrop) ? [0.8, 0.8, 0.8, 1] : [0.2, 0.2, 0.2, 1];
  const empty = lines.flat().findLast(({ text }) => text === "");
  // A name that even an empty tile has says nothing about a clue.
  const tiles = empty?.named ? lines.map((line) => line.map((tile) => ({ ...tile, named: null }))) : lines;
  const read = readRows(tiles, empty ?? { fill: backdrop, ink, trim: [] }, snapshot.keyboard, knownStyles);
  if (typeof read === "string") return { kind: "doubt", cause: read };
  const maxGuesses = read.rows.length < lines.length || lines.length === WORDLE.maxGuesses ? lines.length : null;
  const theme = { dark: isDark(backdrop), highContrast: read.knownStyles.palette.get("orange") === "g" };
  return { kind: "board", ...read, grid, length: lengthOfRows(grid), maxGuesses, theme };
}
