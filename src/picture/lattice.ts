import { type CentredBox, findGrids } from "../tiles/grids.ts";
import { isLegible, readCell } from "./cell.ts";
import { colourAt, contrast, isSameColour, median, medianColour, NOISE, type Rgb } from "./pixels.ts";
import type { Pixels } from "./types.ts";

type Boxes = readonly CentredBox[];

/** The places of a grid's tiles, with those that are covered, cut off or on the move. */
export interface Lattice {
  readonly rows: readonly Boxes[];
  /** The colour between the tiles. */
  readonly background: Rgb;
  /** The distances from one column to the next, and from one row to the next. */
  readonly pitch: { readonly x: number; readonly y: number };
}

/** No word game has more rows or columns, and no screen has more grids that matter. */
const MOST_LINES = 14;
const MOST_LATTICES = 12;

const isSquarish = ({ width, height }: CentredBox): boolean => width > 0.65 * height && width < 1.7 * height;
const near = (a: number, b: number, tolerance: number): boolean => Math.abs(a - b) <= tolerance;
const spacing = (places: readonly number[]): number => ((places.at(-1) ?? 0) - (places[0] ?? 0)) / (places.length - 1);

export const areaOfTiles = (rows: readonly Boxes[]): number =>
  rows.flat().reduce((sum, box) => sum + box.width * box.height, 0);

/** The rectangle that is the tile of this place. A tile jumps up after a win, and is flattened while it turns over. */
function tileAt(place: CentredBox, rectangles: Boxes): CentredBox | undefined {
  const rise = ({ y }: CentredBox): number => (place.y - y) / place.height;
  return rectangles
    .filter(({ x, width }) => near(x, place.x, 0.15 * place.width) && near(width, place.width, 0.2 * place.width))
    .filter((box) =>
      near(box.height, place.height, 0.2 * place.height)
        ? near(rise(box), 0.25, 0.5)
        : box.height < place.height && near(rise(box), 0, 0.06),
    )
    .sort((a, b) => Math.abs(rise(a)) - Math.abs(rise(b)))[0];
}

/**
 * Whether a filled tile shows at a place, though it is no whole rectangle: by lines that run from one gap through a
 * colour to the next gap, or where the gaps are too fine to see, by its letter.
 */
function showsTile(
  pixels: Pixels,
  place: CentredBox,
  along: "x" | "y",
  { background, pitch }: Omit<Lattice, "rows">,
): boolean {
  const [length, breadth] = along === "x" ? [place.width, place.height] : [place.height, place.width];
  const lines = Array.from({ length: 16 }, (_, line) => ((line + 0.5) / 16 - 0.5) * breadth).filter((aside) => {
    const [before, start, end, after] = [-pitch[along] / 2, -0.38 * length, 0.38 * length, pitch[along] / 2].map(
      (ahead) => colourAt(pixels, place.x + (along === "x" ? ahead : aside), place.y + (along === "x" ? aside : ahead)),
    );
    const fill = start ?? end;
    if (!fill || !isSameColour(fill, end ?? fill) || contrast(fill, background) < 2 * NOISE) return false;
    return [before, after].every((gap) => !gap || contrast(gap, background) < contrast(fill, background) / 2);
  });
  if (lines.length >= 2) return true;
  const cell = readCell(pixels, place);
  // Beside a board, a letter on the bare page is a label.
  return isLegible(cell) && cell.isCentred && (along === "x" || !isSameColour(cell.fill, background));
}

/** Extends a grid of whole rectangles by every row and column of which enough shows. */
function extend(seed: readonly Boxes[], rectangles: Boxes, pixels: Pixels): Lattice {
  const [width, height] = [median(seed.flat().map((box) => box.width)), median(seed.flat().map((box) => box.height))];
  const xs = (seed[0] ?? []).map((_, column) => median(seed.map((row) => (row[column] as CentredBox).x)));
  const ys = seed.map((row) => median(row.map(({ y }) => y)));
  const pitch = { x: spacing(xs), y: ys.length > 1 ? spacing(ys) : height + spacing(xs) - width };
  const background = medianColour(
    ys.flatMap((y) => xs.slice(1).map((x) => colourAt(pixels, x - pitch.x / 2, y) as Rgb)),
  );

  const rowAt = (y: number): Boxes => xs.map((x) => ({ x, y, width, height }));
  const columnAt = (x: number): Boxes => ys.map((y) => ({ x, y, width, height }));
  const tilesOf = (places: Boxes): Boxes => places.flatMap((place) => tileAt(place, rectangles) ?? []);
  const shown = (places: Boxes, along: "x" | "y"): number =>
    places.filter((place) => showsTile(pixels, place, along, { background, pitch })).length;

  const nextColumn = (last: number, side: number): number | null => {
    const x = last + side * pitch.x;
    if (2 * tilesOf(columnAt(x)).length > ys.length) return x;
    const count = shown(columnAt(x), "y");
    return count > 0 && 2 * count > shown(columnAt(last), "y") ? x : null;
  };
  const nextRow = (last: number, side: number): number | null => {
    const y = last + side * pitch.y;
    const found = tilesOf(rowAt(y)).map((tile) => tile.y);
    if (2 * found.length <= xs.length) return shown(rowAt(y), "x") >= xs.length - 1 ? y : null;
    // On some sites the rows are not evenly spaced.
    return Math.max(...found) - Math.min(...found) < 0.06 * height && near(median(found), y, height / 4)
      ? median(found)
      : y;
  };
  const grow = (places: number[], next: typeof nextRow): boolean => {
    const [before, after] = [next(places[0] as number, -1), next(places.at(-1) as number, 1)];
    if (before !== null) places.unshift(before);
    if (after !== null) places.push(after);
    return before !== null || after !== null;
  };
  while (Math.max(xs.length, ys.length) < MOST_LINES && (grow(xs, nextColumn) || grow(ys, nextRow)));
  return { rows: ys.map((y) => rowAt(y).map((place) => tileAt(place, rectangles) ?? place)), background, pitch };
}

/** The grids that a picture's rectangles make, the largest first. */
export function findLattices(pixels: Pixels, rectangles: Boxes): Lattice[] {
  const seeds = findGrids(rectangles.filter(isSquarish)).map(({ rows }) => rows);
  const lattices: Lattice[] = [];
  for (const seed of seeds.sort((a, b) => areaOfTiles(b) - areaOfTiles(a)).slice(0, MOST_LATTICES)) {
    const { x, y } = seed.flat()[0] as CentredBox;
    const holdsSeed = (box: CentredBox): boolean => near(box.x, x, box.width / 2) && near(box.y, y, box.height / 2);
    if (!lattices.some(({ rows }) => rows.flat().some(holdsSeed))) lattices.push(extend(seed, rectangles, pixels));
  }
  return lattices.sort((a, b) => areaOfTiles(b.rows) - areaOfTiles(a.rows));
}
