import * as v from "valibot";
import { shareText } from "../../coach/share.ts";
import type { ReviewView } from "../../protocol/answers.ts";
import { GameReportSchema } from "../../record/format.ts";
import { puzzleOf } from "../../words/days.ts";
import { mask } from "../../words/gate.ts";
import type { Facts } from "./facts.ts";

export function reviewOf({ reading, position, results, help }: Facts): ReviewView {
  const { phase, value } = results.review;
  if (!value?.graded) return { phase, report: null, summary: "" };
  const { rows, line, ...scores } = v.parse(GameReportSchema, value);
  const report = {
    ...scores,
    rows: rows.map((row) => ({ ...row, wordsLeft: row.wordsLeft.map(mask) })),
    line: line?.map((row) => ({ ...row, guess: mask(row.guess) })) ?? null,
  };
  const summary = shareText({
    ...scores,
    rows: reading.rows,
    puzzle: reading.day ? puzzleOf(reading.day) : null,
    hard: position.mode === "hard",
    help,
    highContrast: reading.theme.highContrast,
    maxGuesses: position.question.maxGuesses,
  });
  return { phase, report, summary };
}
