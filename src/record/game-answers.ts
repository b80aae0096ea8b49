// The past answers that games teach, and that leave with them.
import * as v from "valibot";
import { WordSchema } from "../game/schemas.ts";
import { isDay } from "../words/days.ts";
import { answerOf, ORIGINS, type RecordedGame } from "./format.ts";

export const GameAnswerSchema = v.object({
  word: WordSchema,
  day: v.pipe(v.string(), v.check(isDay)),
  origin: v.picklist(ORIGINS),
});

export const AnswerChangesSchema = v.object({
  taught: v.array(GameAnswerSchema),
  withdrawn: v.array(GameAnswerSchema),
});

export type GameAnswer = v.InferOutput<typeof GameAnswerSchema>;
export type AnswerChanges = v.InferOutput<typeof AnswerChangesSchema>;

/** Null for a game that is not its day's puzzle, or whose answer is not known. */
export function gameAnswerOf(game: RecordedGame): GameAnswer | null {
  const word = answerOf(game);
  return word && game.kind === "puzzle" && !game.disputed ? { word, day: game.day, origin: game.origin } : null;
}

/** When a day loses one answer, any other that it has is taught again, since the lost one may have stood in its way. */
export function changesBetween(before: readonly GameAnswer[], after: readonly GameAnswer[]): AnswerChanges {
  const kept = new Set(after.map(({ word, day }) => word + day));
  const known = new Set(before.map(({ word, day, origin }) => word + day + origin));
  const withdrawn = before.filter(({ word, day }) => !kept.has(word + day));
  const bereft = new Set(withdrawn.map(({ day }) => day));
  return {
    withdrawn,
    taught: after.filter(({ word, day, origin }) => bereft.has(day) || !known.has(word + day + origin)),
  };
}
