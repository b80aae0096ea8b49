import { WORDLE } from "../../game/variant.ts";
import type { Theme } from "../../protocol/page-reading.ts";
import { type Candidate, type Choice, chooseBoard } from "./choose.ts";
import { type Colour, isDark } from "./colour.ts";
import { type Lessons, type Rows, readRows } from "./rows.ts";
import type { Keyboard } from "./tile.ts";

export interface Backed extends Candidate {
  /** The colour of the page behind the tiles. */
  readonly backdrop: Colour;
}

/** What the reader sees of a page at one moment. */
export interface Scene<T extends Backed> {
  readonly grids: readonly T[];
  readonly keyboard: Keyboard;
  readonly hasGuessField: boolean;
}

export interface Board<T> extends Rows {
  readonly kind: "board";
  readonly grid: T;
  /** The rows drawn, unless the board may be one that adds a row for each guess. */
  readonly maxGuesses: number | null;
  readonly theme: Theme;
}

export type Sight<T> = Board<T> | Exclude<Choice<T>, { kind: "one" }>;

/** Makes sense of a scene. It needs no browser. */
export function interpret<T extends Backed>(scene: Scene<T>, lessons: Lessons): Sight<T> {
  const choice = chooseBoard(scene.grids, scene.hasGuessField || scene.keyboard.size > 0);
  if (choice.kind !== "one") return choice;
  const grid = choice.board;
  const { lines, backdrop } = grid;
  const ink: Colour = isDark(backdrop) ? [0.8, 0.8, 0.8, 1] : [0.2, 0.2, 0.2, 1];
  const empty = lines.flat().findLast(({ text }) => text === "");
  // A name that even an empty tile has says nothing about a clue.
  const tiles = empty?.named ? lines.map((line) => line.map((tile) => ({ ...tile, named: null }))) : lines;
  const read = readRows(tiles, empty ?? { fill: backdrop, ink, trim: [] }, scene.keyboard, lessons);
  if (typeof read === "string") return { kind: "doubt", cause: read };
  const maxGuesses = read.rows.length < lines.length || lines.length === WORDLE.maxGuesses ? lines.length : null;
  const theme = { dark: isDark(backdrop), highContrast: read.lessons.palette.get("orange") === "g" };
  return { kind: "board", ...read, grid, maxGuesses, theme };
}
