// Measures the picture reader: how real and drawn screenshots are read, and how fast in Chromium.
import { Command } from "commander";
import { wholeNumber } from "../browser/report.ts";
import { reportAccuracy } from "./accuracy.ts";
import { reportSpeed } from "./speed.ts";

const options = new Command("npm run bench:picture --")
  .option("--drawn <n>", "drawn screenshots for each line of the table", wholeNumber, 100)
  .option("--seed <n>", "which screenshots are drawn", wholeNumber, 2)
  .option("--no-degrade", "leave out the degraded copies of the real screenshots")
  .option("--list", "name every screenshot that was not simply right", false)
  .option("--no-accuracy", "measure only the speed")
  .option("--runs <n>", "timed readings of each file; 0 for no timing", wholeNumber, 20)
  .parse()
  .opts<{ drawn: number; seed: number; degrade: boolean; list: boolean; accuracy: boolean; runs: number }>();

if (options.accuracy && reportAccuracy(options) > 0) process.exitCode = 1;
if (options.runs > 0 && process.platform !== "linux") console.log("Speed and memory are measured only on Linux.");
else if (options.runs > 0) await reportSpeed(options.runs);
