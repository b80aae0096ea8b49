// How "Try this row again" hands a board to the lab, in the address: #practice?rows=crane:bbbbb+moist:bbybg&guesses=6&hard=1
import { checkBoard, guessesLeftOn, isWon } from "../game/board.ts";
import type { Row } from "../game/types.ts";
import { checkVariant, type Variant } from "../game/variant.ts";

export interface Retry {
  /** The rows before the one to try again. */
  readonly rows: readonly Row[];
  readonly hard: boolean;
  readonly variant: Variant;
}

export function retryQuery({ rows, hard, variant }: Retry): string {
  const board = rows.map(({ guess, colours }) => `${guess}:${colours}`).join("+");
  return `rows=${board}&guesses=${variant.maxGuesses}&hard=${Number(hard)}`;
}

/** Null unless the query is of a game that can go on. */
export function parseRetry(query: string): Retry | null {
  const fields = new URLSearchParams(query);
  const rows = (fields.get("rows") ?? "").split(" ").map((row): Row => {
    const [guess = "", colours = ""] = row.split(":");
    return { guess, colours };
  });
  try {
    const variant = checkVariant({ length: rows[0]?.guess.length ?? 0, maxGuesses: Number(fields.get("guesses")) });
    if (guessesLeftOn(checkBoard(rows, variant)) === 0 || isWon(rows)) return null;
    return { rows, variant, hard: fields.get("hard") === "1" };
  } catch {
    return null;
  }
}
