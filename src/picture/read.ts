import { InputError } from "../game/errors.ts";
import { WORDLE } from "../game/variant.ts";
import { inSameColumns } from "../tiles/grids.ts";
import { readPicturedBoard } from "./board.ts";
import { classifyGrid, type GridKind } from "./classify.ts";
import { areaOfTiles, findLattices, type Lattice } from "./lattice.ts";
import { isPhoneShaped, NOISE } from "./pixels.ts";
import { findRectangles, type WorkingCopy, workingCopy } from "./rectangles.ts";
import type { PictureReading, Pixels } from "./types.ts";

const REFUSALS = {
  other: "No Wordle board was found in that picture. Take a screenshot with the whole board in sight",
  dialog: "A dialog is in the way of the board in that picture. Close it, and take another screenshot",
  squares: "That picture has only the squares of a shared result, with no letters. Take a screenshot of the board",
  illegible: "The letters in that picture cannot be made out. Lifeline reads the capitals A to Z",
  several: "That picture has more than one board. Crop it to one",
  "other-length": "The board in that picture does not have 4 to 7 letters in a row",
};

/** How flat a tile's colour must be. The usual comes first, then one for faint edges, and one for grain and shading. */
const TOLERANCES = [NOISE, NOISE / 2, 2 * NOISE];

/** A grid with this share of the largest one's area is not a small picture or an example beside it. */
const RIVAL_AREA = 0.6;

/** A phone's board is large, so it is first looked for in a copy this narrow, which takes a quarter of the time. */
const COARSE_WIDTH = 270;

type FoundGrid = GridKind & Lattice;

function refuse(cause: keyof typeof REFUSALS): never {
  throw new InputError("no-board", REFUSALS[cause]);
}

const isWhole = ({ rows }: Lattice): boolean => rows.length >= WORDLE.maxGuesses;

const isCandidate = ({ kind }: GridKind): boolean => kind === "board" || kind === "dialog";

function gridsIn(pixels: Pixels, copy: WorkingCopy, tolerance: number): FoundGrid[] {
  const lattices = findLattices(pixels, findRectangles(copy, tolerance));
  return lattices.map((lattice) => ({ ...lattice, ...classifyGrid(pixels, lattice) }));
}

function readLargest(largest: FoundGrid & { kind: "board" }, others: readonly FoundGrid[]): PictureReading {
  const rivals = others.filter(({ rows }) => areaOfTiles(rows) >= RIVAL_AREA * areaOfTiles(largest.rows));
  if (rivals.some(({ kind, rows }) => kind === "board" && rows.length > 1)) refuse("several");
  // More rows in the same columns are the rest of this board, beyond something that lies across it.
  const isPiece = others.some(({ rows }) => inSameColumns(rows[0] ?? [], largest.rows[0] ?? []));
  if (!isWhole(largest) && (rivals.length > 0 || isPiece)) refuse("dialog");
  return readPicturedBoard(largest.layout, largest.rows[0]?.length ?? 0) ?? refuse("illegible");
}

/** Reads the board in a screenshot, or throws an `InputError` that says what the picture shows instead. */
export function readScreenshot(pixels: Pixels): PictureReading {
  if (isPhoneShaped(pixels) && pixels.width >= 2 * COARSE_WIDTH) {
    const coarse = workingCopy(pixels, Math.floor(pixels.width / COARSE_WIDTH));
    const [largest, ...others] = gridsIn(pixels, coarse, NOISE).filter(isCandidate);
    if (largest?.kind === "board" && isWhole(largest)) return readLargest(largest, others);
  }
  const copy = workingCopy(pixels);
  const seen = new Set<GridKind["kind"]>();
  for (const tolerance of TOLERANCES) {
    const grids = gridsIn(pixels, copy, tolerance);
    const [largest, ...others] = grids.filter(isCandidate);
    // A board with faint outlines can look as if it ended early. Only a whole one proves that there is no dialog.
    if (largest?.kind === "board" && (isWhole(largest) || !seen.has("dialog"))) return readLargest(largest, others);
    for (const { kind } of grids) seen.add(kind);
  }
  refuse((["dialog", "other-length", "squares"] as const).find((kind) => seen.has(kind)) ?? "other");
}
