import type { Board } from "../../game/types.ts";
import { type Question, survey } from "../../solver/index.ts";

/** The question as it stood on that board. Where no word of the list fits, a larger list takes over. */
export function askedAt(question: Question, board: Board): Question {
  const asked = { ...question, board };
  const { list, weights } = question;
  if (!list.larger || survey(asked).candidates.length > 0) return asked;
  const isWeighed = (list.larger.wider ?? list.larger).answers.every((word) => weights?.get(word) !== undefined);
  return askedAt({ ...question, list: list.larger, weights: isWeighed ? weights : undefined }, board);
}
