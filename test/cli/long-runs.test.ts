import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { env, file, folder, PROGRAM, spawnLifeline } from "./lifeline.ts";

const RANKING = "openers --list classic --strategy fewest-left --depth 2 --shortlist 12 --json";

let rightRanking: string;
beforeAll(() => {
  rightRanking = spawnLifeline(RANKING).stdout;
  expect(JSON.parse(rightRanking).openers).toHaveLength(12);
}, 120_000);

/** A home folder for runs of the ranking. `mishap` is code that changes `fs` before a run starts. */
function newHome() {
  const home = mkdtempSync(join(folder, "home-"));
  return {
    journals: () => readdirSync(join(home, "runs")).map((name) => join(home, "runs", name)),
    rank(mishap = "") {
      const code = `const fs = require("node:fs"); ${mishap}; require("node:module").syncBuiltinESMExports();`;
      const NODE_OPTIONS = `--require ${JSON.stringify(file("mishap.cjs", code))}`;
      return spawnLifeline(RANKING, "", { env: { ...env, LIFELINE_HOME: home, NODE_OPTIONS } });
    },
  };
}

test("a run resumes after an interruption, and does the damaged lines of its journal again", () => {
  const { journals, rank } = newHome();
  const killed = rank(`
    const append = fs.appendFileSync;
    let lines = 0;
    fs.appendFileSync = (...args) => (++lines > 8 ? process.kill(process.pid, "SIGKILL") : append(...args))`);
  expect(killed.stdout).toBe("");
  const [renamed, rekeyed, changed, nulled, cut, ...whole] = readFileSync(journals()[0], "utf8").trim().split("\n");
  const damaged = [
    renamed.replace('"measures"', '"measured"'),
    rekeyed.replace(/^\["\w+"/, '["fuzzy"'),
    changed.replace(/"measures":\[\d+,\d+/, '"measures":[1,1'),
    JSON.stringify([JSON.parse(nulled)[0], null]),
    cut.slice(0, 20),
    "7",
  ];
  writeFileSync(journals()[0], [...damaged, ...whole].join("\n"));
  const resumed = rank();
  expect(resumed.stdout).toBe(rightRanking);
  expect(resumed.stderr).toContain("resuming with 3 of 12 done");
  expect(journals()).toEqual([]);
});

test("a journal that cannot be deleted does not cost the ranking", () => {
  const { journals, rank } = newHome();
  // Permissions do not stop root, so the deletion itself is made to fail.
  const { status, stdout, stderr } = rank(
    `fs.rmSync = () => { throw Object.assign(new Error(), { code: "EACCES" }); }`,
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: rightRanking });
  expect(stderr.split("\n").filter((line) => line && !line.startsWith("Openers:"))).toEqual([
    `lifeline: Cannot delete ${journals()[0]}: permission is denied`,
  ]);
});

test.skipIf(process.platform !== "linux").each(["SIGTERM", "SIGKILL"])("%s ends the workers too", async (signal) => {
  // Each of these words keeps a worker busy for minutes.
  const line = "openers --list all --hard --time-limit 0 --words fuzzy,mamma";
  const command = spawn(process.execPath, [PROGRAM, ...line.split(" ")], { env });
  onTestFinished(() => command.kill("SIGKILL"));
  const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const statOf = (pid) => read(`/proc/${pid}/stat`).split(") ")[1]?.split(" ") ?? [];
  const children = () => readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && statOf(pid)[1] === `${command.pid}`);
  const isRunning = (pid) => ![undefined, "Z"].includes(statOf(pid)[0]);
  // After a second of processor time, a worker is in its search.
  await expect.poll(() => children().some((pid) => statOf(pid)[11] > 100), { timeout: 60_000 }).toBe(true);
  const workers = children();
  onTestFinished(() => {
    for (const pid of workers.filter(isRunning)) process.kill(Number(pid), "SIGKILL");
  });
  command.kill(signal);
  await expect.poll(() => workers.filter(isRunning), { timeout: 15_000 }).toEqual([]);
});
