import { mask, maskText } from "../../words/gate.ts";
import type { GameReport } from "../types.ts";

/** The report as it may be shown, even if an earlier version wrote it. */
export function maskedReport(report: GameReport): GameReport {
  return {
    ...report,
    text: maskText(report.text),
    rows: report.rows.map((row) => ({
      ...row,
      text: maskText(row.text),
      wordsLeft: row.wordsLeft.map(mask),
      ...(row.splits && { splits: row.splits.map((split) => ({ ...split, guess: mask(split.guess) })) }),
    })),
    line: report.line?.map((row) => ({ ...row, guess: mask(row.guess) })) ?? null,
  };
}
