// Solves one board in a process of its own, so that nothing is remembered and the peak memory is this board's.

import { readListFile } from "../src/cli/files.ts";
import { WORDLE } from "../src/game/variant.ts";
import { type CheckedOptions, questionOf } from "../src/library/options.ts";
import { within } from "../src/library/run.ts";
import { type Advice, solve } from "../src/solver/index.ts";
import { nodesSearched } from "../src/solver/position.ts";
import { customList } from "../src/words/read.ts";
import { type BenchBoard, WARM_UP } from "./boards.ts";

export interface Measurement extends Pick<Advice, "worstCase" | "total" | "proof"> {
  readonly candidates: number;
  readonly seconds: number;
  readonly nodes: number;
  readonly megabytes: number;
}

const SECONDS_A_BOARD = 120;

const { mode, board, answers, guesses }: BenchBoard = JSON.parse(process.argv[2] as string);
// A list from files has no book.
const list = customList(readListFile(answers), readListFile(guesses));
const options: CheckedOptions = {
  list,
  rule: mode,
  strategy: "minimax",
  depth: 1,
  variant: WORDLE,
  timeLimit: SECONDS_A_BOARD,
};
for (const other of WARM_UP) within({ timeLimit: 0.2 }, solve(questionOf(options, other)));

const nodesBefore = nodesSearched();
const start = performance.now();
const { candidates, worstCase, total, proof } = within(options, solve(questionOf(options, board)));
const measurement: Measurement = {
  seconds: (performance.now() - start) / 1000,
  candidates: candidates.length,
  worstCase,
  total,
  proof,
  nodes: nodesSearched() - nodesBefore,
  megabytes: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(measurement));
