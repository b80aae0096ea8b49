// Whether the player can see a tile. One that they cannot may be a spoiler, such as a solved board under a blur.
import type { CentredBox } from "../../tiles/grids.ts";
import { backgroundsOf } from "./css.ts";
import { ancestorsOf } from "./tree.ts";

/** A letter cannot be read through a blur of this many pixels, or through a paint of this alpha. */
const LEAST_BLUR = 2;
const OPAQUE = 0.85;

const blurs = (filter: string): boolean => Number(/blur\(([\d.]+)/.exec(filter)?.[1]) >= LEAST_BLUR;

function hidesWhatIsBelow(element: Element, pseudo: string | null): boolean {
  const style = getComputedStyle(element, pseudo);
  if (pseudo && (/^(none|normal)$/.test(style.content) || style.position === "static")) return false;
  const isPicture = (!pseudo && element.matches("img, video")) || style.backgroundImage.includes("url(");
  const alpha = Math.max(Number(isPicture), ...backgroundsOf(style).map((colour) => colour[3]));
  const opacity = ancestorsOf(element).reduce(
    (all, each) => all * Number(getComputedStyle(each).opacity),
    Number(style.opacity),
  );
  return alpha * opacity >= OPAQUE || (opacity >= OPAQUE && blurs(style.backdropFilter));
}

/** A hit test passes through a cover that takes no clicks, so such a one is known by its place in the document. */
function liesOver(cover: Element, tile: Element, x: number, y: number): boolean {
  const { left, right, top, bottom } = cover.getBoundingClientRect();
  if (cover.ownerDocument !== tile.ownerDocument || x < left || x > right || y < top || y > bottom) return false;
  const { pointerEvents, position, zIndex } = getComputedStyle(cover);
  const isLater = (tile.compareDocumentPosition(cover) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
  const isAbove = Number(zIndex) > 0 || (isLater && !(Number(zIndex) < 0));
  return (
    pointerEvents === "none" &&
    /absolute|fixed/.test(position) &&
    isAbove &&
    cover.checkVisibility({ checkVisibilityCSS: true })
  );
}

function isInSight(tile: HTMLElement, panels: readonly Element[]): boolean {
  const { left, top, width, height } = tile.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const ancestors = ancestorsOf(tile);
  const stack = (tile.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
  if (tile.ownerDocument.elementFromPoint(x, y) === null) return false;
  if ([tile, ...ancestors].some((element) => blurs(getComputedStyle(element).filter))) return false;

  const own = stack.findIndex((element) => tile.contains(element));
  const depth = own >= 0 ? own : stack.findIndex((element) => ancestors.includes(element));
  const above = [...stack.slice(0, Math.max(0, depth)), ...panels.filter((panel) => liesOver(panel, tile, x, y))];
  // An ancestor that is above the tile is there by a pseudo-element.
  return !above.some((element) =>
    (ancestors.includes(element) ? ["::before", "::after"] : [null]).some((part) => hidesWhatIsBelow(element, part)),
  );
}

/** The first tiles of the grids that have been in sight. Such a board stays read when a dialog opens over it. */
const seen = new WeakSet<Element>();

/** Whether most of these tiles have never been in sight. `panels` are the elements large enough to cover them. */
export function isOutOfSight(
  tiles: readonly (CentredBox & { element: HTMLElement })[],
  panels: readonly Element[],
): boolean {
  const first = tiles[0]?.element;
  if (!first || seen.has(first)) return false;
  const inWindow = tiles.filter(({ x, y }) => x >= 0 && y >= 0 && x < innerWidth && y < innerHeight);
  if (2 * inWindow.filter(({ element }) => isInSight(element, panels)).length > tiles.length) seen.add(first);
  return !seen.has(first);
}

/** Whether the element has been moved out of sight, where no scrolling reaches it. */
export function isPutAway(element: HTMLElement): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { scrollX = 0, scrollY = 0, innerWidth = 0, innerHeight = 0 } = element.ownerDocument.defaultView ?? {};
  for (const ancestor of ancestorsOf(element)) {
    const { overflow, position } = getComputedStyle(ancestor);
    if (/auto|scroll/.test(overflow)) return false;
    const frame = ancestor.getBoundingClientRect();
    const outside = right <= frame.left || left >= frame.right || bottom <= frame.top || top >= frame.bottom;
    if (overflow !== "visible" && outside && !ancestor.matches("html, body")) return true;
    if (position === "fixed") return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
  }
  return right + scrollX <= 0 || bottom + scrollY <= 0;
}
