// The ways in which bench:tail times a board.
import { processorSeconds } from "../scripts/processor-time.ts";
import { inSlices } from "../src/library/run.ts";
import { startInlineThread } from "../src/library/threads.ts";
import { type Advice, ThreadPool } from "../src/solver/index.ts";
import type { BenchBoard } from "./boards.ts";
import type { BoardSolver } from "./checkout.ts";
import { simulateThreads } from "./simulated-threads.ts";

/** About what Node.js takes to start a thread. */
const START_SECONDS = 0.03;

export interface Timing {
  readonly advice: Advice;
  readonly seconds: number;
}

/** Solves a board, or gives up after `cap` seconds. */
export type Timer = (board: BenchBoard, cap: number) => Promise<Timing>;

/** By the clock, as the library runs it. The time includes the start of any extra threads. */
export function clockTimer(solver: BoardSolver, threads: number): Timer {
  return async (board, timeLimit) => {
    const start = performance.now();
    const advice = await inSlices({ timeLimit }, () => solver(board, new ThreadPool(startInlineThread, threads - 1)));
    return { advice, seconds: (performance.now() - start) / 1000 };
  };
}

/** What the clock would show with a core for each thread, from the processor time that each takes. */
export function simulatedTimer(solver: BoardSolver, threads: number): Timer {
  return async (board, limit) => {
    const simulation = { threads, limit, now: processorSeconds, startTime: START_SECONDS };
    const { result, elapsed } = simulateThreads(simulation, (pool) => solver(board, pool));
    return { advice: result, seconds: elapsed };
  };
}
