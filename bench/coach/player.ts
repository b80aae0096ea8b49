// Real and simulated games, as the boards that the player saw.
import { existsSync, readFileSync } from "node:fs";
import { checkBoard } from "../../src/game/board.ts";
import { colour, fits } from "../../src/game/colours.ts";
import type { Row, Rule, Word } from "../../src/game/types.ts";
import type { Question } from "../../src/solver/index.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { weightsFor } from "../../src/words/weights.ts";
import { POPULAR_OPENERS, type Puzzle } from "./puzzles.ts";

export const PLAYER_GAMES = "../shared/lists/player-games.csv";

export interface PlayedGame {
  readonly answer: Word;
  readonly isLost: boolean;
  /** The question after each row at which the game went on. */
  readonly boards: readonly Question[];
}

function gameOf({ answer, ask }: Puzzle, guesses: readonly Word[]): PlayedGame {
  const rows = guesses.map((guess) => ({ guess, colours: colour(guess, answer) }));
  const boards = rows.slice(1).map((_, index) => ask(rows.slice(0, index + 1)));
  return { answer, isLost: guesses.at(-1) !== answer, boards };
}

/** One person's daily games, oldest first, with no past answers known. None where the file is absent. */
export function playerGames(): PlayedGame[] {
  if (!existsSync(PLAYER_GAMES)) return [];
  const lines = readFileSync(PLAYER_GAMES, "utf8").trim().split(/\r?\n/).slice(1);
  const weights = weightsFor({ past: [], date: (lines.at(-1) as string).slice(0, 10) });
  return lines.map((line) => {
    const [, mode, answer = "", guesses = ""] = line.split(",");
    const rule: Rule = mode === "hard" ? "hard" : "normal";
    const options = { list: LISTS.likely, rule, strategy: "minimax", depth: 1, weights, everyday: FAMILIAR } as const;
    const ask = (rows: readonly Row[]): Question => ({ ...options, board: checkBoard(rows) });
    return gameOf({ answer, ask }, guesses.split(" "));
  });
}

/** A player who opens with a popular word, and then takes any likely word that fits. The games are the same in every run. */
export function simulatedGames(puzzles: Iterable<Puzzle>, openers: number): PlayedGame[] {
  let seed = 1;
  const drawFrom = (words: readonly Word[]): Word | undefined => {
    seed = (seed * 48271) % 2147483647;
    return words[seed % words.length];
  };
  return [...puzzles].flatMap((puzzle) =>
    Array.from({ length: openers }, () => {
      const guesses = [drawFrom(POPULAR_OPENERS) as Word];
      let words = LISTS.likely.answers;
      for (let guess = guesses[0] as Word; guess !== puzzle.answer && guesses.length < 6; guesses.push(guess)) {
        const row = { guess, colours: colour(guess, puzzle.answer) };
        words = words.filter((word) => fits(word, [row]));
        guess = drawFrom(words) ?? puzzle.answer;
      }
      return gameOf(puzzle, guesses);
    }),
  );
}
