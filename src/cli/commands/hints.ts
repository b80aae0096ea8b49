import type { Command } from "commander";
import { counted } from "../../coach/wording.ts";
import type { Hints } from "../../library/index.ts";
import { solverWith } from "../../library/solver.ts";
import { adviceOptionsOf, type Flags, withSolverFlags } from "../flags.ts";
import { printResult } from "../output.ts";

function describe({ standing, hints }: Hints, withSpoilers: boolean): string {
  const shown = hints.filter(({ spoiler }) => withSpoilers || !spoiler);
  const hidden = hints.length - shown.length;
  const isOutOfTime = standing.kind === "unknown" && hints.length > 0 && !standing.warning;
  return [
    isOutOfTime ? "There was no time to work out how the game stands." : standing.text,
    ...shown.map(({ text }, index) => `${index + 1}. ${text}`),
    ...(hidden > 0 ? [`--spoilers shows ${counted(hidden, "hint")} that may give the answer away.`] : []),
  ].join("\n");
}

export function addHintsCommand(program: Command): void {
  const command = program
    .command("hints")
    .description("a warning of any trap, and hints that lead to a good guess, mildest first")
    .argument("[board...]", "the rows played")
    .option("--spoilers", "also show the hints that may give the answer away; --json always has them", false);
  withSolverFlags(command).action(async (rows: string[], flags: Flags & { spoilers: boolean }) => {
    const solver = await solverWith(adviceOptionsOf(flags));
    await printResult(flags.json, await solver.hints(rows.join(" ")), (hints) => describe(hints, flags.spoilers));
  });
}
