import { alike, CLEAR, type Colour, over } from "../../tiles/colour.ts";
import type { CentredBox } from "../../tiles/grids.ts";
import type { Layer } from "./layers.ts";
import type { Tile } from "./tile.ts";

/** A layer of at least this share of the tile's width and height is its fill. A smaller one is a mark on it. */
const COVERS = 0.55;

/** Below the first, a layer is out of sight. Below the second, it is in mid-turn. */
const EDGE_ON = 0.05;
const SQUARE_ON = 0.9;

/** Spaces, and the signs that stand in for a letter in an empty tile. */
const FILLER = /[\s\p{Cf}\u2800_·•.|–—-]/gu;

/** What a stack of layers looks like on the page's `backdrop`. `spacing` is the distance to the next tile. */
export function flatten(
  layers: readonly Layer[],
  box: CentredBox,
  spacing: number,
  backdrop: Colour,
): Omit<Tile, "named"> {
  let fill = backdrop;
  let widest = 0;
  let obscure = false;
  let trim: Colour[] = [];
  let written: { text: string; layer: Layer }[] = [];
  for (const layer of layers) {
    const { width, height, opacity, backgrounds, edges } = layer;
    const text = layer.text.normalize("NFKC").replace(FILLER, "").toLowerCase();
    if (text !== "") written.push({ text, layer });
    if (layer.facing < EDGE_ON || width * height === 0) continue;
    const covers = width >= COVERS * box.width && height >= COVERS * box.height;
    if (covers && backgrounds.some((colour) => colour[3] * opacity > 0.95)) [written, trim] = [[], []];
    const before = fill;
    if (covers) fill = backgrounds.reduce((under, colour) => over(colour, under, opacity), fill);
    const marks = [...edges, ...(covers ? [] : backgrounds)].map((colour) => over(colour, fill, opacity));
    trim.push(...marks);
    if (covers) obscure ||= layer.picture;
    if (width >= COVERS * box.width && [fill, ...marks].some((colour) => !alike(colour, before))) {
      widest = Math.max(widest, width);
    }
  }

  const inkOf = (layer: Layer | undefined): Colour => over(layer?.ink ?? CLEAR, fill, layer?.opacity);
  const legible = written.filter(({ layer }) => !alike(inkOf(layer), fill));
  const upright = legible.filter(({ layer }) => layer.facing >= SQUARE_ON);
  const shown = upright.length > 0 ? upright : legible;
  // Both faces of a tile may carry its letter, and a tick or a star beside it may repeat its clue.
  const text = [...new Set(shown.map((each) => each.text))].join("").replace(/^\p{S}*(\p{L})\p{S}*$/u, "$1");
  return {
    text,
    fill,
    ink: inkOf(shown.at(-1)?.layer ?? layers.at(-1)),
    trim: trim.filter((colour) => !alike(colour, fill)),
    gap: widest > 0 ? spacing - widest : Number.POSITIVE_INFINITY,
    turned: upright.length === 0 && legible.length > 0,
    // In a tile with no text, even a small picture may be its letter.
    obscure: obscure || (text === "" && layers.some(({ picture }) => picture)),
  };
}
