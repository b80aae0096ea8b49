import { isWon } from "../../game/board.ts";
import { colour, fits } from "../../game/colours.ts";
import type { Row, Word } from "../../game/types.ts";
import type { Problem, Steps } from "../../solver/index.ts";
import { bestGuess } from "../forecast/appraise.ts";
import { skillOf, TOP_SCORE } from "../scores.ts";
import type { RowVerdict } from "./verdict.ts";

/**
 * How Lifeline would have played from the player's opener. It keeps the player's guesses for as long as it has no
 * better ones, and it uses the answer only to colour its rows.
 */
export function* lifelineLine(verdicts: readonly RowVerdict[], end: Problem, answer: Word): Steps<Row[]> {
  const parting = verdicts.slice(1).find(({ regret }) => skillOf(regret) < TOP_SCORE);
  let problem = parting?.problem ?? end;
  let guess = parting?.best.guess;
  while (problem.guessesLeft > 0 && !isWon(problem.played)) {
    guess ??= (yield* bestGuess(problem)).guess;
    const row = { guess, colours: colour(guess, answer) };
    problem = problem.after(guess, { colours: row.colours, words: problem.words.filter((word) => fits(word, [row])) });
    guess = undefined;
  }
  return [...problem.played];
}
