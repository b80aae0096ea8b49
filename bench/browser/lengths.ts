// Times first rows of custom puzzles of four, six and seven letters, each from a stopped worker.
import fc from "fast-check";
import { colour } from "../../src/game/colours.ts";
import { lexiconOf } from "../../src/words/lexicon.ts";
import { extensionProcess, inNewBrowser, store } from "./process.ts";
import { printHead, printRow, summary } from "./report.ts";
import { type TimingOptions, timeRow } from "./timing.ts";

const GUARANTEE_MS = 1000;
/** Sensible openers that are in no book. */
const OPENERS = ["sale", "retain", "trainer"];

export async function measureLengths({ boards, seed, limit }: TimingOptions): Promise<void> {
  console.log("\nMilliseconds to the guarantee as median / 95th percentile / worst, from a cold worker.");
  printHead("Opener", "Mode", "Guarantee", "In time", "No certain win", "Peak MB");
  await inNewBrowser(async (lifeline) => {
    for (const opener of OPENERS) {
      const likely = lexiconOf(opener.length).likely.answers.filter((word) => word !== opener);
      const answers = fc.sample(fc.constantFrom(...likely), { seed, numRuns: boards, unbiased: true });
      for (const hardMode of [false, true]) {
        await lifeline.reset();
        await store(lifeline, { hardMode: hardMode ? "on" : "off" });
        // A board that comes up twice is timed once and counted twice, since its result is stored.
        const timed = new Map<string, number | null>();
        const peak = await (await extensionProcess(lifeline)).peak(async () => {
          for (const answer of answers) {
            if (timed.has(colour(opener, answer))) continue;
            const { guarantee } = await timeRow(lifeline, { opener, answer }, { hardMode, cold: true }, limit * 1000);
            timed.set(colour(opener, answer), guarantee);
          }
        });
        const times = answers.flatMap((answer) => timed.get(colour(opener, answer)) ?? []);
        const figures = summary(times, GUARANTEE_MS, limit * 1000);
        printRow(opener, hardMode ? "hard" : "normal", ...figures, `${boards - times.length}`, `${Math.round(peak)}`);
      }
    }
  });
}
