import { type Colour, distance, type HueFamily, hueFamilyOf } from "../tiles/colour.ts";
import { type Cell, hasLetter } from "./cell.ts";
import { contrast, isSameColour, medianColour, NOISE, type Rgb } from "./pixels.ts";

/** One sign of the board's notation, a letter or a colour, and whether the picture leaves no doubt of it. */
export interface ReadSign {
  readonly sign: string;
  readonly sure: boolean;
}

/** The game's high-contrast colours, and how far a screen's colour profile may shift them. */
const HIGH_CONTRAST: Readonly<Partial<Record<HueFamily, Rgb>>> = { orange: [245, 121, 58], blue: [133, 192, 249] };
const PROFILE_SHIFT = 0.06;

const toColour = ([red, green, blue]: Rgb): Colour => [red / 255, green / 255, blue / 255, 1];

export const hueOfFill = (fill: Rgb): HueFamily => hueFamilyOf(toColour(fill));

/** What a colour means in the company of the board's others. Orange alone could be either clue, and so could blue. */
function meaningOf(fill: Rgb, families: ReadonlySet<HueFamily>): ReadSign {
  const family = hueOfFill(fill);
  const has = (...others: HueFamily[]): boolean => others.every((other) => families.has(other));
  if (family === "grey") return { sign: "b", sure: true };
  if (family === "green") return { sign: "g", sure: true };
  if (family === "yellow") return { sign: "y", sure: true };
  if (has("green", "yellow")) return { sign: "b", sure: !has("grey") && families.size === 3 };
  if (family === "red" && !has("blue")) return { sign: "b", sure: !has("grey") && (has("green") || has("yellow")) };
  if (has("green")) return { sign: "y", sure: family === "orange" };
  const usual = HIGH_CONTRAST[family];
  const isUsual = usual !== undefined && distance(toColour(usual), toColour(fill)) < PROFILE_SHIFT;
  return { sign: family === "blue" ? "y" : "g", sure: !has("yellow") && (isUsual || has("orange", "blue")) };
}

/** The middle colour of each family among these. */
function paletteOf(colours: readonly Rgb[]): Rgb[] {
  const hues = colours.map(hueOfFill);
  return [...new Set(hues)].map((hue) => medianColour(colours.filter((_, at) => hues[at] === hue)));
}

/** What still shows of a hidden tile is in one of the board's colours, or in a clue's. A message over it is grey. */
function likeliestFill({ fill, samples }: Cell, palette: readonly Rgb[]): Rgb {
  const options = [...palette, ...paletteOf(samples).filter((colour) => hueOfFill(colour) !== "grey")];
  const counts = options.map((option) => samples.filter((colour) => isSameColour(colour, option)).length);
  return options[counts.indexOf(Math.max(1, ...counts))] ?? fill;
}

/** Gives the reader of the colours of these played tiles. */
export function clueReader(played: readonly Cell[]): (cell: Cell) => ReadSign {
  const palette = paletteOf(played.filter(hasLetter).map(({ fill }) => fill));
  const families = new Set(palette.map(hueOfFill));
  return (cell) => {
    if (!hasLetter(cell)) return { sign: meaningOf(likeliestFill(cell, palette), families).sign, sure: false };
    const { sign, sure } = meaningOf(cell.fill, families);
    const usual = palette.find((colour) => hueOfFill(colour) === hueOfFill(cell.fill)) as Rgb;
    return { sign, sure: sure && contrast(usual, cell.fill) < 1.5 * NOISE };
  };
}
