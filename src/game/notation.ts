import { checkBoard } from "./board.ts";
import { InputError, quote } from "./errors.ts";
import { type Board, type Colours, GAME_ROWS, type Row } from "./types.ts";

export const MAX_BOARD_BYTES = 10_000;

export interface ParsedBoard {
  readonly board: Board;
  /** Whether a share header marked the game as hard mode. */
  readonly hard: boolean;
}

const SIGNS_OF = { g: "g2🟩🟧", y: "y1🟨🟦", b: "b0.-_x⬛⬜" } as const;
const COLOUR_OF = new Map(Object.entries(SIGNS_OF).flatMap(([colour, signs]) => [...signs].map((s) => [s, colour])));
const ONLY_SQUARES = /^[🟩🟧🟨🟦⬛⬜]+$/u;
const WORD_ON_SQUARES = /(?<=\p{L}{5})(?=[🟩🟧🟨🟦⬛⬜])/gu;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;
const ARCHIVE_LINE = /^\s*archive\b[^\n\r]*?(?=[\n\r]|\bwordle\b)/u;
const SHARE_HEADER = /^\s*wordle\s+#?\p{Nd}[\p{Nd},.'’٬\s]*?(?:🎉\s*)?[\p{Nd}x]\/\p{Nd}(\s?\*)?/u;

/** Reads a board in any form that docs/command-line.md lists, or throws an `InputError`. */
export function parseBoard(text: string, maxRows: number = GAME_ROWS): ParsedBoard {
  if (text.length > MAX_BOARD_BYTES || new TextEncoder().encode(text).length > MAX_BOARD_BYTES) {
    throw new InputError("too-large", "The board text is over the limit of 10 kB");
  }
  const plain = text.normalize("NFKC").replace(INVISIBLE, "").toLowerCase().replace(ARCHIVE_LINE, "");
  const header = SHARE_HEADER.exec(plain);
  const tokens = plain
    .slice(header?.[0].length)
    .replace(WORD_ON_SQUARES, " ")
    .split(/[\s,;:="“”]+/u)
    .filter(Boolean);
  const rows: Row[] = [];
  for (let at = 0; at < tokens.length && rows.length <= maxRows; at += 2) {
    rows.push(readRow(tokens[at] as string, tokens[at + 1], rows));
  }
  return { board: checkBoard(rows, maxRows), hard: header?.[1] !== undefined };
}

function readRow(guess: string, signs: string | undefined, earlier: readonly Row[]): Row {
  const number = earlier.length + 1;
  const colours = [...(signs ?? "")].map((sign) => COLOUR_OF.get(sign) ?? sign).join("");
  const onlySquares = ONLY_SQUARES.test(guess);
  if (onlySquares || signs === undefined) {
    // A slip in an earlier row shifts all that follows, so it is the cause to name.
    checkBoard(earlier, number);
    throw onlySquares
      ? new InputError("no-words", `Row ${number}: squares with no word. Put each guess before its squares`, [number])
      : new InputError("no-colours", `Row ${number}: ${quote(guess)} has no colours. Write raise:bygbb`, [number]);
  }
  return { guess, colours };
}

/** The clean notation: `raise:bbbbb hotly:bybyb`. */
export function formatBoard(rows: readonly Row[]): string {
  return rows.map(({ guess, colours }) => `${guess}:${colours}`).join(" ");
}

/** Colours as the squares of a shared result. */
export function formatSquares(colours: Colours, highContrast: boolean = false): string {
  const squares: Record<string, string> = highContrast ? { g: "🟧", y: "🟦", b: "⬛" } : { g: "🟩", y: "🟨", b: "⬛" };
  return [...colours].map((sign) => squares[sign]).join("");
}
