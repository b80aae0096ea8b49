import { checkBoard } from "../../game/board.ts";
import { hardModeBreach } from "../../game/clues.ts";
import { colour, fits } from "../../game/colours.ts";
import { type Colours, isAllGreen, lastResortOf, type Word, type WordList } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";
import type { LabResult, PracticeGame } from "../../protocol/lab-messages.ts";
import { mapWork, type Question, reply, type Work } from "../../solver/index.ts";
import { isSlur } from "../../words/gate.ts";
import { lexiconOf, listNamed } from "../../words/lexicon.ts";

type Move = LabResult<"move">;

function refusal({ hard, rows, variant }: PracticeGame, guess: Word, downloaded: readonly Word[]): string | null {
  const { all } = lexiconOf(variant.length);
  // No slur can land on the board. Nor does the reason repeat the word.
  if (isSlur(guess) || ![all.guesses, lastResortOf(all), downloaded].some((words) => words?.includes(guess)))
    return "That word is not in Lifeline’s dictionary.";
  const breach = hard ? hardModeBreach(guess, rows) : null;
  return breach && `Hard mode: ${breach}.`;
}

/** The game's list, or for rows given that none of its words fits, the first larger one that has such a word. */
function listOfGame({ list: name, variant, rows, given }: PracticeGame): { list: WordList; possible: Word[] } | null {
  const start = rows.slice(0, given);
  const { likely } = lexiconOf(variant.length);
  let list: WordList | undefined =
    name === "classic" && variant.length !== WORDLE.length ? likely : listNamed(name, variant.length);
  for (; list; list = list.larger) {
    const possible = list.answers.filter((word) => fits(word, start) && !isSlur(word));
    if (possible.length > 0) return { list, possible };
  }
  return null;
}

/** The opponent's colours for a guess, or why the game does not take it. It takes the `downloaded` words too. */
export function* playMove(game: PracticeGame, guess: Word, downloaded: readonly Word[] = []): Work<Move> {
  const refused = refusal(game, guess, downloaded);
  if (refused) return { refused };
  const words = listOfGame(game);
  if (!words) return { refused: "No word that Lifeline knows fits these rows." };
  const { list, possible } = words;
  const hidden = possible[Math.floor(game.luck * possible.length)] as Word;

  function moveWith(colours: Colours): Move {
    const rows = [...game.rows, { guess, colours }];
    if (rows.length < game.variant.maxGuesses || isAllGreen(colours)) return { colours, ending: null };
    const left = game.opponent === "random" ? [hidden] : list.answers.filter((word) => fits(word, rows));
    return { colours, ending: { answer: left[0] as Word, left: left.length } };
  }

  if (game.opponent === "random") return moveWith(colour(guess, hidden));
  const question: Question = {
    board: checkBoard(game.rows, game.variant),
    list,
    rule: game.hard ? "hard" : "normal",
    strategy: "minimax",
    depth: 1,
  };
  return yield* mapWork(reply(question, guess, game.opponent), ({ colours }) => moveWith(colours));
}
