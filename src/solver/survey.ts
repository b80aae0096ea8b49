import { isWon } from "../game/board.ts";
import { fits, type Group } from "../game/colours.ts";
import type { Word } from "../game/types.ts";
import type { Setup } from "./position.ts";
import type { Question, Status, Survey } from "./types.ts";

export function rowsLeft({ board, maxGuesses }: Question): number {
  return maxGuesses - board.length;
}

/** What the board alone says. The list widens when none of its answers fits and a wider one's does. */
export function survey(question: Question): Survey {
  const { board, list } = question;
  const fitting = (words: readonly Word[] = []): Word[] => words.filter((word) => fits(word, board));
  const likely = fitting(list.answers);
  const isLikely = new Set(likely);
  const rarer = fitting(list.wider?.answers).filter((word) => !isLikely.has(word));
  const found =
    list.wider && likely.length === 0
      ? { list: list.wider, widened: true, candidates: rarer, rarer: [] }
      : { list, widened: false, candidates: likely, rarer };
  return { ...found, status: statusOf(question, found.candidates) };
}

function statusOf(question: Question, candidates: readonly Word[]): Status {
  if (isWon(question.board)) return "won";
  if (rowsLeft(question) <= 0) return "lost";
  return candidates.length === 0 ? "no-words" : "playing";
}

/** The position after one more row, which leaves these candidates. */
export function setupAfter(setup: Setup, guess: Word, { colours, words }: Group): Setup {
  return { ...setup, candidates: words, played: [...setup.played, { guess, colours }] };
}

export function setupOf(question: Question, { list, candidates }: Survey = survey(question)): Setup {
  return { candidates, dictionary: list.guesses, played: question.board, rule: question.rule };
}
