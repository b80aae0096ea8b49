// What panels and the hub tell each other about the record.
import * as v from "valibot";
import { WordSchema } from "../game/schemas.ts";
import { RecordEditSchema } from "../record/edits.ts";
import type { RecordedGame } from "../record/format.ts";
import { AnswerChangesSchema } from "../record/game-answers.ts";

/** Actions on a finished board. */
export const RECORD_BOARD_ACTIONS = [
  /** The answer that the game showed after a loss. */
  v.object({ type: v.literal("answer"), word: v.nullable(WordSchema) }),
  /** The player says that the game is theirs and belongs in the record. */
  v.object({ type: v.literal("claim") }),
] as const;

export const RECORD_ACTIONS = [
  v.object({ type: v.literal("edit-record"), edit: RecordEditSchema }),
  /** The record's page has changed the record itself. */
  v.object({ type: v.literal("record-changed"), answers: AnswerChangesSchema }),
] as const;

export type GameOutline = Pick<RecordedGame, "id" | "day" | "origin" | "rows">;

/** What a panel says about the record. */
export type RecordNote =
  /** `cleared` is about the game that was entered by hand before the present, empty board. */
  | { kind: "kept" | "cleared"; game: GameOutline }
  /** The game that counts for now, and the disputed one. */
  | { kind: "dispute"; games: readonly [GameOutline, GameOutline] }
  | { kind: "left-out" | "private" | "failed" };
