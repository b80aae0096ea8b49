import { firstRows, withRow } from "../../game/board.ts";
import { colour } from "../../game/colours.ts";
import type { Row, Word } from "../../game/types.ts";
import type { Question, Steps } from "../../solver/index.ts";
import { guessToTry } from "../grade.ts";
import { guessSkill, TOP_SCORE } from "../scores.ts";
import { askedAt } from "./asked.ts";
import type { RowVerdict } from "./verdict.ts";

/**
 * How Lifeline would have played from the player's opener. It keeps the player's guesses for as long as it has no
 * better ones, and it uses the answer only to colour its rows.
 */
export function* lifelineLine(question: Question, verdicts: readonly RowVerdict[], answer: Word): Steps<Row[]> {
  const parting = verdicts.findIndex((verdict, index) => index > 0 && guessSkill(verdict) < TOP_SCORE);
  let board = parting < 0 ? question.board : firstRows(question.board, parting);
  for (;;) {
    const guess = yield* guessToTry(askedAt(question, board));
    if (!guess) return [...board];
    board = withRow(board, { guess, colours: colour(guess, answer) });
  }
}
