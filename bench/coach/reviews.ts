// Plays the puzzles as several kinds of player, and reviews each game.

import { guessToTry } from "../../src/coach/grade.ts";
import { coachReview } from "../../src/coach/index.ts";
import { isWon } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { obeysHardMode } from "../../src/game/rules.ts";
import type { Row, Word } from "../../src/game/types.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { problemOf, type Question, run } from "../../src/solver/index.ts";
import { complete } from "../../src/solver/work.ts";
import { POPULAR_OPENERS, type Puzzle } from "./puzzles.ts";

let seed = 1;

function anyOf(words: readonly Word[]): Word {
  seed = (seed * 48271) % 2147483647;
  return words[seed % words.length] as Word;
}

const PLAYERS: Readonly<Record<string, (question: Question) => Word>> = {
  "Plays the best guess": (question) => complete(guessToTry(question)) as Word,
  "Any likely word that fits": (question) => anyOf(problemOf(question).candidates),
  "Any dictionary word that fits": (question) => anyOf(problemOf(question).words),
  "Forgets the grey letters half the time": (question) => {
    const { board, list } = question;
    const unplayed = list.answers.filter(
      (word) => obeysHardMode(word, board) && board.every((row) => row.guess !== word),
    );
    return anyOf([anyOf(problemOf(question).candidates), ...(unplayed.length > 0 ? [anyOf(unplayed)] : [])]);
  },
};

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export function measureReviews(puzzles: Iterable<Puzzle>): void {
  const games: { player: string; guesses: number; skill: number | null; luck: number; seconds: number }[] = [];
  let turn = 0;
  for (const { answer, ask } of puzzles) {
    const opener = POPULAR_OPENERS[turn++ % POPULAR_OPENERS.length] as Word;
    for (const [player, choose] of Object.entries(PLAYERS)) {
      const rows: Row[] = [];
      while (rows.length < WORDLE.maxGuesses && !isWon(rows)) {
        const guess = rows.length === 0 ? opener : choose(ask(rows));
        rows.push({ guess, colours: colour(guess, answer) });
      }
      const start = processorSeconds();
      const { skill, luckScore } = run(coachReview(ask(rows)), ({ graded }) => graded);
      const guesses = isWon(rows) ? rows.length : WORDLE.maxGuesses + 1;
      games.push({ player, guesses, skill, luck: luckScore ?? Number.NaN, seconds: processorSeconds() - start });
    }
  }
  const summaries = Object.keys(PLAYERS).map((player) => {
    const own = games.filter((game) => game.player === player);
    const figures = {
      "guesses (a loss is 7)": mean(own.map(({ guesses }) => guesses)).toFixed(2),
      skill: mean(own.flatMap(({ skill }) => skill ?? [])).toFixed(1),
      luck: mean(own.map(({ luck }) => luck)).toFixed(1),
    };
    return [player, figures];
  });
  console.log(`Reviews of ${turn} puzzles`);
  console.table(Object.fromEntries(summaries));
  const seconds = games.map((game) => game.seconds);
  console.log(
    `Processor time until graded: ${mean(seconds).toFixed(2)} s on average, ${Math.max(...seconds).toFixed(2)} s at most`,
  );
}
