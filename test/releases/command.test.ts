// Holds the command and the library to what version 1.1 offered. release-1.1.json was recorded from it: never edit it.
import { expect, test } from "vitest";
import * as library from "../../src/library/index.ts";
import { file, json, lifeline, linesOf } from "../cli/lifeline.ts";
import released from "./release-1.1.json" with { type: "json" };

function writeFiles() {
  for (const [name, text] of Object.entries(released.files)) file(name, text);
}

/** Each field that has a value, as its path and its type: "rows[].cost number". */
function fieldsOf(value, path = "") {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (typeof value !== "object" || path === "chances") return [`${path} ${typeof value}`];
  return Object.entries(value).flatMap(([name, item]) => fieldsOf(item, path ? `${path}.${name}` : name));
}

test.each(Object.entries(released.flags))("%s keeps its flags", async (command, flags) => {
  const offered = [...(await lifeline([command, "--help"])).stdout.matchAll(/^ {2}(--[\w-]+)( <)?/gm)];
  expect(offered.map(([, name, value]) => (value ? `${name} <>` : name))).toEqual(
    expect.arrayContaining(flags.split(/ (?=--)/)),
  );
});

test.each(released.runs)("$line gives the values that it gave", async ({ line, status, results }) => {
  writeFiles();
  const run = await lifeline(`${line} --json`);
  expect(linesOf(run)).toMatchObject(
    results.map((result) => ("ms" in result ? { ...result, ms: expect.any(Number) } : result)),
  );
  expect(run.status).toBe(status);
});

test.each(Object.entries(released.fields))("%s keeps its fields and their types", async (line, fields) => {
  writeFiles();
  expect(fieldsOf(await json(line))).toEqual(expect.arrayContaining(fields));
});

test("the library keeps its exports, its options and its methods", async () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(["createSolver", "InputError", "SolverError"]));
  const solver = await library.createSolver({
    answers: ["light", "might", "night"],
    guesses: ["norms"],
    weights: { light: 4, might: 2, night: 1 },
    past: ["might", { word: "night", date: "2024-01-02" }],
    date: "2024-01-03",
    hard: false,
    strict: false,
    strategy: "minimax",
    everyday: false,
    depth: 1,
    maxGuesses: 6,
    timeLimit: 0,
  });
  const call = { signal: new AbortController().signal };
  expect(await solver.solve("", call)).toMatchObject({ guess: "norms", worstCase: 2, total: 6, proof: "full" });
  expect((await solver.hints("", call)).standing.kind).toBe("room");
  expect((await solver.review("norms:bbbbb light:ggggg", call)).rows.map(({ after }) => after)).toEqual([1, 1]);
});
