import type { Colour } from "../../tiles/colour.ts";
import { backgroundsOf, edgesOf, generatedText, isClippedAway, parseColour, transformOf } from "./css.ts";
import { childrenOf, isElement, isHtml, isText } from "./tree.ts";

/** What one element or pseudo-element draws. */
export interface Layer {
  /** Its size in the layout, before any transform. */
  readonly width: number;
  readonly height: number;
  readonly opacity: number;
  /** 1 when it faces the player squarely, and 0 when it is edge-on or shrunk to nothing. */
  readonly facing: number;
  readonly backgrounds: readonly Colour[];
  readonly edges: readonly Colour[];
  readonly picture: boolean;
  readonly text: string;
  readonly ink: Colour;
}

/** What an element takes over from its ancestors inside the tile. */
interface Inherited {
  readonly opacity: number;
  readonly transform: DOMMatrix;
  /** The part of `transform` that decides which side shows: a parent passes it on only with `preserve-3d`. */
  readonly space: DOMMatrix;
  readonly tile: DOMRect;
}

interface Part {
  readonly layers: readonly Layer[];
  /** Its place in the paint order among its siblings. */
  readonly level: number;
}

const PICTURES = new Set(["img", "canvas", "video", "svg"]);
const SMALLEST_FONT = 5;

function facingOf({ m11, m22 }: DOMMatrix): number {
  const [less, more] = [Math.abs(m11), Math.abs(m22)].sort((a, b) => a - b) as [number, number];
  return more < 0.05 ? 0 : less / more;
}

function levelOf(style: CSSStyleDeclaration): number {
  const lifted = style.position !== "static" || style.transform !== "none" || style.opacity !== "1";
  return Number.parseInt(style.zIndex, 10) || (lifted ? 0.5 : 0);
}

/** Text can be moved far off the screen to leave it to screen readers. */
function isInside(node: Text, tile: DOMRect): boolean {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  const { left, right, top, bottom } = range.getBoundingClientRect();
  return right >= tile.left && left <= tile.right && bottom >= tile.top && top <= tile.bottom;
}

function ownText(element: HTMLElement, tile: DOMRect): string {
  if (element.localName === "input" || element.localName === "textarea") {
    const { type, value } = element as HTMLInputElement;
    return ["text", "search", "textarea"].includes(type) ? value : "?";
  }
  const texts = childrenOf(element).filter(isText);
  return texts.map((node) => (node.data.trim() !== "" && isInside(node, tile) ? node.data : "")).join("");
}

function partsOf(element: HTMLElement, pseudo: "::before" | "::after" | null, from: Inherited): Part[] {
  const style = getComputedStyle(element, pseudo);
  if (style.display === "none" || (pseudo && /^(none|normal)$/.test(style.content)) || isClippedAway(style)) {
    return [];
  }
  const own = transformOf(style);
  const opacity = from.opacity * Number(style.opacity);
  const [transform, space] = [from.transform.multiply(own), from.space.multiply(own)];
  const deep = style.transformStyle === "preserve-3d";
  const facesAway = style.backfaceVisibility === "hidden" && space.m33 < -0.01;
  if (opacity < 0.05 || (facesAway && !deep)) return [];

  const inherited = { opacity, transform, space: deep ? space : new DOMMatrix(), tile: from.tile };
  const inner =
    pseudo || !isHtml(element)
      ? []
      : [
          ...partsOf(element, "::before", inherited),
          ...childrenOf(element).flatMap((child) => (isElement(child) ? partsOf(child, null, inherited) : [])),
          ...partsOf(element, "::after", inherited),
        ].sort((a, b) => a.level - b.level);
  const level = levelOf(style);
  const below = inner.filter((part) => part.level <= 0).flatMap(({ layers }) => layers);
  const above = inner.filter((part) => part.level > 0);
  // The lifted contents of an element that is not lifted itself take their places among its siblings.
  const stacked = (layers: Layer[]): Part[] =>
    level === 0
      ? [{ layers, level }, ...above]
      : [{ layers: [...layers, ...above.flatMap((part) => part.layers)], level }];
  if (facesAway || style.visibility !== "visible") return stacked(below);

  const size = (name: "width" | "height", offset: number | undefined): number =>
    pseudo || offset === undefined ? Number.parseFloat(style[name]) || 0 : offset;
  const box: Layer = {
    width: size("width", element.offsetWidth),
    height: size("height", element.offsetHeight),
    opacity,
    facing: facingOf(transform),
    backgrounds: backgroundsOf(style),
    edges: edgesOf(style),
    picture:
      (!pseudo && PICTURES.has(element.localName)) ||
      style.backgroundImage.includes("url(") ||
      /grayscale\((?!0\))|hue-rotate\((?!0deg)|invert\((?!0\))/.test(style.filter),
    text: "",
    ink: parseColour(style.color),
  };
  const legible = Number.parseFloat(style.fontSize) >= SMALLEST_FONT;
  const text = !legible ? "" : pseudo ? generatedText(style, element) : ownText(element, from.tile);
  const letters: Layer = { ...box, backgrounds: [], edges: [], picture: false, text };
  return stacked([box, ...below, letters]);
}

/** All that these sibling elements and their contents draw, from the bottom up. Faces turned away are left out. */
export function layersOf(elements: readonly HTMLElement[]): Layer[] {
  const none = new DOMMatrix();
  return elements
    .flatMap((element) =>
      partsOf(element, null, { opacity: 1, transform: none, space: none, tile: element.getBoundingClientRect() }),
    )
    .sort((a, b) => a.level - b.level)
    .flatMap(({ layers }) => layers);
}
