// One row of a spreadsheet as a game.
import { readHelp } from "../../coach/help.ts";
import { checkBoard, isWon, requireWord } from "../../game/board.ts";
import { colour } from "../../game/colours.ts";
import { InputError, quote } from "../../game/errors.ts";
import { isWord, type Row, type Word } from "../../game/types.ts";
import { checkVariant, type Variant, WORDLE } from "../../game/variant.ts";
import type { Day } from "../../words/days.ts";
import { canBeAnswerOfLoss } from "../edits.ts";
import { answerOf, RECORDED_KINDS, type RecordedGame } from "../format.ts";
import type { GameRow } from "./columns.ts";

/** What people write in a cell that has nothing to hold. */
const NOTHING = /^(-+|–|—|\?|x|#?n\/a|na|null|none|unknown)?$/;
const HARD = /^(hard( mode)?|h|yes|y|true|1|\*|on)$/;
const NORMAL = /^((normal|easy|regular|standard)( mode)?|no|n|false|0|off)$/;

export function refuseRow(cause: string): never {
  throw new InputError("bad-entry", cause);
}

/** Throws an `InputError` whose message goes on from "Row 7 was left out:". */
export function gameOfRow(row: GameRow, day: Day): RecordedGame {
  const cell = (column: Parameters<GameRow["cell"]>[0]): string => row.cell(column).toLowerCase();
  // A column called "guesses" may hold their number, beside others that hold the words.
  const guesses = cell("guesses")
    .split(/[\s,;|>→]+/)
    .filter((each) => !/^(-+|–|—|x|#?n\/a|\d+|[x\d]\/\d)?$/.test(each));
  if (guesses.length === 0) refuseRow("it has no guesses");
  const kind = RECORDED_KINDS.find((each) => each === cell("kind")) ?? "puzzle";
  const length = kind === "puzzle" ? WORDLE.length : (guesses[0] as Word).length;
  const variant = checkVariant({ length, maxGuesses: Number(cell("allowed") || WORDLE.maxGuesses) });
  for (const [index, guess] of guesses.entries()) requireWord(guess, index + 1, length);
  const given = NOTHING.test(cell("answer")) ? null : cell("answer");
  if (given && !isWord(given, length)) refuseRow(`the answer ${quote(given)} is not a word of ${length} letters`);
  const colours = cell("colours").split(" ");
  const answer = colours[0] ? given : (given ?? impliedAnswer(guesses, cell("result"), variant));
  const rows = guesses.map(
    (guess, at): Row => ({ guess, colours: colours[0] ? (colours[at] ?? "") : colour(guess, answer as Word) }),
  );
  checkBoard(rows, variant);
  if (!isWon(rows) && rows.length < variant.maxGuesses)
    refuseRow("the game is not finished: its last guess is not the answer");
  const fitsRows = !answer || answer === answerOf({ rows, answer: null }) || canBeAnswerOfLoss(answer, rows);
  if (!fitsRows) refuseRow("its answer does not fit its colours");
  return {
    id: crypto.randomUUID(),
    kind,
    day,
    ended: Math.max(0, Date.parse(row.cell("ended"))) || null,
    origin: "file",
    disputed: false,
    variant,
    rows,
    answer: isWon(rows) ? null : answer,
    mode: modeOfCell(cell("mode").replace(/\.$/, "")),
    help: readHelp(cell("help")),
    report: null,
    reviewVersion: 0,
  };
}

/** A game that ended before its last row was won by its last guess. Of any other, only a result can tell. */
function impliedAnswer(guesses: readonly Word[], result: string, { maxGuesses }: Variant): Word {
  if (/^(x|l|no|false|0|fail)/.test(result)) refuseRow("a lost game needs its answer");
  const isWin = guesses.length !== maxGuesses || /^(w|y|true|6)/.test(result);
  return isWin
    ? (guesses.at(-1) as Word)
    : refuseRow(`it has ${maxGuesses} guesses and no answer, so it may be won or lost`);
}

function modeOfCell(text: string): RecordedGame["mode"] {
  if (HARD.test(text)) return "hard";
  if (NORMAL.test(text)) return "normal";
  return NOTHING.test(text) ? "unknown" : refuseRow(`the mode ${quote(text)} is neither hard nor normal`);
}
