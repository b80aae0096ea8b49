import { findTiles } from "../page/index.ts";
import { ancestorsOf, walk } from "../visual-reader/tree.ts";
import type { Rect } from "./placement.ts";

/** Fewer single letters than this below the board are not a keyboard. */
const FEWEST_KEYS = 20;

/** The part of the page that the overlay must not cover. */
export interface PlayArea {
  /** The tiles and the keyboard. */
  readonly parts: readonly Element[];
  /** The smallest element that has them all in it. */
  readonly holder: HTMLElement;
}

/** Takes the tiles from the page's reader, and finds the keyboard by its letters, so it relies on no markup. */
export function findPlayArea(): PlayArea | null {
  const tiles = findTiles();
  const [tile] = tiles;
  if (!tile) return null;
  const board = boxAround(tiles);
  const keys: Element[] = [];
  walk(tile.ownerDocument.body, (element) => {
    const isLetter = element.childElementCount === 0 && /^\s*[a-z]\s*$/i.test(element.textContent ?? "");
    if (isLetter && element.getBoundingClientRect().top >= board.top + board.height) keys.push(element);
  });
  // The element around the letters has Enter and Backspace in it too.
  const keyboard = keys.length >= FEWEST_KEYS ? holderOf(keys) : null;
  const parts = [...tiles, ...(keyboard && !keyboard.contains(tile) ? [keyboard] : keyboard ? keys : [])];
  const holder = holderOf(parts);
  return holder && holder !== document.documentElement ? { parts, holder } : null;
}

export function boxAround(elements: readonly Element[]): Rect {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return { left, top, width: right - left, height: bottom - top };
}

/** The nearest common ancestor that has a box of its own, without which it could not be moved. */
function holderOf(elements: readonly Element[]): HTMLElement | null {
  const [first = [], ...others] = elements.map(ancestorsOf);
  const holds = (ancestor: Element): boolean =>
    others.every((chain) => chain.includes(ancestor)) &&
    !/^(inline|contents)$/.test(getComputedStyle(ancestor).display);
  return (first.find(holds) as HTMLElement | undefined) ?? null;
}
