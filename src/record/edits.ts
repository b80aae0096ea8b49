// What the player can do to one recorded game.
import * as v from "valibot";
import { isWon } from "../game/board.ts";
import { fits } from "../game/colours.ts";
import { WordSchema } from "../game/schemas.ts";
import type { Row, Word } from "../game/types.ts";
import { isDay } from "../words/days.ts";
import { replaceGame, type Tables } from "./boards.ts";
import { withBasis } from "./merge.ts";
import { place } from "./placement.ts";

const id = v.string();

export const RecordEditSchema = v.variant("type", [
  v.object({ type: v.literal("delete"), id }),
  v.object({ type: v.literal("redate"), id, day: v.pipe(v.string(), v.check(isDay)) }),
  /** Of two games for one day, keeps `id` and deletes `rival`. */
  v.object({ type: v.literal("prefer"), id, rival: id }),
  /** Keeps a puzzle among the other games, where it holds no day. */
  v.object({ type: v.literal("set-apart"), id }),
  v.object({ type: v.literal("answer"), id, word: v.nullable(WordSchema) }),
]);

export type RecordEdit = v.InferOutput<typeof RecordEditSchema>;

/** Whether the word can be the answer that a lost game showed at its end. */
export function canBeAnswerOfLoss(word: Word, rows: readonly Row[]): boolean {
  return !isWon(rows) && word.length === rows[0]?.guess.length && fits(word, rows);
}

/** An edit of a game that has gone does nothing. */
export async function editGame(tables: Tables, edit: RecordEdit): Promise<void> {
  const { entries, leftOut } = tables;
  const entry = await entries.get(edit.id);
  if (!entry) return;
  const { game, boards } = entry;
  switch (edit.type) {
    case "delete":
      await entries.delete(game);
      return leftOut.add(entry, "deleted");
    case "redate":
      if (edit.day === game.day) return;
      await entries.delete(game);
      return void (await place(entries, { game: { ...game, day: edit.day }, boards }));
    case "prefer": {
      const rival = await entries.get(edit.rival);
      return rival ? replaceGame(tables, rival, entry) : undefined;
    }
    case "set-apart":
      return void (await entries.put({ game: { ...game, kind: "other", disputed: false }, boards }));
    case "answer":
      if (edit.word !== null && !canBeAnswerOfLoss(edit.word, game.rows)) return;
      await entries.put({ ...entry, game: withBasis(game, { answer: edit.word }) });
  }
}
