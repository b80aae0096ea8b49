// The figures behind the record's pictures. Games come oldest first.

import { isUnaided } from "../coach/help.ts";
import { HABITS, type Habit } from "../coach/types.ts";
import { isWon } from "../game/board.ts";
import type { Row, Word } from "../game/types.ts";
import { puzzleOf } from "../words/days.ts";
import type { RecordedGame } from "./format.ts";

type Games = readonly RecordedGame[];

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** A lost game counts as one guess more than it had. */
export function guessesOf(rows: readonly Row[]): number {
  return isWon(rows) ? rows.length : rows.length + 1;
}

export function outcomes(games: Games): { unaided: number; helped: number; lost: number } {
  const won = games.filter(({ rows }) => isWon(rows));
  const unaided = won.filter(({ help }) => isUnaided(help)).length;
  return { unaided, helped: won.length - unaided, lost: games.length - won.length };
}

/** The player's rows and Lifeline's, for each game whose answer is known. */
export function againstLifeline(games: Games): { own: readonly Row[]; lifeline: readonly Row[] }[] {
  return games.flatMap(({ rows, report }) => (report?.line ? [{ own: rows, lifeline: report.line }] : []));
}

export interface SkillPoint {
  readonly day: string;
  readonly skill: number;
  /** The mean of this point and up to nine before it. */
  readonly trend: number;
}

/** One point a graded game, or where that would make more than `most`, one for each run of games. */
export function skillOverTime(games: Games, most: number): SkillPoint[] {
  const graded = games.flatMap(({ day, report }) =>
    typeof report?.skill === "number" ? [{ day, skill: report.skill }] : [],
  );
  const size = Math.ceil(graded.length / most);
  const points = Array.from({ length: size && Math.ceil(graded.length / size) }, (_, index) => {
    const run = graded.slice(index * size, (index + 1) * size);
    return { day: (run.at(-1) as { day: string }).day, skill: mean(run.map(({ skill }) => skill)) };
  });
  return points.map((point, index) => ({
    ...point,
    trend: mean(points.slice(Math.max(0, index - 9), index + 1).map(({ skill }) => skill)),
  }));
}

/** Most played first. */
export function openers(games: Games): { word: Word; games: number; guesses: number }[] {
  const byWord = new Map<Word, number[]>();
  for (const { rows } of games) {
    const { guess } = rows[0] as Row;
    const counts = byWord.get(guess) ?? [];
    counts.push(guessesOf(rows));
    byWord.set(guess, counts);
  }
  return Array.from(byWord, ([word, counts]) => ({ word, games: counts.length, guesses: mean(counts) })).sort(
    (a, b) => b.games - a.games || a.guesses - b.guesses,
  );
}

export interface Streaks {
  readonly current: number;
  readonly longest: number;
  /** The days within the present streak that have no puzzle in the record. */
  readonly missing: number;
}

/** Runs of wins. Only a loss ends one, since a day with no game may have been played elsewhere. A day counts once. */
export function streaks(games: Games): Streaks {
  const results = new Map<string, { day: string; won: boolean }>();
  for (const { id, kind, day, rows } of games) {
    const key = kind === "puzzle" ? day : id;
    results.set(key, { day, won: isWon(rows) || results.get(key)?.won === true });
  }
  let run: string[] = [];
  let longest = 0;
  for (const { day, won } of results.values()) {
    if (won) longest = Math.max(longest, run.push(day));
    else run = [];
  }
  const [first, last] = [run[0], run.at(-1)];
  const span = first && last && games[0]?.kind === "puzzle" ? puzzleOf(last) - puzzleOf(first) + 1 : run.length;
  return { current: run.length, longest, missing: span - run.length };
}

/** How many games were won in each number of guesses, from 1 to the most that any allowed, and how many were lost. */
export function guessCounts(boards: readonly (readonly Row[])[], maxGuesses: number): { won: number[]; lost: number } {
  const wins = boards.filter(isWon);
  const won = Array.from({ length: maxGuesses }, (_, at) => wins.filter(({ length }) => length === at + 1).length);
  return { won, lost: boards.length - wins.length };
}

export interface HabitCase {
  readonly game: RecordedGame;
  /** The index of the row that shows the habit. */
  readonly row: number;
  readonly cost: number;
}

export interface HabitFigures {
  readonly habit: Habit;
  /** Latest first. */
  readonly cases: readonly HabitCase[];
  /** The games that have such a row, and those of them that were lost. */
  readonly games: number;
  readonly lost: number;
  /** The guesses that the rows gave away in all. */
  readonly cost: number;
}

/** Costliest first. */
export function habits(games: Games): HabitFigures[] {
  const slips = games.flatMap(
    (game) => game.report?.rows.flatMap(({ slip }, row) => (slip ? { ...slip, game, row } : [])) ?? [],
  );
  return HABITS.map((habit) => {
    const cases = slips.filter((slip) => slip.habit === habit).reverse();
    const own = [...new Set(cases.map(({ game }) => game))];
    const cost = cases.reduce((sum, each) => sum + each.cost, 0);
    return { habit, cases, games: own.length, lost: own.filter(({ rows }) => !isWon(rows)).length, cost };
  })
    .filter(({ cases }) => cases.length > 0)
    .sort((a, b) => b.cost - a.cost);
}
