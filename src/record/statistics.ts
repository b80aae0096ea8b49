// The figures behind the record's pictures. Games come oldest first.

import { isUnaided } from "../coach/help.ts";
import { HABITS, type Habit } from "../coach/types.ts";
import { isWon } from "../game/board.ts";
import type { Row, Word } from "../game/types.ts";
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

/** Costliest first, with the rows that showed each and the guesses that they gave away in all. */
export function habits(games: Games): { habit: Habit; rows: number; cost: number }[] {
  const slips = games.flatMap(({ report }) => report?.rows.flatMap(({ slip }) => slip ?? []) ?? []);
  return HABITS.map((habit) => {
    const own = slips.filter((slip) => slip.habit === habit);
    return { habit, rows: own.length, cost: own.reduce((sum, { cost }) => sum + cost, 0) };
  })
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => b.cost - a.cost);
}
