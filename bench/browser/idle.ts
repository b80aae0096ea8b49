import { resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Settings } from "../../src/protocol/settings.ts";
import type { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { type ExtensionProcess, extensionProcess, inNewBrowser, store } from "./process.ts";
import { printHead, printRow } from "./report.ts";

/** The first two leave few words after their opener, and so are reviewed unasked. The others leave ever more. */
const GAMES = ["raise those stole", "slate chore prose", "habit dream ocean clean", "fuzzy stole", "qajaq stole"];
const CASES: readonly Partial<Settings>[] = [
  { strategy: "minimax", hardMode: "off" },
  { strategy: "minimax", hardMode: "on" },
  { strategy: "odds", hardMode: "on" },
];
/** The process is at rest once it uses less than a twentieth of this time. */
const REST_MS = 600;
const LONGEST_WAIT_MS = 20_000;

async function secondsAtRest(watched: ExtensionProcess): Promise<number> {
  let last = await watched.seconds();
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += REST_MS) {
    await pause(REST_MS);
    const now = await watched.seconds();
    if (now - last < REST_MS / 20_000) return now;
    last = now;
  }
  return last;
}

async function secondsByRow(lifeline: Lifeline, settings: Partial<Settings>, words: string[]): Promise<number[]> {
  await lifeline.reset();
  await store(lifeline, settings);
  const game = await lifeline.openGame({ answer: words.at(-1) as string });
  const watched = await extensionProcess(lifeline);
  const costs: number[] = [];
  for (const word of words) {
    await lifeline.stopWorker();
    const before = await watched.seconds();
    await game.play(word);
    costs.push((await secondsAtRest(watched)) - before);
  }
  return costs;
}

/** The builds take turns game by game, so that a change in the machine's speed falls on all alike. */
async function measureBuilds(builds: Readonly<Record<string, Lifeline>>): Promise<void> {
  for (const settings of CASES) {
    const lines = Object.entries(builds).map(([name, lifeline]) => ({ name, lifeline, games: [] as number[][] }));
    for (const game of GAMES) {
      for (const { lifeline, games } of lines) games.push(await secondsByRow(lifeline, settings, game.split(" ")));
    }
    for (const { name, games } of lines) {
      const cells = games.map((rows) => rows.map((seconds) => seconds.toFixed(2)).join(", "));
      const total = games.flat().reduce((sum, seconds) => sum + seconds, 0);
      printRow(name, String(settings.strategy), String(settings.hardMode), ...cells, total.toFixed(2));
    }
  }
}

export function measureIdle({ baseline }: { readonly baseline?: string }): Promise<void> {
  console.log("\nSeconds of processor time in the extension's process for a row after which nothing is asked.");
  console.log("Each row starts a stopped worker. The last row wins, so its time includes any review for the record.");
  printHead("Build", "Strategy", "Hard mode", ...GAMES, "Total");
  return inNewBrowser((own) =>
    baseline
      ? inNewBrowser(
          (other) => measureBuilds({ "this checkout": own, baseline: other }),
          resolve(baseline, "dist/chrome"),
        )
      : measureBuilds({ "this checkout": own }),
  );
}
