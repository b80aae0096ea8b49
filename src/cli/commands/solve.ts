import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { InputError, type Solution, type Solver } from "../../library/index.ts";
import { MOST_THREADS } from "../../library/schema.ts";
import { solverWith } from "../../library/solver.ts";
import { readLines } from "../files.ts";
import { adviceOptionsOf, type Flags, wholeNumber, withSolverFlags } from "../flags.ts";
import { BAD_INPUT, complain, print, printResult, warn } from "../output.ts";
import { describeSolution } from "../solution-text.ts";

/** Each thread takes up to 100 MB, and more than these gain little. */
const MOST_BY_DEFAULT = 8;

type Describe = (solution: Solution) => string;

async function solveBatch(solver: Solver, path: string, json: boolean, describe: Describe): Promise<void> {
  let line = 0;
  let isEmpty = true;
  for await (const text of readLines(path)) {
    line++;
    if (/^\s*(?:$|\/\/|#(?!\d))/.test(text)) continue;
    isEmpty = false;
    try {
      await printResult(json, await solver.solve(text), (solved) => `${solved.board}\n${describe(solved)}\n`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      process.exitCode = BAD_INPUT;
      if (json) await print(JSON.stringify({ error: error.message, line }));
      else complain(`Line ${line}: ${error.message}`);
    }
  }
  if (isEmpty) warn("The batch has no boards");
}

export function addSolveCommand(program: Command): void {
  const command = program
    .command("solve")
    .description("the candidates and the best guess")
    .argument("[board...]", "the rows played, such as raise:bbbbb hotly:bybyb")
    .option("--batch <file>", "solve a board from each line of a file, or of standard input for -")
    .option(
      "--threads <n>",
      `for a slow board (default: every core, up to ${MOST_BY_DEFAULT})`,
      wholeNumber(MOST_THREADS),
    );
  withSolverFlags(command).action(async (rows: string[], flags: Flags & { batch?: string }) => {
    // Few objects live long, yet in a slow search or a batch V8 would grow each thread's young heap by tens of megabytes.
    setFlagsFromString("--semi-space-growth-factor=1");
    const threads = flags.threads ?? Math.min(availableParallelism(), MOST_BY_DEFAULT);
    const solver = await solverWith(adviceOptionsOf({ ...flags, threads }));
    const describe: Describe = (solution) => describeSolution(solution, flags.strategy);
    if (flags.batch === undefined) await printResult(flags.json, await solver.solve(rows.join(" ")), describe);
    else if (rows.length > 0) throw new InputError("bad-option", "Give either a board or --batch, not both");
    else await solveBatch(solver, flags.batch, flags.json, describe);
  });
}
