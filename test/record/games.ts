import { NO_HELP } from "../../src/coach/help.ts";
import { REVIEW_VERSION } from "../../src/coach/review/schema.ts";
import { colour } from "../../src/game/colours.ts";
import { WORDLE } from "../../src/game/variant.ts";

const rowsOf = (guesses, answer) => guesses.split(" ").map((guess) => ({ guess, colours: colour(guess, answer) }));

/** A game without a report. It is won by its last guess, unless `answer` is given. */
export function game(day, guesses, { answer = guesses.split(" ").at(-1), ...fields } = {}) {
  const known = {
    id: `${day} ${fields.kind} ${guesses}`,
    ended: null,
    origin: "page",
    disputed: false,
    answer: null,
    reviewVersion: REVIEW_VERSION,
  };
  return {
    ...known,
    kind: "puzzle",
    day,
    variant: WORDLE,
    rows: rowsOf(guesses, answer),
    mode: "normal",
    help: NO_HELP,
    report: null,
    ...fields,
  };
}

/** The game with a made-up report. `slips` has a habit and its cost for each row from the second. */
export function withReport(played, { skill = 80, line = null, slips = [] } = {}) {
  const rows = played.rows.map((row, index) => ({
    ...row,
    ...{
      before: 9,
      after: 1,
      skill,
      luckScore: 50,
      risk: 0,
      text: "A row.",
      warning: false,
      ignored: [],
      wordsLeft: [],
    },
    slip: slips[index - 1] ?? null,
  }));
  const report = { skill, luckScore: 50, text: "A game.", rows, line: line && rowsOf(line, line.slice(-5)) };
  return { ...played, report };
}
