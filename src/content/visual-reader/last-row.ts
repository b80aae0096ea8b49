import { alike, type Colour, distance, hueFamilyOf } from "../../tiles/colour.ts";
import { type KeyStyles, lettersOn, sameStyle, type Tile, type TileRow, type TileStyle } from "./tile.ts";

/** `unconfirmed` is played, but looks the same as a row whose last tiles have yet to take their colours. */
export type RowStage = "typed" | "turning" | "unconfirmed" | "played" | "unknown";

/** What the lowest row with letters is judged against. */
export interface RowContext {
  /** The rows above it, which must have been entered. */
  readonly above: readonly TileRow[];
  /** An empty tile, or the page behind the board when there is none. */
  readonly blank: TileStyle;
  readonly keyboard: KeyStyles;
  /** A tile that was seen in a half-typed row, earlier on this page. */
  readonly typedStyle: TileStyle | null;
}

type Keys = Pick<RowContext, "above" | "keyboard">;

/** A fill this far from an empty tile's is more than the tint that some games give a typed letter. */
const STRONG_CONTRAST = 0.12;

const isGrey = ({ fill }: TileStyle): boolean => hueFamilyOf(fill) === "grey";

/** For each of these letters that no earlier row has, the colour of its key, or null if the key is unmarked. */
function newKeys(tiles: TileRow, line: TileRow, { above, keyboard }: Keys): (Colour | null)[] {
  const earlier = above.map(lettersOn).join("");
  const unused = [...keyboard]
    .filter(([letter]) => !(earlier + lettersOn(line)).includes(letter))
    .map(([, key]) => key);
  if (unused.length === 0) return [];
  return tiles.flatMap(({ text }) => {
    const key = keyboard.get(text);
    if (!key || earlier.includes(text)) return [];
    return [unused.some(({ fill, ink }) => alike(fill, key.fill) && alike(ink, key.ink)) ? null : key.fill];
  });
}

/** Whether the page itself says that these letters are not in the word: by name, or by greying their keys. */
export function ruledOut(tiles: TileRow, line: TileRow, around: Keys): boolean {
  if (tiles.every(({ named }) => named === "b")) return true;
  const keys = newKeys(tiles, line, around);
  return keys.length > 0 && keys.every((fill) => fill !== null && hueFamilyOf(fill) === "grey");
}

/** Tiles of one colour: a typed word, or a played one whose clues are all the same. */
function plainStage(line: TileRow, around: RowContext): RowStage {
  const { above, blank, keyboard, typedStyle } = around;
  const tile = line[0] as Tile;
  const looksTyped = typedStyle !== null && sameStyle(tile, typedStyle);
  const precedents = above.flat().filter(({ fill }) => hueFamilyOf(fill) === hueFamilyOf(tile.fill));
  if (!isGrey(tile) && !alike(tile.fill, blank.fill)) {
    if (looksTyped) return "typed";
    return precedents.length > 0 || tile.named || hueFamilyOf(tile.fill) === "green" ? "played" : "unknown";
  }
  if (ruledOut(line, line, around)) return "played";
  if (looksTyped) return "typed";

  const unmarked = newKeys(line, line, around).includes(null);
  const unfilled = alike(tile.fill, blank.fill);
  if (precedents.length > 0) {
    if (!precedents.some((other) => (unfilled ? sameStyle(other, tile) : alike(other.fill, tile.fill)))) return "typed";
    if (!unfilled || typedStyle) return "played";
    return unmarked ? "typed" : "unknown";
  }
  if (unfilled) {
    const faded = distance(tile.ink, tile.fill) < 0.75 * distance(blank.ink, blank.fill);
    return faded && !unmarked ? "unknown" : "typed";
  }
  if (typedStyle) return "played";
  if (distance(tile.fill, blank.fill) < STRONG_CONTRAST) return unmarked ? "typed" : "unknown";
  // A keyboard with no mark on it speaks against a played row, unless the letters have changed colour too.
  return keyboard.size === 0 || !alike(tile.ink, blank.ink) ? "played" : "unknown";
}

/** Tiles of several colours. They turn from left to right, so only the grey ones at the end are in doubt. */
function mixedStage(line: TileRow, around: RowContext): RowStage {
  const { above, blank, typedStyle } = around;
  const end = line.at(-1) as Tile;
  if (!isGrey(end) && !alike(end.fill, blank.fill)) return "played";
  const turned = line.slice(0, line.findLastIndex(({ fill }) => !alike(fill, end.fill)) + 1);
  const rest = line.slice(turned.length);
  const greys = [...above.flat(), ...turned].filter(isGrey);
  if (greys.some(({ fill }) => !alike(fill, end.fill))) return "turning";
  const mayBeTyped = typedStyle ? sameStyle(end, typedStyle) : alike(end.fill, blank.fill);
  if (!mayBeTyped) return "played";
  // In some games a letter that is not in the word gets no fill.
  return greys.some((grey) => sameStyle(grey, end)) || ruledOut(rest, line, around) ? "unconfirmed" : "turning";
}

/** How far the lowest row with letters has got, when it is full. */
export function stageOf(line: TileRow, around: RowContext): RowStage {
  if (line.some(({ turned }) => turned)) return "turning";
  const { fill } = line[0] as Tile;
  return line.every((tile) => alike(tile.fill, fill)) ? plainStage(line, around) : mixedStage(line, around);
}
