import { isAllGreen } from "../../game/types.ts";
import { alike, type HueFamily, hueFamilyOf } from "../../tiles/colour.ts";
import { type RowStage, ruledOut, stageOf } from "./last-row.ts";
import { type Palette, readPalette } from "./palette.ts";
import { type KeyStyles, lettersOn, type Tile, type TileRow, type TileStyle } from "./tile.ts";

/** What earlier readings of the same page have shown. */
export interface KnownStyles {
  readonly typedStyle: TileStyle | null;
  readonly palette: Palette;
}

export const NO_KNOWN_STYLES: KnownStyles = { typedStyle: null, palette: new Map() };

export interface VisualRows {
  readonly rows: { guess: string; colours: string }[];
  readonly typed: string;
  /** That of the lowest row with letters. An `unconfirmed` row is among `rows`. */
  readonly stage: Exclude<RowStage, "unknown">;
  readonly knownStyles: KnownStyles;
}

const IN_TRIM = "The clues seem to be in the tiles’ borders or letters, not in their fill.";

/** Whether tiles of one fill differ in a coloured border, mark or letter, which may then be what gives the clue. */
function hasCluesInTrim(tiles: readonly Tile[], families: readonly HueFamily[]): boolean {
  const greys = tiles.filter(({ fill }) => hueFamilyOf(fill) === "grey");
  return families.some((family) => {
    const marked = greys.filter(({ ink, trim }) => [ink, ...trim].some((colour) => hueFamilyOf(colour) === family));
    return marked.length > 0 && marked.length < greys.length;
  });
}

/** Why these played rows cannot be trusted, if they cannot. */
function doubtAbout(played: readonly TileRow[], blank: TileStyle, keyboard: KeyStyles): string | null {
  const tiles = played.flat();
  if (tiles.some(({ obscure }) => obscure)) return "The tiles show pictures, not plain colours.";
  if (hasCluesInTrim(tiles, ["green", "yellow", "orange", "blue", "red"])) return IN_TRIM;
  const greys = tiles.filter(({ fill }) => hueFamilyOf(fill) === "grey");
  if (greys.some(({ fill }) => !alike(fill, (greys[0] as Tile).fill))) return "The tiles have more than one grey.";
  const uncoloured = tiles.every(({ fill, ink, named }) => alike(fill, blank.fill) && alike(ink, blank.ink) && !named);
  const greyed = (line: TileRow): boolean => ruledOut(line, line, { above: [], keyboard });
  return uncoloured && !played.every(greyed) ? "The rows have letters but no colours." : null;
}

/** Reads the rows of a board whose letters fill it from the top. A string says why it cannot be read. */
export function readRows(
  lines: readonly TileRow[],
  blank: TileStyle,
  keyboard: KeyStyles,
  before: KnownStyles,
): VisualRows | string {
  const lettered = lines.filter((line) => lettersOn(line) !== "");
  const lowest = lettered.at(-1) ?? [];
  const above = lettered.slice(0, -1);
  if (!/^[a-z]*$/.test(lettered.map(lettersOn).join(""))) return "The board has letters other than A to Z.";

  const full = lowest.length > 0 && lowest.every(({ text }) => text !== "");
  const stage = full ? stageOf(lowest, { above, blank, keyboard, typedStyle: before.typedStyle }) : "typed";
  if (stage === "unknown") return `It is not clear whether row ${lettered.length} has been entered.`;
  // A typed row may have a cursor in the site's own colour, so there only the colours of clues count.
  if (full && hasCluesInTrim(lowest, ["green", "yellow"])) return IN_TRIM;

  const played = stage === "played" || stage === "unconfirmed" ? lettered : above;
  if (played.flat().some(({ turned }) => turned)) return { rows: [], typed: "", stage: "turning", knownStyles: before };
  const doubt = doubtAbout(played, blank, keyboard);
  if (doubt) return doubt;
  const palette = readPalette(played.flat(), before.palette);
  if (!palette) return "It is not clear what this game’s colours mean.";

  const rows = played.map((line) => ({
    guess: lettersOn(line),
    colours: line.map(({ fill }) => palette.get(hueFamilyOf(fill))).join(""),
  }));
  if (rows.slice(0, lettered.length - 1).some(({ colours }) => isAllGreen(colours))) {
    return "There are letters below a winning row.";
  }
  const typedStyle = full ? before.typedStyle : (lowest[0] ?? before.typedStyle);
  const knownStyles = { typedStyle, palette: new Map([...before.palette, ...palette]) };
  return { rows, typed: stage === "typed" ? lettersOn(lowest) : "", stage, knownStyles };
}
