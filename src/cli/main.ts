import { Command, CommanderError } from "commander";
import project from "../../package.json" with { type: "json" };
import { InputError } from "../game/errors.ts";
import { addAdversaryCommand } from "./commands/adversary.ts";
import { addOpenersCommand } from "./commands/openers.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addReviewCommand } from "./commands/review.ts";
import { addSolveCommand } from "./commands/solve.ts";
import { addOpenCommand } from "./open.ts";
import { OPENER_TASKS } from "./opener-tasks.ts";
import { BAD_INPUT, complain } from "./output.ts";
import { serveIfWorker } from "./workers.ts";

/** Colours such as `--y-g` would be taken for an option, so they are joined to the word before them. */
function withColoursJoined(args: readonly string[]): string[] {
  const isColours = (text: string | undefined): boolean => /^-[-._xbyg012]{4}(?:[\s,;]|$)/i.test(text ?? "");
  return args.flatMap((text, at) => {
    if (isColours(text) && at > 0) return [];
    return isColours(args[at + 1]) ? `${text} ${args[at + 1]}` : text;
  });
}

async function main(): Promise<void> {
  const program = new Command("lifeline")
    .description("Solve, replay and review Wordle games with an exact solver.")
    .version(project.version)
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) })
    .exitOverride();
  for (const add of [
    addSolveCommand,
    addReplayCommand,
    addReviewCommand,
    addOpenersCommand,
    addAdversaryCommand,
    addOpenCommand,
  ]) {
    add(program);
  }
  // A reader such as `head` may stop listening, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  try {
    await program.parseAsync(withColoursJoined(process.argv.slice(2)), { from: "user" });
  } catch (error) {
    if (error instanceof InputError) complain(error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
  }
}

if (!serveIfWorker(OPENER_TASKS)) await main();
