import { alike, type Colour } from "../../tiles/colour.ts";

/** A clue in the board notation: green, yellow or grey. */
export type ClueSign = "g" | "y" | "b";

/** How a tile or a key is painted. Every colour is opaque, as it shows on the page. */
export interface TileStyle {
  readonly fill: Colour;
  /** The letter's colour. An empty tile has the colour that a letter would get. */
  readonly ink: Colour;
  /** The colours of its borders, shadows and small marks. */
  readonly trim: readonly Colour[];
}

/** What a player sees of one box on the page. */
export interface Tile extends TileStyle {
  /** Its visible text in lower case, without spaces. */
  readonly text: string;
  /** The pixels between what it draws and the next tile. Infinite when it draws no box. */
  readonly gap: number;
  /** Whether it is part of the way through a flip. */
  readonly turned: boolean;
  /** Whether it shows a picture or a colour filter, so that its true colour is not known. */
  readonly obscure: boolean;
  /** The clue that its attributes name, such as "correct". It only settles or vetoes what the colours suggest. */
  readonly named: ClueSign | null;
}

export type TileRow = readonly Tile[];

/** The keys of an on-screen keyboard, by letter. Empty when the page has none. */
export type KeyStyles = ReadonlyMap<string, TileStyle>;

export function sameStyle(a: TileStyle, b: TileStyle): boolean {
  const within = (some: TileStyle, all: TileStyle): boolean =>
    some.trim.every((colour) => all.trim.some((other) => alike(colour, other)));
  return alike(a.fill, b.fill) && alike(a.ink, b.ink) && within(a, b) && within(b, a);
}

export function lettersOn(line: TileRow): string {
  return line.map(({ text }) => text).join("");
}

const NAMES: readonly (readonly [ClueSign, RegExp])[] = [
  ["g", /\b(correct|exact)\b/],
  ["y", /\b(present|elsewhere|misplaced|close|almost|partial|wrong (spot|place|position|location))\b/],
  ["b", /\b(absent|missing)\b/],
];

/** The clue that class names and labels speak of. Null when they speak of none, or of several. */
export function clueNamedIn(attributes: string): ClueSign | null {
  const words = attributes
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ");
  const [only, another] = NAMES.filter(([, pattern]) => pattern.test(words));
  return only && !another ? only[0] : null;
}
