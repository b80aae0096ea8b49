// Format 2 of a recorded game, and how format 1 is read as it. docs/record.md describes both.
import * as v from "valibot";
import { GameReportSchema, REVIEW_VERSION } from "../coach/review/schema.ts";
import type { GameReport, Help } from "../coach/types.ts";
import { isWon } from "../game/board.ts";
import { formatBoard } from "../game/notation.ts";
import { RowSchema, VariantSchema, WordSchema } from "../game/schemas.ts";
import type { Row, Word } from "../game/types.ts";
import { checkVariant, MOST_GUESSES, type Variant, WORDLE } from "../game/variant.ts";
import { type Day, isDay } from "../words/days.ts";

export const RECORD_FORMAT = 2;
export const RECORDED_KINDS = ["puzzle", "practice", "other"] as const;
export const RECORDED_MODES = ["normal", "hard", "unknown"] as const;
export const ORIGINS = ["page", "hand", "file", "unknown"] as const;

/** A finished game. */
export interface RecordedGame {
  /** It stays the same when the game is mended, given another day or moved to another device. */
  readonly id: string;
  /** `puzzle`: a daily or archive puzzle. `practice`: the lab's games. `other`: a custom puzzle, or another site's. */
  readonly kind: (typeof RECORDED_KINDS)[number];
  /** The puzzle's own day, or for the other kinds the day on which it was played. */
  readonly day: Day;
  /** When it ended, in ms since 1970, where that is known. */
  readonly ended: number | null;
  /** Whether it was read from a page, entered by hand or imported from a spreadsheet. Format 1 did not tell. */
  readonly origin: (typeof ORIGINS)[number];
  /** True while another game holds its day and the player has not said which is which. It counts in no figure. */
  readonly disputed: boolean;
  readonly variant: Variant;
  readonly rows: readonly Row[];
  /** The answer of a lost game, once the player has given it. */
  readonly answer: Word | null;
  readonly mode: (typeof RECORDED_MODES)[number];
  readonly help: Help;
  /** Null until the game has been reviewed. */
  readonly report: GameReport | null;
  /** The `REVIEW_VERSION` that made the report. */
  readonly reviewVersion: number;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const HelpSchema = v.object({
  hints: count,
  count: v.boolean(),
  words: v.boolean(),
  guess: v.boolean(),
  check: v.boolean(),
});

/** The optional fields are those that format 1 lacks. */
const FieldsSchema = v.object({
  id: v.optional(v.pipe(v.string(), v.nonEmpty())),
  kind: v.picklist(RECORDED_KINDS),
  day: v.pipe(v.string(), v.check(isDay)),
  ended: v.optional(v.nullable(v.pipe(count, v.maxValue(8.64e15))), null),
  origin: v.optional(v.picklist(ORIGINS), "unknown"),
  disputed: v.optional(v.boolean(), false),
  variant: v.optional(VariantSchema),
  rows: v.pipe(v.array(RowSchema), v.minLength(1), v.maxLength(MOST_GUESSES)),
  answer: v.optional(v.nullable(WordSchema), null),
  mode: v.picklist(RECORDED_MODES),
  help: HelpSchema,
  report: v.nullable(GameReportSchema),
  reviewVersion: v.optional(count, 1),
});

/** A lost game of another site used all its rows, and had two at least. Every other game had at least the usual six. */
function impliedVariant({ kind, rows }: Pick<RecordedGame, "kind" | "rows">): Variant {
  const least = kind === "other" && !isWon(rows) ? 2 : WORDLE.maxGuesses;
  return checkVariant({ ...WORDLE, maxGuesses: Math.max(rows.length, least) });
}

/** Reads a game of either format. One of format 1 takes as its id the key under which it was stored. */
export const RecordedGameSchema: v.GenericSchema<unknown, RecordedGame> = v.pipe(
  FieldsSchema,
  v.transform(({ id, variant, ...game }) => ({
    id: id ?? `${game.day} ${game.kind} ${formatBoard(game.rows)}`,
    variant: variant ?? impliedVariant(game),
    ...game,
  })),
);

export function answerOf({ rows, answer }: Pick<RecordedGame, "rows" | "answer">): Word | null {
  return isWon(rows) ? (rows.at(-1) as Row).guess : answer;
}

export function hasSameRows(a: Pick<RecordedGame, "rows">, b: Pick<RecordedGame, "rows">): boolean {
  return formatBoard(a.rows) === formatBoard(b.rows);
}

/** Whether the game has no review, or one that an earlier version made. */
export function needsReview({ report, reviewVersion }: RecordedGame): boolean {
  return report === null || reviewVersion < REVIEW_VERSION;
}

/** Oldest first. */
export function compareGames(a: RecordedGame, b: RecordedGame): number {
  return a.day === b.day ? (a.ended ?? 0) - (b.ended ?? 0) : a.day < b.day ? -1 : 1;
}
