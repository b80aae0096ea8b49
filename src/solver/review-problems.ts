// The words that the exact figures of each row are worked out on: those that the player could expect, and the real answer.
import { firstRows, guessesLeftOn, isWon } from "../game/board.ts";
import { fits } from "../game/colours.ts";
import { breaksHardMode } from "../game/rules.ts";
import type { Board, ListName, Word, WordList } from "../game/types.ts";
import { Problem } from "./problem.ts";
import { survey } from "./survey.ts";
import type { Question } from "./types.ts";

/** The smallest list that fits every row, short of the whole dictionary. */
function listFor(board: Board, list: WordList): WordList {
  const { larger, wider } = list;
  return larger && larger !== wider && !list.answers.some((word) => fits(word, board)) ? listFor(board, larger) : list;
}

/** The words outside the list that the game's end shows to matter: the answer, or all that are left of the rarer. */
function unlistedWords(board: Board, list: WordList): Word[] {
  if (list.answers.some((word) => fits(word, board))) return [];
  if (isWon(board)) return board.slice(-1).map(({ guess }) => guess);
  return (list.wider?.answers ?? []).filter((word) => fits(word, board));
}

/** The problem before each row, and the one after the last. */
export function reviewProblems(question: Question): { list: ListName; problems: Problem[] } {
  const { board } = question;
  const list = listFor(board, question.list);
  const unlisted = unlistedWords(board, list);
  const unknown = unlisted.filter((word) => !list.guesses.includes(word));
  const dictionary = unknown.length > 0 ? [...list.guesses, ...unknown] : list.guesses;
  const rule = question.rule === "hard" && breaksHardMode(board) ? "normal" : question.rule;
  const problems = Array.from({ length: board.length + 1 }, (_, count): Problem => {
    const played = firstRows(board, count);
    // Where no listed word fits, the rarer ones take over, as they do during the game.
    const found = survey({ ...question, list, board: played });
    const candidates = [...new Set([...found.candidates, ...unlisted])];
    const guessesLeft = guessesLeftOn(played);
    return Problem.of({ candidates, dictionary, answerOnly: list.answerOnly, played, rule, guessesLeft });
  });
  return { list: list.name, problems };
}
