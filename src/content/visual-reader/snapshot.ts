import { WORD_LENGTHS } from "../../game/variant.ts";
import { type Colour, over } from "../../tiles/colour.ts";
import { type CentredBox, coincide, findGrids, type Grid } from "../../tiles/grids.ts";
import { isLetterGrid, type TileGrid } from "./choose.ts";
import { backgroundsOf } from "./css.ts";
import { flatten } from "./flatten.ts";
import type { PageSnapshot } from "./interpret.ts";
import { layersOf } from "./layers.ts";
import type { Root } from "./motion.ts";
import { clueNamedIn, type KeyStyles, type Tile } from "./tile.ts";
import { ancestorsOf, walk } from "./tree.ts";
import { isOutOfSight, isPutAway } from "./visibility.ts";

interface Cell extends CentredBox {
  readonly element: HTMLElement;
}

export interface PageGrid extends TileGrid {
  readonly elements: readonly HTMLElement[];
}

export interface DomSnapshot extends PageSnapshot<PageGrid> {
  /** The documents and shadow roots, each of which must be watched by itself. */
  readonly roots: readonly Root[];
}

/** The sides of a tile or a key, in pixels. */
const SMALLEST = 14;
const LARGEST = 240;
const MOST_OBLONG = 3;
const MOST_TILES = 400;
const FEWEST_KEYS = 24;
const DIALOG = 'dialog, [role="dialog"], [role="alertdialog"], [aria-modal="true"]';

function cellOf(element: HTMLElement, origin: DOMPoint): Cell | null {
  const { offsetWidth: width, offsetHeight: height } = element;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (short < SMALLEST || long > LARGEST || long > MOST_OBLONG * short) return null;
  if (!element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return null;
  const rect = element.getBoundingClientRect();
  return { element, width, height, x: origin.x + rect.x + rect.width / 2, y: origin.y + rect.y + rect.height / 2 };
}

function backdropOf(element: HTMLElement): Colour {
  const styles = ancestorsOf(element).map((ancestor) => getComputedStyle(ancestor));
  const scheme = styles.at(-1)?.colorScheme ?? "";
  const dark = /dark/.test(scheme) && (!/light/.test(scheme) || matchMedia("(prefers-color-scheme: dark)").matches);
  const paper: Colour = dark ? [0.07, 0.07, 0.07, 1] : [1, 1, 1, 1];
  return styles
    .reverse()
    .flatMap(backgroundsOf)
    .reduce((under, colour) => over(colour, under), paper);
}

function tileOf(cell: Cell, cells: readonly Cell[], spacing: number, backdrop: Colour): Tile {
  // A tile's two faces may be siblings with no box around them.
  const faces = cells.filter((other) => other.element.parentNode === cell.element.parentNode && coincide(cell, other));
  const elements = faces.map(({ element }) => element);
  const values: string[] = [];
  walk(cell.element, ({ attributes }) => values.push(...[...attributes].map(({ value }) => value)));
  return { ...flatten(layersOf(elements), cell, spacing, backdrop), named: clueNamedIn(values.join(" ")) };
}

function describe({ rows, ragged }: Grid<Cell>, cells: readonly Cell[], panels: readonly Element[]): PageGrid[] {
  const own = rows.flat();
  const [first, second] = own as [Cell, Cell];
  const elements = own.map(({ element }) => element);
  if (own.length > MOST_TILES || elements.every(isPutAway)) return [];
  const backdrop = backdropOf(first.element);
  // Layout sizes ignore a transform that scales the whole board, so the spacing is measured without it too.
  const spacing = Math.max(first.width, second.element.offsetLeft - first.element.offsetLeft, second.x - first.x);
  // Most grids on most pages are tables or cards, which their first box gives away.
  if (tileOf(first, cells, spacing, backdrop).text.length > 1) return [];
  const lines = rows.map((row) => row.map((cell) => tileOf(cell, cells, spacing, backdrop)));
  const inDialog = ancestorsOf(first.element).some((ancestor) => ancestor.matches(DIALOG));
  const lettered = own.slice(0, lines.flat().filter(({ text }) => text !== "").length);
  const tileArea = first.width * first.height;
  return [
    {
      lines,
      ragged,
      inDialog,
      elements,
      backdrop,
      tileArea,
      isOutOfSight: () => isOutOfSight(lettered.length > 0 ? lettered : own, panels),
    },
  ];
}

/** A keyboard is nearly the whole alphabet on boxes of one height, none of which is among the `tiles`. */
function findKeyboard(cells: readonly Cell[], tiles: ReadonlySet<Element>): KeyStyles {
  const byHeight = new Map<number, Map<string, Cell>>();
  for (const cell of cells) {
    const letter = (cell.element.textContent ?? "").trim().toLowerCase();
    if (!/^[a-z]$/.test(letter) || [cell.element, ...ancestorsOf(cell.element)].some((each) => tiles.has(each)))
      continue;
    const keys = byHeight.get(cell.height) ?? new Map<string, Cell>();
    if (!keys.has(letter)) byHeight.set(cell.height, keys.set(letter, cell));
  }
  const [keys = []] = [...byHeight].filter(([, { size }]) => size >= FEWEST_KEYS).map(([, found]) => found);
  return new Map([...keys].map(([letter, key]) => [letter, tileOf(key, [key], key.width, backdropOf(key.element))]));
}

export function takeSnapshot(): DomSnapshot {
  const cells: Cell[] = [];
  const panels: Element[] = [];
  const roots = new Set<Root>();
  const fields: Element[] = [];
  walk(document.documentElement, (element, origin) => {
    roots.add(element.shadowRoot ?? element.ownerDocument);
    if (element.localName === "input") fields.push(element);
    const cell = cellOf(element, origin);
    if (cell) cells.push(cell);
    else if (element.offsetWidth > LARGEST) panels.push(element);
  });
  const grids = findGrids(cells).flatMap((grid) => describe(grid, cells, panels));
  const tiles = new Set<Element>(grids.filter(isLetterGrid).flatMap(({ elements }) => elements));
  const fieldLengths = WORD_LENGTHS.filter((length) =>
    fields.some((field) => field.matches(`[maxlength="${length}"], [pattern*="{${length}"]`)),
  );
  return { grids, keyboard: findKeyboard(cells, tiles), fieldLengths, roots: [...roots] };
}
