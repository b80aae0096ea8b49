import { checkVariant, type Variant, WORD_LENGTHS, WORDLE } from "../../game/variant.ts";
import { DIALOG, GAME, KEYBOARD, ROW, rowLabel, SIGNS, STATE, TILE, TURNING } from "./markup.ts";

/** One row of tiles as it stands at this moment. */
export interface MarkupRow {
  readonly letters: string;
  /** One of `SIGNS` for each tile. */
  readonly signs: string;
  readonly turning: boolean;
}

export type MarkupGrid =
  | { readonly kind: "no-board" }
  | { readonly kind: "other-length"; readonly length: number }
  | { readonly kind: "unrecognised"; readonly cause: string }
  | { readonly kind: "lines"; readonly lines: readonly MarkupRow[]; readonly variant: Variant };

/** Fewer in a row are not a word: the mark of a tile has moved to something else. */
const FEWEST_TILES = 2;

function outsideDialogs(root: ParentNode, selector: string): Element[] {
  return [...root.querySelectorAll(selector)].filter((element) => !element.closest(DIALOG));
}

/** Gives the line, or the cause why the row cannot be one. */
function readLine(row: Element, index: number, length: number): MarkupRow | string {
  const name = rowLabel(index);
  if (row.getAttribute("aria-label") !== name) return "The rows are not numbered in order.";
  const tiles = [...row.querySelectorAll(TILE)];
  if (tiles.length !== length) return `${name} has ${tiles.length} tiles, not ${length}.`;
  let letters = "";
  let signs = "";
  for (const tile of tiles) {
    const sign = SIGNS.get(tile.getAttribute(STATE) ?? "");
    const text = (tile.textContent ?? "").trim();
    if (!sign) return `${name} has a tile in an unknown state.`;
    if (sign === "." && text !== "") return `${name} has an empty tile with something on it.`;
    if (sign !== "." && !/^[a-z]$/i.test(text)) return `${name} has a tile that does not show one letter.`;
    letters += text.toLowerCase();
    signs += sign;
  }
  if (!/^([gyb?]+|\?*\.+)$/.test(signs)) return `${name} has a gap in it.`;
  return { letters, signs, turning: tiles.some((tile) => tile.matches(TURNING)) };
}

/** Finds the board's tiles and checks their shape. What they mean is for the caller to say. */
export function readGrid(): MarkupGrid {
  const root = document.querySelector(GAME) ?? document;
  const rows = outsideDialogs(root, ROW);
  if (rows.length === 0) {
    const signsOfGame =
      (root !== document && root.childElementCount > 0) || outsideDialogs(root, `${TILE}, ${KEYBOARD}`).length > 0;
    return signsOfGame ? { kind: "unrecognised", cause: "The board's rows were not found." } : { kind: "no-board" };
  }

  const lengths = rows.map((row) => row.querySelectorAll(TILE).length);
  const length = Math.max(...lengths);
  if (length < FEWEST_TILES) return { kind: "unrecognised", cause: "The board's tiles were not found." };
  if (!WORD_LENGTHS.includes(length)) {
    const isEven = lengths.every((each) => each === length);
    return isEven ? { kind: "other-length", length } : { kind: "unrecognised", cause: "The rows differ in length." };
  }
  if (rows.length !== WORDLE.maxGuesses) {
    return { kind: "unrecognised", cause: `The board has ${rows.length} rows, not ${WORDLE.maxGuesses}.` };
  }

  const lines: MarkupRow[] = [];
  for (const [index, row] of rows.entries()) {
    const line = readLine(row, index, length);
    if (typeof line === "string") return { kind: "unrecognised", cause: line };
    if (line.letters !== "" && lines.some((above) => above.letters.length < length)) {
      return { kind: "unrecognised", cause: `${rowLabel(index)} has letters below an unfinished row.` };
    }
    lines.push(line);
  }
  return { kind: "lines", lines, variant: checkVariant({ ...WORDLE, length }) };
}
