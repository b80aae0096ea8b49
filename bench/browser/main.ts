// Times the built extension in Chromium, from the last tile's colour to the advice, and measures the worker's memory.
import { cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import fc from "fast-check";
import { colour } from "../../src/game/colours.ts";
import type { Word } from "../../src/game/types.ts";
import { LISTS } from "../../src/words/lists.ts";
import { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { measureMemory } from "./memory.ts";
import { type FirstRow, type Timing, timeRow } from "./timing.ts";

const POPULAR = ["adieu", "audio", "stare", "raise", "arise", "crane", "slate", "irate", "train", "house"];
const GUARANTEE_MS = 300;
const SAMPLES = [
  { name: "popular", openers: POPULAR, fullMs: 1000 },
  { name: "any likely", openers: LISTS.likely.answers, fullMs: 5000 },
];
/** In no opening book, and slow enough for the browser to optimise the solver. */
const WARM_UP: FirstRow = { opener: "lemon", answer: "quirk" };

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const options = new Command("npm run bench:browser --")
  .option("--boards <n>", "boards for each line of the table; 0 for no timing", wholeNumber, 25)
  .option("--seed <n>", "which boards are drawn", wholeNumber, 1)
  .option("--limit <seconds>", "how long to wait for one board's proof", wholeNumber, 15)
  .option("--memory <seconds>", "how long to watch the memory on each list; 0 for not at all", wholeNumber, 30)
  .parse()
  .opts<{ boards: number; seed: number; limit: number; memory: number }>();

/** Every answer is as likely as any other, so a board is drawn as often as players meet it. */
function drawRows(openers: readonly Word[]): FirstRow[] {
  const rows = fc.record({ opener: fc.constantFrom(...openers), answer: fc.constantFrom(...LISTS.likely.answers) });
  const unsolved = rows.filter(({ opener, answer }) => opener !== answer);
  return fc.sample(unsolved, { seed: options.seed, numRuns: options.boards, unbiased: true });
}

function summary(times: readonly number[], thresholdMs: number): string[] {
  const sorted = times.toSorted((a, b) => a - b);
  const figures = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  const within = times.filter((time) => time <= thresholdMs).length;
  return [
    figures.map((ms) => (ms === Number.POSITIVE_INFINITY ? `>${options.limit * 1000}` : ms)).join(" / "),
    `${within} of ${times.length} (${((100 * within) / times.length).toFixed(1)}%) in ${thresholdMs / 1000} s`,
  ];
}

function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHead(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

function printTimings(labels: string[], timings: readonly Timing[], fullMs: number): void {
  const guarantees = timings.flatMap(({ guarantee }) => guarantee ?? []);
  const proofs = timings.map(({ full }) => full);
  const { opener, answer } = timings.reduce((slowest, each) => (each.full > slowest.full ? each : slowest));
  printRow(
    ...labels,
    ...summary(guarantees, GUARANTEE_MS),
    ...summary(proofs, fullMs),
    `${opener}:${colour(opener, answer)}`,
  );
}

async function timeAll(lifeline: Lifeline): Promise<void> {
  const limitMs = options.limit * 1000;
  console.log(`\nMilliseconds as median / 95th percentile / worst, on likely, seed ${options.seed}.`);
  console.log("Guarantees leave out the boards on which no win is certain.");
  printHead("Openers", "Mode", "Worker", "Guarantee", "In time", "Full proof", "In time", "Slowest");
  for (const { name, openers, fullMs } of SAMPLES) {
    for (const hardMode of [false, true]) {
      for (const cold of [false, true]) {
        await lifeline.reset();
        if (!cold) await timeRow(lifeline, WARM_UP, { hardMode, cold, limitMs });
        const timings: Timing[] = [];
        for (const row of drawRows(openers)) timings.push(await timeRow(lifeline, row, { hardMode, cold, limitMs }));
        printTimings([name, hardMode ? "hard" : "normal", cold ? "cold" : "warm"], timings, fullMs);
      }
    }
  }
}

const lifeline = new Lifeline("chrome");
try {
  await lifeline.start();
  console.log(`${await lifeline.browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  if (options.boards > 0) await timeAll(lifeline);
} finally {
  await lifeline.close();
}

if (options.memory > 0 && process.platform !== "linux") console.log("\nMemory is measured only on Linux.");
else if (options.memory > 0) {
  console.log(`\nPrivate memory of the extension's whole process, over ${options.memory} s of searches in three tabs.`);
  printHead("List", "Idle", "Peak", "Computing");
  for (const list of ["likely", "all"] as const) {
    const { idle, peak, busy } = await measureMemory(list, options.memory);
    printRow(list, `${Math.round(idle)} MB`, `${Math.round(peak)} MB`, `${Math.round(100 * busy)}% of the time`);
  }
}
