/** A box on a page or in a picture, by its centre and its size in the layout, which a flip or a pop leaves alone. */
export interface CentredBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Equal boxes in evenly spaced rows and columns. */
export interface Grid<T extends CentredBox> {
  readonly rows: readonly (readonly T[])[];
  /** True when like boxes adjoin the grid without fitting into it, so that it may be only part of a board. */
  readonly ragged: boolean;
}

/** The fewest boxes in a row of any word game. */
const FEWEST_COLUMNS = 3;

// Tolerances and gaps are fractions of a box's size.
const SIZE_TOLERANCE = 0.12;
const STRAY_SIZE_TOLERANCE = 0.3;
const ALIGNMENT_TOLERANCE = 0.15;

/** How boxes may be spaced along a row or down a column. */
interface Spacing {
  readonly widestGap: number;
  readonly tolerance: number;
}

const ACROSS: Spacing = { widestGap: 1.1, tolerance: 0.1 };
/** Rows with letters are often a little taller than empty ones. */
const DOWN: Spacing = { widestGap: 0.7, tolerance: 0.2 };

const near = (a: number, b: number, tolerance: number): boolean => Math.abs(a - b) <= tolerance;
const first = <T>(items: readonly T[]): T => items[0] as T;
const last = <T>(items: readonly T[]): T => items.at(-1) as T;

function sameSize(a: CentredBox, b: CentredBox, tolerance = SIZE_TOLERANCE): boolean {
  return near(a.width, b.width, a.width * tolerance) && near(a.height, b.height, a.height * tolerance);
}

/** Whether two boxes are the same place, as a tile's wrappers and its two faces are. */
export function coincide(a: CentredBox, b: CentredBox): boolean {
  return sameSize(a, b) && near(a.x, b.x, a.width / 4) && near(a.y, b.y, a.height / 4);
}

/** Puts each item into the latest group that accepts it, or else into a new group. */
function gather<T>(items: readonly T[], accepts: (group: readonly T[], item: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.findLast((each) => accepts(each, item));
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Whether `next` carries on a series of positions, close behind the last and at the same spacing. */
function continues(series: readonly number[], next: number, size: number, { widestGap, tolerance }: Spacing): boolean {
  const step = next - last(series);
  if (step < size / 2 || step > size * (1 + widestGap)) return false;
  return series.length < 2 || near(step, (series[1] as number) - first(series), 1 + size * tolerance);
}

/** Rows of equal, evenly spaced boxes, from the top down. Of boxes that coincide, the earliest stands for all. */
function findRuns<T extends CentredBox>(boxes: readonly T[]): T[][] {
  const lines = gather(
    boxes,
    (line, box) => near(first(line).y, box.y, box.height * ALIGNMENT_TOLERANCE) && sameSize(first(line), box),
  );
  const follows = (run: readonly CentredBox[], { x, width }: CentredBox): boolean =>
    continues(
      run.slice(-2).map((box) => box.x),
      x,
      width,
      ACROSS,
    );
  return lines
    .map((line) => gather(line, (twins, box) => coincide(first(twins), box)).map(first))
    .flatMap((places) =>
      gather(
        places.sort((a, b) => a.x - b.x),
        follows,
      ),
    )
    .sort((a, b) => first(a).y - first(b).y);
}

export function inSameColumns(row: readonly CentredBox[], run: readonly CentredBox[]): boolean {
  return (
    row.length === run.length &&
    sameSize(first(row), first(run)) &&
    run.every(({ x, width }, column) => near(x, (row[column] as CentredBox).x, width * ALIGNMENT_TOLERANCE))
  );
}

function fitsBelow(rows: readonly (readonly CentredBox[])[], run: readonly CentredBox[]): boolean {
  const { y, height } = first(run);
  const above = rows.slice(-2).map((row) => first(row).y);
  return continues(above, y, height, DOWN) && inSameColumns(last(rows), run);
}

function outline(rows: readonly (readonly CentredBox[])[]): CentredBox {
  const [start, end] = [first(first(rows)), last(last(rows))];
  const [x, y] = [(start.x + end.x) / 2, (start.y + end.y) / 2];
  return { x, y, width: end.x - start.x + start.width, height: end.y - start.y + start.height };
}

const holds = (area: CentredBox, { x, y }: CentredBox): boolean =>
  near(area.x, x, area.width / 2) && near(area.y, y, area.height / 2);

/** Whether a run near the grid could be one of its rows: a broken or displaced one, or one beyond a row's space. */
function isRagged(rows: readonly (readonly CentredBox[])[], runs: readonly (readonly CentredBox[])[]): boolean {
  const tile = first(first(rows));
  const area = outline(rows);
  const within = (tiles: number): ((box: CentredBox) => boolean) => {
    const around = { ...area, width: area.width + tile.width, height: area.height + 2 * tiles * tile.height };
    return (box) => holds(around, box) && !holds(area, box);
  };
  const [adjoins, isNear] = [within(1), within(2.2)];
  // A much longer run is the top row of a keyboard.
  const couldBeRow = ({ length }: readonly CentredBox[]): boolean => length >= 2 && length <= first(rows).length + 1;
  return runs.some(
    (run) =>
      (couldBeRow(run) && run.every(adjoins) && sameSize(tile, first(run), STRAY_SIZE_TOLERANCE)) ||
      (isNear(first(run)) && inSameColumns(first(rows), run)),
  );
}

/** Finds the grids among boxes. Where grids overlap, as tiles and their letters do, the fullest is kept. */
export function findGrids<T extends CentredBox>(boxes: readonly T[]): Grid<T>[] {
  const runs = findRuns(boxes);
  const count = (rows: T[][]): number => rows.length * first(rows).length;
  const stacks = gather(
    runs.filter((run) => run.length >= FEWEST_COLUMNS),
    fitsBelow,
  ).sort((a, b) => count(b) - count(a) || first(first(b)).width - first(first(a)).width);
  const outlined = stacks.map((rows) => ({ rows, area: outline(rows) }));
  return gather(outlined, (nested, { area }) => holds(first(nested).area, area))
    .map((nested) => first(nested).rows)
    .map((rows) => ({ rows, ragged: isRagged(rows, runs) }));
}
