// Loads the solver of any checkout since the first release, so that two can be timed in one process.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Question, Work } from "../src/solver/index.ts";
import type { Advice } from "../src/solver/types.ts";
import { type BenchBoard, readWords } from "./boards.ts";

/** Starts the search of a board. Only a checkout that has threads heeds them. */
export type BoardSolver = (board: BenchBoard, threads?: Question["threads"]) => Work<Advice>;

export function checkCheckout(folder: string): void {
  if (!existsSync(join(folder, "src/solver/generated/kernels.ts"))) {
    throw new Error(`${folder} is not a checkout in which "npm run generate" has been run`);
  }
}

/** The checkout's solver for boards on the lists of `lists`. A list from files has no book. */
export async function solverOf(folder: string, lists: Pick<BenchBoard, "answers" | "guesses">): Promise<BoardSolver> {
  checkCheckout(folder);
  const load = <Module>(path: string): Promise<Module> => import(pathToFileURL(resolve(folder, "src", path)).href);
  const { solve } = await load<typeof import("../src/solver/index.ts")>("solver/index.ts");
  const { parseBoard } = await load<typeof import("../src/game/notation.ts")>("game/notation.ts");
  const { customList } = await load<typeof import("../src/words/read.ts")>("words/read.ts");
  const list = customList(readWords(lists.answers), readWords(lists.guesses));
  return ({ mode, board }, threads) => {
    const rows = parseBoard(board).board;
    // Earlier checkouts take the guesses allowed from the question, not from its board.
    return solve({ board: rows, list, rule: mode, strategy: "minimax", depth: 1, maxGuesses: 6, threads } as Question);
  };
}
