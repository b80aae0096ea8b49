import Papa from "papaparse";
import { describeHelp } from "../../coach/help.ts";
import { isWon } from "../../game/board.ts";
import { answerOf, type RecordedGame } from "../format.ts";

const FIELDS = [
  "date",
  "kind",
  "mode",
  "answer",
  "guesses",
  "colours",
  "result",
  "guesses allowed",
  "help",
  "skill",
  "luck",
  "ended",
];

/** What a spreadsheet would take for a formula, or for a truth value: FALSE is a word of the game. */
const NOT_TEXT = /^[=+\-@\t\r]|^(true|false)$/i;

/** The games as CSV, which imports as the same games without their reviews. */
export function writeSpreadsheet(games: readonly RecordedGame[]): string {
  const data = games.map((game) => {
    const { day, kind, mode, rows, variant, help, report, ended } = game;
    const words = [
      answerOf(game),
      rows.map(({ guess }) => guess).join(" "),
      rows.map(({ colours }) => colours).join(" "),
    ];
    const result = [
      isWon(rows) ? "won" : "lost",
      variant.maxGuesses,
      describeHelp(help),
      report?.skill,
      report?.luckScore,
    ];
    return [day, kind, mode, ...words, ...result, ended && new Date(ended).toISOString()];
  });
  return `${Papa.unparse({ fields: FIELDS, data }, { escapeFormulae: NOT_TEXT })}\r\n`;
}
