// The real puzzles that the coach is measured on.
import { existsSync, readFileSync } from "node:fs";
import { checkBoard } from "../../src/game/board.ts";
import type { Row, Rule, Word } from "../../src/game/types.ts";
import type { Question } from "../../src/solver/index.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { readPastAnswers } from "../../src/words/read-past.ts";
import { weightsFor } from "../../src/words/weights.ts";

const HISTORY = "../shared/lists/history.csv";

export const POPULAR_OPENERS: readonly Word[] = "adieu stare slate audio raise crane arise irate train house".split(
  " ",
);

export interface Puzzle {
  readonly answer: Word;
  /** The question that a player asks on that day. */
  ask(rows: readonly Row[]): Question;
}

export interface Choice {
  readonly count: number;
  /** Leaves out this many of the latest puzzles. */
  readonly skip: number;
  readonly withPast: boolean;
  readonly rule: Rule;
}

export function* latestPuzzles({ count, skip, withPast, rule }: Choice): Generator<Puzzle> {
  if (!existsSync(HISTORY)) {
    console.warn(`Skipped, as ${HISTORY} is absent`);
    process.exit(0);
  }
  const history = readPastAnswers(readFileSync(HISTORY)).sort((a, b) => `${a.date}`.localeCompare(`${b.date}`));
  for (const { word, date } of history.slice(-count - skip, history.length - skip)) {
    const weights = weightsFor({ past: withPast ? history : [], date: date as string });
    const options = { list: LISTS.likely, rule, depth: 1, weights, everyday: FAMILIAR };
    yield { answer: word, ask: (rows) => ({ ...options, strategy: "minimax", board: checkBoard(rows) }) };
  }
}

export function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
