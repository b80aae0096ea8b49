import * as v from "valibot";
import { maskedReport } from "../../coach/review/masked.ts";
import { GameReportSchema } from "../../coach/review/schema.ts";
import { shareText } from "../../coach/share.ts";
import type { ReviewView } from "../../protocol/grade-views.ts";
import { puzzleOf } from "../../words/days.ts";
import { mask } from "../../words/gate.ts";
import type { Facts } from "./facts.ts";

export function reviewOf({ reading, context, results, help, answer }: Facts): ReviewView {
  const { phase, value } = results.review;
  const game = {
    phase,
    answer: answer ? mask(answer) : null,
    hard: context.question.rule === "hard",
    variant: reading.variant,
  };
  if (!value?.graded) return { ...game, report: null, summary: "" };
  const report = maskedReport(v.parse(GameReportSchema, value));
  const summary = shareText({
    ...report,
    rows: reading.rows,
    puzzle: reading.day ? puzzleOf(reading.day) : null,
    hard: context.mode === "hard",
    help,
    highContrast: reading.theme.highContrast,
    maxGuesses: reading.variant.maxGuesses,
  });
  return { ...game, report, summary };
}
