import type { CentredBox } from "../tiles/grids.ts";
import type { Ink } from "./features.ts";
import { type LetterMatch, matchLetters } from "./letters.ts";
import { colourAt, contrast, crop, fillOf, luma, type Rgb } from "./pixels.ts";
import { growRegions } from "./regions.ts";
import type { Pixels } from "./types.ts";

/** What a picture shows in the place of one tile. */
export interface Cell {
  /** `hidden` is a tile with something over its letter: a message, another tile or the picture's edge. */
  readonly kind: "empty" | "letter" | "hidden";
  readonly fill: Rgb;
  /** Of a hidden tile, the colours at points all over it. */
  readonly samples: readonly Rgb[];
  /** The nearest letter first. There are none unless the kind is `letter`. */
  readonly matches: readonly LetterMatch[];
  /** The letter's height as a share of the tile's, and its brightness from 0 to 255. */
  readonly letterHeight: number;
  readonly letterLuma: number;
  readonly isCentred: boolean;
}

/** Further than this from every letter, a shape may be no letter at all. */
const LEGIBLE = 0.16;

export const hasLetter = ({ kind }: Cell): boolean => kind === "letter";
export const isEmptyCell = ({ kind }: Cell): boolean => kind === "empty";
export const isLegible = ({ matches }: Cell): boolean => (matches[0]?.distance ?? 1) < LEGIBLE;

/** A tile is read at about this many pixels a side, without the rim that may hold its border. */
const SIDE = 48;
const INSIDE = 0.88;
/** The least contrast with its tile of a letter, and of something that lies over the tile. */
const FAINTEST_INK = 28;
const FAINTEST_COVER = 17;
/** A pixel belongs to a stroke from this share of the letter's contrast on. */
const STROKE = 0.38;

/** Brightness alone makes a letter's shape, because JPEG smears colour. */
function lumasOf({ data }: Pixels, base: number): Float32Array {
  return new Float32Array(data.length / 4).map(
    (_, at) => luma(data[4 * at] as number, data[4 * at + 1] as number, data[4 * at + 2] as number) - base,
  );
}

/** The ink that stands free of the cell's edges, without specks, and the box around it. */
function isolate({ width, height, cover }: Ink): { ink: Ink; box: CentredBox } | null {
  const isStroke = (at: number): boolean => (cover[at] as number) > STROKE;
  const regions = growRegions(width, height, isStroke, isStroke);
  const free = Array.from(regions, (region) => ({ ...region, members: region.members.slice() })).filter(
    ({ left, top, right, bottom }) => left > 0 && top > 0 && right < width && bottom < height,
  );
  const largest = Math.max(...free.map(({ members }) => members.length));
  const parts = free.filter(({ members }) => members.length > largest / 16);
  if (parts.length === 0) return null;

  // A stroke keeps its soft outline, but not the faint ripples that JPEG leaves around it.
  const kept = new Float32Array(cover.length);
  const around = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
  for (const { members } of parts) {
    for (const at of members) {
      for (const step of around) kept[at + step] = Math.min(1, Math.max(0, 1.25 * (cover[at + step] as number) - 0.2));
    }
  }
  const [left, right] = [Math.min(...parts.map((part) => part.left)), Math.max(...parts.map((part) => part.right))];
  const [top, bottom] = [Math.min(...parts.map((part) => part.top)), Math.max(...parts.map((part) => part.bottom))];
  const box = { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  return { ink: { width, height, cover: kept }, box };
}

/** Whether the tile's own colour lies on every side of the letter. If not, part of the letter may be out of sight. */
function isFramed(patch: Pixels, fill: Rgb, box: CentredBox): boolean {
  return [-1, 1]
    .flatMap((side) => [
      crop(patch, { ...box, x: box.x + side * (box.width / 2 + 2), width: 2 }),
      crop(patch, { ...box, y: box.y + side * (box.height / 2 + 2), height: 2 }),
    ])
    .every((strip) => strip.data.length === 0 || contrast(fillOf(strip), fill) < FAINTEST_COVER);
}

function samplesOf(patch: Pixels): Rgb[] {
  const places = Array.from({ length: 12 }, (_, at) => (at + 0.5) / 12);
  return places.flatMap((y) => places.map((x) => colourAt(patch, x * patch.width, y * patch.height) as Rgb));
}

export function readCell(pixels: Pixels, box: CentredBox): Cell {
  const step = Math.max(1, Math.round(Math.min(box.width, box.height) / SIDE));
  const patch = crop(pixels, { ...box, width: box.width * INSIDE, height: box.height * INSIDE }, step);
  const { width, height } = patch;
  const fill = fillOf(patch);
  const empty: Cell = {
    kind: "empty",
    fill,
    samples: [],
    matches: [],
    letterHeight: 0,
    letterLuma: 0,
    isCentred: false,
  };

  const middle = crop(patch, { x: width / 2, y: height / 2, width: 0.6 * width, height: 0.6 * height });
  const rises = lumasOf(middle, luma(...fill)).sort();
  const outliers = Math.floor(rises.length / 50);
  const [darkest = 0, brightest = 0] = [rises[outliers], rises.at(-1 - outliers)];
  const peak = brightest > -darkest ? brightest : darkest;
  if (Math.abs(peak) < FAINTEST_INK) return empty;

  const letter = isolate({ width, height, cover: lumasOf(patch, luma(...fill)).map((rise) => rise / peak) });
  if (!letter || !isFramed(patch, fill, letter.box)) return { ...empty, kind: "hidden", samples: samplesOf(patch) };
  return {
    ...empty,
    kind: "letter",
    matches: matchLetters(letter.ink),
    letterHeight: (letter.box.height * step) / box.height,
    letterLuma: luma(...fill) + peak,
    isCentred: Math.abs(letter.box.x / width - 0.5) < 0.1 && Math.abs(letter.box.y / height - 0.5) < 0.2,
  };
}
