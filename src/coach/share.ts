import { isWon } from "../game/board.ts";
import { formatSquares } from "../game/notation.ts";
import type { Row } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import { describeHelp } from "./help.ts";
import type { Help } from "./types.ts";

export interface SharedGame {
  readonly rows: readonly Row[];
  /** The puzzle's number, where it is known. */
  readonly puzzle: number | null;
  readonly hard: boolean;
  readonly skill: number | null;
  readonly luckScore: number | null;
  /** Null where Lifeline did not watch the game. */
  readonly help: Help | null;
  readonly highContrast?: boolean;
  readonly maxGuesses?: number;
}

/** "Wordle 1,988 4/6 · skill 91 · luck 40 · no hints", and the squares. It has no letter of any guess. */
export function shareText(game: SharedGame): string {
  const { rows, puzzle, skill, luckScore, help, maxGuesses = WORDLE.maxGuesses } = game;
  const number = puzzle === null ? "" : ` ${puzzle.toLocaleString("en-US")}`;
  const parts = [
    `Wordle${number} ${isWon(rows) ? rows.length : "X"}/${maxGuesses}${game.hard ? "*" : ""}`,
    skill !== null && `skill ${skill}`,
    luckScore !== null && `luck ${luckScore}`,
    help && describeHelp(help),
  ];
  const squares = rows.map(({ colours }) => formatSquares(colours, game.highContrast));
  return [parts.filter(Boolean).join(" · "), ...squares].join("\n");
}
