import { findTiles } from "../page/index.ts";
import { DIALOG } from "../page/markup.ts";
import { ancestorsOf, walk } from "../visual-reader/tree.ts";
import type { Rect } from "./placement.ts";

/** Fewer single letters than this outside the board are not a keyboard. */
const FEWEST_KEYS = 24;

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
  const keys: Element[] = [];
  walk(tile.ownerDocument.body, (element) => {
    const isLetter = element.childElementCount === 0 && /^\s*[a-z]\s*$/i.test(element.textContent ?? "");
    if (!isLetter || element.closest(DIALOG) || !element.checkVisibility()) return;
    // In a low window the keys may be beside the board, or overlap it.
    if (![element, ...ancestorsOf(element)].some((each) => tiles.includes(each))) keys.push(element);
  });
  // The element around the letters has Enter and Backspace in it too. A stray letter, as in a logo, is not in it.
  const holdsKeys = (element: Element): boolean => keys.filter((key) => element.contains(key)).length >= FEWEST_KEYS;
  const middle = keys[keys.length >> 1];
  const keyboard = middle && ancestorsOf(middle).find((each) => hasBox(each) && holdsKeys(each));
  const ownKeys = keys.filter((key) => keyboard?.contains(key));
  const parts = [...tiles, ...(keyboard && !keyboard.contains(tile) ? [keyboard, ...ownKeys] : ownKeys)];
  const holder = holderOf(parts);
  return holder && holder !== document.documentElement ? { parts, holder } : null;
}

export function boxAround(elements: readonly Element[]): Rect {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return { left, top, width: right - left, height: bottom - top };
}

const hasBox = (element: Element): boolean => !/^(inline|contents)$/.test(getComputedStyle(element).display);

/** The nearest common ancestor that has a box of its own, without which it could not be moved. */
function holderOf(elements: readonly Element[]): HTMLElement | null {
  const [first = [], ...others] = elements.map(ancestorsOf);
  const holds = (ancestor: Element): boolean => others.every((chain) => chain.includes(ancestor)) && hasBox(ancestor);
  return (first.find(holds) as HTMLElement | undefined) ?? null;
}
