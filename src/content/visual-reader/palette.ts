import { type Colour, distance, type HueFamily, hueFamilyOf } from "../../tiles/colour.ts";
import type { ClueSign, Tile } from "./tile.ts";

/** What each family of colours on a board means. */
export type Palette = ReadonlyMap<HueFamily, ClueSign>;

const USUAL: Palette = new Map([
  ["green", "g"],
  ["yellow", "y"],
  ["grey", "b"],
]);

/** The original game's high-contrast colours, which its copies keep. */
const HIGH_CONTRAST: readonly (readonly [Colour, ClueSign])[] = [
  [[0.961, 0.475, 0.227, 1], "g"],
  [[0.522, 0.753, 0.976, 1], "y"],
];
const SAME_PAINT = 0.01;

/** Two shades of one family that are further apart than this could be two different clues. */
const WIDEST_SHADE = 0.08;

/** The meaning of an unusual colour, where the other colours on the board leave no doubt. */
function byCompany(family: HueFamily, families: ReadonlySet<HueFamily>): ClueSign | null {
  const has = (other: HueFamily): boolean => families.has(other);
  if (has("orange") && has("blue") && !has("green") && !has("yellow")) {
    if (family === "orange") return "g";
    if (family === "blue") return "y";
  }
  if (has("green") && has("yellow")) return "b";
  if (family === "red") return has("green") || has("yellow") ? "b" : null;
  return has("green") && (has("grey") || family === "orange") ? "y" : null;
}

function meaning(
  family: HueFamily,
  tiles: readonly Tile[],
  families: ReadonlySet<HueFamily>,
  known: Palette,
): ClueSign | null {
  const { fill } = tiles[0] as Tile;
  if (family !== "grey" && tiles.some((tile) => distance(tile.fill, fill) > WIDEST_SHADE)) return null;
  const [name, otherName] = new Set(tiles.flatMap(({ named }) => named ?? []));
  const usual = USUAL.get(family);
  if (otherName || (usual && name && name !== usual)) return null;
  return (
    usual ??
    name ??
    byCompany(family, families) ??
    HIGH_CONTRAST.find(([colour]) => distance(colour, fill) < SAME_PAINT)?.[1] ??
    known.get(family) ??
    null
  );
}

/**
 * Works out what the colours of played tiles mean, or gives null when that is in doubt. Orange alone is such a case:
 * it marks the right place in high contrast, and the wrong place on some sites. `known` is from earlier in the game.
 */
export function readPalette(tiles: readonly Tile[], known: Palette): Palette | null {
  const families = new Set(tiles.map(({ fill }) => hueFamilyOf(fill)));
  const palette = new Map<HueFamily, ClueSign>();
  for (const family of families) {
    const own = tiles.filter(({ fill }) => hueFamilyOf(fill) === family);
    const clue = meaning(family, own, families, known);
    if (!clue || [...palette.values()].includes(clue)) return null;
    palette.set(family, clue);
  }
  return palette;
}
