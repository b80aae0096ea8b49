// Failures of the machine, each of which is one line and status 1.
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { env, PROGRAM, spawnLifeline } from "./lifeline.ts";

const outcome = ({ status, stderr }) => ({ status, lines: stderr.trim().split("\n") });

describe.runIf(process.platform === "linux")("on Linux", () => {
  const fullDisk = () => {
    const full = openSync("/dev/full", "w");
    onTestFinished(() => closeSync(full));
    return full;
  };

  test.each(["solve trill:bgggg", "solve --batch - --json", "--help"])("a full disk under `%s`", (line) => {
    const result = spawnLifeline(line, "trill:bgggg\nraise:ggggb\n", { stdio: ["pipe", fullDisk(), "pipe"] });
    expect(outcome(result)).toEqual({ status: 1, lines: ["lifeline: Cannot write the result: the disk is full"] });
  });

  test("a full disk under standard error changes no status", () => {
    expect(spawnLifeline("solve four", "", { stdio: ["pipe", "pipe", fullDisk()] }).status).toBe(2);
  });

  // Node.js starts in 4 GB of address space, but WebAssembly reserves more than that for each memory.
  const inLittleSpace = (args, more = {}) =>
    spawnSync("sh", ["-c", 'ulimit -v 4000000 && exec "$0" "$@"', process.execPath, ...args], {
      env: { ...env, ...more },
      encoding: "utf8",
    });

  // Later versions of Node.js notice the limit, and reserve less.
  const isRefused = () => inLittleSpace(["-e", "new WebAssembly.Memory({ initial: 1 })"]).status !== 0;

  test
    .runIf(process.platform === "linux" && isRefused())
    .each(["solve trill:bgggg", "replay --list classic --opener salet", "openers --words salet,crane"])(
    "too little address space for `%s`",
    (line) => {
      expect(outcome(inLittleSpace([PROGRAM, ...line.split(" ")]))).toEqual({
        status: 1,
        lines: [expect.stringMatching(/^lifeline: WebAssembly cannot reserve its memory\..*NODE_OPTIONS=/)],
      });
    },
  );

  test("the way out that it names works", () => {
    const { stdout } = inLittleSpace([PROGRAM, "solve", "trill:bgggg", "--list", "classic"], {
      NODE_OPTIONS: "--disable-wasm-trap-handler",
    });
    expect(stdout).toContain("FUDGE");
  });
});
