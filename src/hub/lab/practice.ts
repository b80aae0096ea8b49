import { checkBoard } from "../../game/board.ts";
import { hardModeBreach } from "../../game/clues.ts";
import { colour, fits } from "../../game/colours.ts";
import { type Colours, isAllGreen, type Word } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import type { LabResult, PracticeGame } from "../../protocol/lab-messages.ts";
import { mapWork, type Question, reply, type Work } from "../../solver/index.ts";
import { LISTS } from "../../words/lists.ts";

type Move = LabResult<"move">;

function refusal({ hard, rows }: PracticeGame, guess: Word): string | null {
  // This dictionary has no slurs, so none can land on the board. Nor does the reason repeat the word.
  if (!LISTS.all.guesses.includes(guess)) return "That word is not in Lifeline’s dictionary.";
  const breach = hard ? hardModeBreach(guess, rows) : null;
  return breach && `Hard mode: ${breach}.`;
}

/** The opponent's colours for a guess, or why the game does not take it. */
export function* playMove(game: PracticeGame, guess: Word): Work<Move> {
  const refused = refusal(game, guess);
  if (refused) return { refused };
  const list = LISTS[game.list];
  const hidden = list.answers[Math.floor(game.luck * list.answers.length)] as Word;

  function moveWith(colours: Colours): Move {
    const rows = [...game.rows, { guess, colours }];
    if (rows.length < WORDLE.maxGuesses || isAllGreen(colours)) return { colours, ending: null };
    const left = game.opponent === "random" ? [hidden] : list.answers.filter((word) => fits(word, rows));
    return { colours, ending: { answer: left[0] as Word, left: left.length } };
  }

  if (game.opponent === "random") return moveWith(colour(guess, hidden));
  const question: Question = {
    board: checkBoard(game.rows),
    list,
    rule: game.hard ? "hard" : "normal",
    strategy: "minimax",
    depth: 1,
  };
  return yield* mapWork(reply(question, guess, game.opponent), ({ colours }) => moveWith(colours));
}
