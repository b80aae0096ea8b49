// Format 1 of a recorded game. docs/record.md describes it.
import * as v from "valibot";
import { mergeHelp } from "../coach/help.ts";
import { type GameReport, HABITS, type Help } from "../coach/types.ts";
import { isWon } from "../game/board.ts";
import { formatBoard } from "../game/notation.ts";
import { RowSchema, VariantSchema, WordSchema } from "../game/schemas.ts";
import type { Row } from "../game/types.ts";
import { checkVariant, MOST_GUESSES, type Variant, WORDLE } from "../game/variant.ts";
import { isDay } from "../words/days.ts";

export const RECORD_FORMAT = 1;

/** A finished game. */
export interface RecordedGame {
  /** `puzzle`: a daily or archive puzzle. `practice`: the lab's games. `other`: a custom puzzle, or another site's. */
  readonly kind: "puzzle" | "practice" | "other";
  /** YYYY-MM-DD: the puzzle's own day, or for the other kinds the day on which it was played. */
  readonly day: string;
  readonly variant: Variant;
  readonly rows: readonly Row[];
  readonly mode: "normal" | "hard" | "unknown";
  readonly help: Help;
  /** Null until the game has been reviewed. */
  readonly report: GameReport | null;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const score = v.nullable(v.pipe(count, v.maxValue(99)));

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
      ...RowSchema.entries,
      before: count,
      after: count,
      skill: score,
      luckScore: score,
      risk: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      text: v.string(),
      warning: v.boolean(),
      ignored: v.array(v.string()),
      wordsLeft: v.array(WordSchema),
      slip: v.nullable(v.object({ habit: v.picklist(HABITS), cost: v.pipe(v.number(), v.finite(), v.minValue(0)) })),
    }),
  ),
  line: v.nullable(v.array(RowSchema)),
});

/** The first release stored no variant. A lost game used all its rows, and a won one had at least the usual six. */
function impliedVariant(rows: readonly Row[]): Variant {
  return checkVariant({ ...WORDLE, maxGuesses: Math.max(rows.length, isWon(rows) ? WORDLE.maxGuesses : 0) });
}

const FieldsSchema = v.object({
  kind: v.picklist(["puzzle", "practice", "other"]),
  day: v.pipe(v.string(), v.check(isDay)),
  variant: v.optional(VariantSchema),
  rows: v.pipe(v.array(RowSchema), v.minLength(1), v.maxLength(MOST_GUESSES)),
  mode: v.picklist(["normal", "hard", "unknown"]),
  help: HelpSchema,
  report: v.nullable(GameReportSchema),
});

export const RecordedGameSchema: v.GenericSchema<unknown, RecordedGame> = v.pipe(
  FieldsSchema,
  v.transform((game) => ({ ...game, variant: game.variant ?? impliedVariant(game.rows) })),
);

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
