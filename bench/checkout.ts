// Loads the solver of any checkout since the first release, so that two can be timed in one process.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { processorSeconds } from "../scripts/processor-time.ts";
import type { Advice, Question } from "../src/solver/index.ts";
import { type BenchBoard, readWords } from "./boards.ts";

type Solver = typeof import("../src/solver/index.ts");

export interface Timing extends Pick<Advice, "worstCase" | "total" | "proof"> {
  /** Processor time. */
  readonly seconds: number;
}

/** Solves a board, or gives up after `cap` seconds. */
export type Timer = (board: BenchBoard, cap: number) => Timing;

/** The checkout's timer for boards on the lists of `lists`. A list from files has no book. */
export async function timerFor(folder: string, lists: Pick<BenchBoard, "answers" | "guesses">): Promise<Timer> {
  if (!existsSync(join(folder, "src/solver/generated/kernels.ts"))) {
    throw new Error(`${folder} is not a checkout in which "npm run generate" has been run`);
  }
  const load = <Module>(path: string): Promise<Module> => import(pathToFileURL(resolve(folder, "src", path)).href);
  const { run, solve } = await load<Solver>("solver/index.ts");
  const { parseBoard } = await load<typeof import("../src/game/notation.ts")>("game/notation.ts");
  const { customList } = await load<typeof import("../src/words/read.ts")>("words/read.ts");
  const list = customList(readWords(lists.answers), readWords(lists.guesses));
  return ({ mode, board }, cap) => {
    const rows = parseBoard(board).board;
    // Earlier checkouts take the guesses allowed from the question, not from its board.
    const question = { board: rows, list, rule: mode, strategy: "minimax", depth: 1, maxGuesses: 6 } as Question;
    const start = processorSeconds();
    const { worstCase, total, proof } = run(solve(question), () => processorSeconds() - start > cap);
    return { worstCase, total, proof, seconds: processorSeconds() - start };
  };
}
