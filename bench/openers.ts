// Times the built command as it ranks openers by the words that they leave. See docs/figures.md.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import project from "../package.json" with { type: "json" };
import type { WordsLeft } from "../src/solver/openers.ts";

/** An empty home, so that no interrupted run is resumed. */
const home = mkdtempSync(join(tmpdir(), "lifeline-bench-"));

function rank(title: string, ...args: string[]): WordsLeft[] {
  const command = [
    project.bin.lifeline,
    "openers",
    "--list",
    "classic",
    "--strategy",
    "fewest-left",
    "--json",
    ...args,
  ];
  const start = performance.now();
  const output = execFileSync(process.execPath, command, {
    env: { ...process.env, LIFELINE_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });
  const seconds = (performance.now() - start) / 1000;
  const openers: WordsLeft[] = JSON.parse(output.toString()).openers;
  const best = openers.slice(0, 3).map(({ word, average }) => `${word.toUpperCase()} ${average.toFixed(3)}`);
  console.log(`${title}: ${openers.length} openers in ${seconds.toFixed(2)} s. Best: ${best.join(", ")}`);
  return openers;
}

console.log(`On ${availableParallelism()} cores, start-up included`);
rank("Depth 1");
const best = rank("Depth 2", "--depth", "2").slice(0, 100);
rank("Depth 3, hard mode", "--depth", "3", "--hard", "--words", best.map(({ word }) => word).join());
rmSync(home, { recursive: true });
