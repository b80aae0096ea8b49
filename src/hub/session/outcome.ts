import * as v from "valibot";
import type { BoardReading } from "../../protocol/page-reading.ts";
import { GameReportSchema, type RecordedGame } from "../../record/format.ts";
import type { Day } from "../../words/days.ts";
import type { Facts } from "../view/facts.ts";
import { kindOf } from "./game-kind.ts";

function recordedKind(reading: BoardReading): RecordedGame["kind"] {
  if (kindOf(reading) === "practice") return "practice";
  return reading.day ? "puzzle" : "other";
}

/** The game as the record keeps it. Null until it is over, and for a board that is only shown. */
export function finishedGame({ reading, context, help, results }: Facts, today: Day): RecordedGame | null {
  const { status } = context.survey;
  if ((status !== "won" && status !== "lost") || kindOf(reading) === "demo") return null;
  const review = results.review.value;
  const report = review?.graded ? v.parse(GameReportSchema, review) : null;
  const { variant, rows, day = today } = reading;
  return { kind: recordedKind(reading), day, variant, rows, mode: context.mode, help, report };
}
