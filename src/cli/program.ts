import { Command, CommanderError } from "commander";
import project from "../../package.json" with { type: "json" };
import { InputError } from "../game/errors.ts";
import { explainFailure } from "../library/errors.ts";
import { addAdversaryCommand } from "./commands/adversary.ts";
import { addHintsCommand } from "./commands/hints.ts";
import { addOpenersCommand } from "./commands/openers.ts";
import { addReadCommand } from "./commands/read.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addReviewCommand } from "./commands/review.ts";
import { addSolveCommand } from "./commands/solve.ts";
import { withFlagNames } from "./flags.ts";
import { addOpenCommand } from "./open.ts";
import { BAD_INPUT, complain, FAILED } from "./output.ts";

/** Colours such as `--y-g` would be taken for an option, so they are joined to the word before them. */
function withColoursJoined(args: readonly string[]): string[] {
  const isColours = (text: string | undefined): boolean => /^-[-._xbyg012]{3,6}(?:[\s,;]|$)/i.test(text ?? "");
  return args.flatMap((text, at) => {
    if (isColours(text) && at > 0) return [];
    return isColours(args[at + 1]) ? `${text} ${args[at + 1]}` : text;
  });
}

/** Carries out one command line. A failure is said on standard error, and sets the exit status. */
export async function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("lifeline")
    .description("Hints, best guesses and reviews for Wordle, from an exact solver.")
    .version(project.version)
    .showSuggestionAfterError(false)
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) })
    .exitOverride();
  for (const add of [
    addSolveCommand,
    addHintsCommand,
    addReadCommand,
    addReplayCommand,
    addReviewCommand,
    addOpenersCommand,
    addAdversaryCommand,
    addOpenCommand,
  ]) {
    add(program);
  }
  try {
    await program.parseAsync(withColoursJoined(args), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else if (error instanceof InputError) complain(withFlagNames(error));
    else if (process.env.LIFELINE_DEBUG) throw error;
    else complain((explainFailure(error) as Error).message, FAILED);
  }
}
