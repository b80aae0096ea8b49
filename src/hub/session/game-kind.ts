import { isWon } from "../../game/board.ts";
import type { BoardReading, PageReading } from "../../protocol/page-reading.ts";
import { isDay } from "../../words/days.ts";

/**
 * `practice` is a game in the lab, and `other` a custom puzzle or another site's. `demo` is a board that one of
 * Lifeline's pages only shows: the welcome page's, or a recorded game that is being graded.
 */
export type GameKind = "daily" | "archive" | "manual" | "practice" | "demo" | "other";

export function kindOf({ puzzle }: PageReading): GameKind {
  if (puzzle === "daily") return "daily";
  if (isDay(puzzle)) return "archive";
  if (puzzle.startsWith("manual")) return "manual";
  if (puzzle.startsWith("practice")) return "practice";
  return puzzle === "welcome" || puzzle.startsWith("record") ? "demo" : "other";
}

export function isFinished({ rows, variant }: BoardReading): boolean {
  return isWon(rows) || rows.length >= variant.maxGuesses;
}
