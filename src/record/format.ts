// Format 1 of a recorded game. docs/record.md describes it.
import * as v from "valibot";
import { mergeHelp } from "../coach/help.ts";
import { type GameReport, HABITS, type Help } from "../coach/types.ts";
import { formatBoard } from "../game/notation.ts";
import type { Row } from "../game/types.ts";

export const RECORD_FORMAT = 1;

/** A finished game. */
export interface RecordedGame {
  /** `puzzle`: a daily or archive puzzle. `practice`: the lab's games. `other`: a custom puzzle, or another site's. */
  readonly kind: "puzzle" | "practice" | "other";
  /** YYYY-MM-DD: the puzzle's own day, or for the other kinds the day on which it was played. */
  readonly day: string;
  readonly rows: readonly Row[];
  readonly mode: "normal" | "hard" | "unknown";
  readonly help: Help;
  /** Null until the game has been reviewed. */
  readonly report: GameReport | null;
}

const word = v.pipe(v.string(), v.regex(/^[a-z]{5}$/, "is not five lower-case letters"));
const row = { guess: word, colours: v.pipe(v.string(), v.regex(/^[gyb]{5}$/, "is not five of g, y and b")) };
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const score = v.nullable(v.pipe(count, v.maxValue(99)));

function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day;
}

export const HelpSchema = v.object({
  hints: count,
  count: v.boolean(),
  words: v.boolean(),
  guess: v.boolean(),
  check: v.boolean(),
});

/** Parsing a `CoachedReview` with this leaves just its report. */
export const GameReportSchema: v.GenericSchema<GameReport> = v.object({
  skill: score,
  luckScore: score,
  text: v.string(),
  rows: v.array(
    v.object({
      ...row,
      before: count,
      after: count,
      skill: score,
      luckScore: score,
      risk: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      text: v.string(),
      warning: v.boolean(),
      ignored: v.array(v.string()),
      wordsLeft: v.array(word),
      slip: v.nullable(v.object({ habit: v.picklist(HABITS), cost: v.pipe(v.number(), v.finite(), v.minValue(0)) })),
    }),
  ),
  line: v.nullable(v.array(v.object(row))),
});

export const RecordedGameSchema: v.GenericSchema<RecordedGame> = v.object({
  kind: v.picklist(["puzzle", "practice", "other"]),
  day: v.pipe(v.string(), v.check(isRealDay, "is not a day written as YYYY-MM-DD")),
  rows: v.pipe(v.array(v.object(row)), v.minLength(1, "has no row")),
  mode: v.picklist(["normal", "hard", "unknown"]),
  help: HelpSchema,
  report: v.nullable(GameReportSchema),
});

/** What makes a game the same game, whichever tab or file tells of it. Keys sort by day. */
export function gameKey({ day, kind, rows }: Pick<RecordedGame, "day" | "kind" | "rows">): string {
  return `${day} ${kind} ${formatBoard(rows)}`;
}

/** Two accounts of one game as one. What was known first stands, and the other fills its gaps. */
export function mergeGames(first: RecordedGame, other: RecordedGame): RecordedGame {
  const learnsMode = first.mode === "unknown" && other.mode !== "unknown";
  return {
    ...first,
    mode: learnsMode ? other.mode : first.mode,
    help: mergeHelp(first.help, other.help),
    report: learnsMode ? (other.report ?? first.report) : (first.report ?? other.report),
  };
}
