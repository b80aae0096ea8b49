// Reads computed styles into the reader's own terms.
import { average, CLEAR, type Colour } from "../../tiles/colour.ts";

const COLOUR_FUNCTION = /\b(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;

const parsed = new Map<string, Colour>();
let canvas: OffscreenCanvasRenderingContext2D | null = null;

/** A computed colour can be in any colour space, such as oklch(). A canvas converts all that the browser knows. */
export function parseColour(text: string): Colour {
  const known = parsed.get(text);
  if (known) return known;
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return CLEAR;
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = "transparent";
  canvas.fillStyle = text;
  canvas.fillRect(0, 0, 1, 1);
  const { data } = canvas.getImageData(0, 0, 1, 1);
  const channel = (index: number): number => (data[index] ?? 0) / 255;
  const colour: Colour = [channel(0), channel(1), channel(2), channel(3)];
  parsed.set(text, colour);
  return colour;
}

const coloursIn = (value: string): Colour[] => (value.match(COLOUR_FUNCTION) ?? []).map(parseColour);

/** The background colour, then the mean colour of the gradients on top of it. */
export function backgroundsOf(style: CSSStyleDeclaration): Colour[] {
  return [parseColour(style.backgroundColor), average(coloursIn(style.backgroundImage))].filter(
    (colour) => colour[3] > 0,
  );
}

export function edgesOf(style: CSSStyleDeclaration): Colour[] {
  const borders = ["border-top", "border-bottom", "outline"]
    .filter((edge) => style.getPropertyValue(`${edge}-style`) !== "none")
    .filter((edge) => Number.parseFloat(style.getPropertyValue(`${edge}-width`)) > 0)
    .map((edge) => parseColour(style.getPropertyValue(`${edge}-color`)));
  return [...borders, ...coloursIn(style.boxShadow)].filter((colour) => colour[3] > 0);
}

/** The element's `transform`, together with the separate `rotate` and `scale` properties. */
export function transformOf(style: CSSStyleDeclaration): DOMMatrix {
  const matrix = new DOMMatrix();
  if (style.rotate !== "none") {
    const parts = style.rotate.split(" ");
    const angle = Number.parseFloat(parts.pop() ?? "0");
    const axis = parts.length === 3 ? parts.map(Number) : ["x", "y", "z"].map((name) => +(name === (parts[0] ?? "z")));
    matrix.rotateAxisAngleSelf(axis[0], axis[1], axis[2], angle);
  }
  if (style.scale !== "none") {
    const [x, y = x] = style.scale.split(" ").map(Number);
    matrix.scaleSelf(x, y);
  }
  return matrix.multiplySelf(new DOMMatrix(style.transform));
}

/** The text that a pseudo-element shows. A counter, as on a crossword's squares, is given as a digit. */
export function generatedText(style: CSSStyleDeclaration, element: Element): string {
  const parts = style.content.matchAll(/url\("[^"]*"\)|"((?:[^"\\]|\\.)*)"|attr\(([\w-]+)[^)]*\)|(counter)|\/.*/g);
  return [...parts]
    .map(([, text, name, counter]) => text ?? (name ? element.getAttribute(name) : counter && "1"))
    .join("");
}

/** The usual ways to keep text for screen readers only. */
export function isClippedAway(style: CSSStyleDeclaration): boolean {
  const tiny = Number.parseFloat(style.width) <= 1 || Number.parseFloat(style.height) <= 1;
  return (
    (tiny && style.overflow !== "visible") ||
    /^rect\(([01]px,? ?){4}\)$/.test(style.clip) ||
    /^inset\((50|100)%\)$/.test(style.clipPath)
  );
}
