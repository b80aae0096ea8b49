// Measures the built extension in Chromium: how soon its advice comes, and what it costs in processor time and memory.

import { cpus } from "node:os";
import { Argument, Command } from "commander";
import { measureGames } from "./games.ts";
import { measureHint } from "./hint.ts";
import { measureIdle } from "./idle.ts";
import { measureLengths } from "./lengths.ts";
import { measureMemory } from "./memory.ts";
import { measurePopup } from "./popup.ts";
import { CAN_WATCH, inNewBrowser } from "./process.ts";
import { wholeNumber } from "./report.ts";
import { type TimingOptions, timeStrategy } from "./timing.ts";

interface Options extends TimingOptions {
  readonly seconds: number;
  readonly games: number;
}

const onLinux = (measure: (options: Options) => Promise<void>) => async (options: Options) =>
  CAN_WATCH ? measure(options) : console.log("\nProcessor time and memory are measured only on Linux.");

const PARTS: Readonly<Record<string, (options: Options) => Promise<void>>> = {
  minimax: (options) =>
    timeStrategy(
      "minimax",
      [
        { openers: "popular", finalMs: 1000 },
        { openers: "any likely", finalMs: 5000 },
      ],
      options,
    ),
  odds: (options) => timeStrategy("odds", [{ openers: "popular", finalMs: 2000 }], options),
  idle: onLinux(measureIdle),
  memory: onLinux(({ seconds }) => measureMemory(seconds)),
  games: onLinux(({ games, seed }) => measureGames(games, seed)),
  popup: ({ boards }) => measurePopup(boards),
  hint: measureHint,
  lengths: onLinux(measureLengths),
};

const command = new Command("npm run bench:browser --")
  .addArgument(new Argument("[parts...]", "what to measure; by default, all").choices(Object.keys(PARTS)))
  .option("--boards <n>", "boards for each line of a table of times, and openings of the popup", wholeNumber, 25)
  .option("--seed <n>", "which boards are drawn", wholeNumber, 1)
  .option("--limit <seconds>", "how long to wait for one board's final word", wholeNumber, 8)
  .option("--seconds <n>", "how long `memory` watches each list", wholeNumber, 30)
  .option("--games <n>", "how many `games` plays", wholeNumber, 100)
  .option("--download", "also time it with the latest words from ../shared/lists, for `minimax` and `odds`")
  .option("--baseline <folder>", "also time the built checkout in this folder, for `minimax`, `odds` and `idle`")
  .option("--cold", "time only a cold worker after a popular opener")
  .parse();

const version = await inNewBrowser((lifeline) => lifeline.browser.version());
console.log(`${version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const part of command.args.length > 0 ? command.args : Object.keys(PARTS)) await PARTS[part]?.(command.opts());
