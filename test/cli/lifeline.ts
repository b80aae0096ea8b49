// Runs the command, with a home folder of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Readable } from "node:stream";
import { expect, vi } from "vitest";
import { runCommand } from "../../src/cli/program.ts";
import { afterLastFile } from "../worker-end.ts";

export const PROGRAM = resolve(process.env.LIFELINE_TEST_DIST ?? "dist", "cli", "lifeline.js");

export const folder = mkdtempSync(join(tmpdir(), "lifeline-test-"));
export const env = { ...process.env, LIFELINE_HOME: folder };
afterLastFile(() => rmSync(folder, { recursive: true }));

/** Test files share the folder, so each writes its files as it loads or as it needs them. */
export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const argsOf = (line) => (Array.isArray(line) ? line : line.split(" "));

/** Runs the built command as a process. */
export function spawnLifeline(line, input = "", options = {}) {
  return spawnSync(process.execPath, [PROGRAM, ...argsOf(line)], { input, env, encoding: "utf8", ...options });
}

/** Runs the command's source in this process and in `folder`, which saves starting Node.js. Its workers are built ones. */
export async function lifeline(line, input = "") {
  const output = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])));
  const [argv, ownEnv, cwd] = [process.argv, process.env, process.cwd()];
  Object.assign(process, { argv: [process.execPath, PROGRAM], env });
  process.chdir(folder);
  try {
    await runCommand(argsOf(line));
    return { ...output, status: process.exitCode ?? 0 };
  } finally {
    process.chdir(cwd);
    Object.assign(process, { argv, env: ownEnv, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
  }
}

export const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export async function json(line) {
  const result = await lifeline(Array.isArray(line) ? [...line, "--json"] : `${line} --json`);
  expect(result.status, result.stderr).toBe(0);
  expect(linesOf(result)).toHaveLength(1);
  return linesOf(result)[0];
}

export const FAMILY = ["light", "might", "night", "right", "sight"];
export const ownLists = [
  "--answers",
  file("family.txt", FAMILY.join("\r\n").toUpperCase()),
  "--guesses",
  file("family-guesses.json", '["norms"]'),
];
