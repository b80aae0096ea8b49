import type { Command } from "commander";
import type { Word } from "../../game/types.ts";
import { readListFile } from "../files.ts";
import { plural, printResult, table } from "../output.ts";
import { Progress } from "../progress.ts";
import { type Replay, replay } from "../replay.ts";
import { type CommonOptions, fiveLetters, termsOf, withCommonOptions } from "../terms.ts";

const BAR_WIDTH = 40;

function describe({ games, total, histogram, lost }: Replay): string {
  const won = games - lost.length;
  const most = Math.max(...Object.values(histogram));
  const bars = Object.entries(histogram).map(([guesses, count]) => [
    guesses,
    count,
    "█".repeat(Math.ceil((BAR_WIDTH * count) / most)),
  ]);
  const average = won > 0 ? `, in ${plural(total, "guess", "guesses")}: ${(total / won).toFixed(4)} on average` : "";
  return [
    table([["guesses", "games", ""], ...bars]),
    `Won ${won.toLocaleString("en-US")} of ${plural(games, "game")}${average}.`,
    lost.length > 0 ? `Lost: ${lost.join(" ")}` : "Lost none.",
  ].join("\n");
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command("replay")
    .description("play every answer by Lifeline's own advice")
    .option("--opener <word>", "start each game with this word", fiveLetters)
    .option("--only <file>", "play only the answers in this file");
  withCommonOptions(command).action(async (options: CommonOptions & { opener?: Word; only?: string }) => {
    const terms = termsOf(options);
    const answers = options.only === undefined ? terms.list.answers : readListFile(options.only);
    const progress = new Progress("Games", answers.length);
    await printResult(
      options.json,
      replay(terms, answers, options.opener, (count) => progress.advance(count)),
      describe,
    );
  });
}
