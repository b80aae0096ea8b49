// A board as the record knows it.
import * as v from "valibot";
import { GameReportSchema, REVIEW_VERSION } from "../../coach/review/schema.ts";
import { WORDLE } from "../../game/variant.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import type { RecordedGame } from "../../record/format.ts";
import { pageBoardId } from "../../record/left-out.ts";
import type { Day } from "../../words/days.ts";
import type { Facts } from "../view/facts.ts";
import { isFinished, kindOf } from "./game-kind.ts";
import type { State } from "./state.ts";

/** The day whose puzzle the board is, if it is one. */
export function puzzleDayOf({ day, variant }: BoardReading): Day | null {
  return variant.length === WORDLE.length ? (day ?? null) : null;
}

/** A board entered by hand keeps its id when it is mended. */
export function boardIdOf(reading: BoardReading): string {
  return kindOf(reading) === "manual" ? reading.puzzle : pageBoardId(reading.day ?? reading.puzzle, reading);
}

/** The id under which the board's help is logged. Null for a board that cannot be known again before it is finished. */
export function helpIdOf(reading: BoardReading): string | null {
  const kind = kindOf(reading);
  if (kind === "daily" || kind === "archive") return reading.day ?? null;
  return kind === "practice" || (kind === "manual" && reading.rows.length > 0) ? reading.puzzle : null;
}

/** The game as the record keeps it. Null until it is over, and for a board that is only shown or is a row tried again. */
export function finishedGame({ reading, context, results }: Facts, { game }: State, today: Day): RecordedGame | null {
  const kind = kindOf(reading);
  if (!isFinished(reading) || kind === "demo" || reading.puzzle.startsWith("practice-retry")) return null;
  const review = results.review.value;
  const day = puzzleDayOf(reading);
  return {
    id: crypto.randomUUID(),
    kind: kind === "practice" ? kind : day ? "puzzle" : "other",
    day: day ?? today,
    ended: Date.now(),
    origin: kind === "manual" ? "hand" : "page",
    disputed: false,
    variant: reading.variant,
    rows: reading.rows,
    answer: game.answer,
    mode: context.mode,
    help: game.help,
    report: review?.graded ? v.parse(GameReportSchema, review) : null,
    reviewVersion: REVIEW_VERSION,
  };
}
