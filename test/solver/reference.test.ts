// Boards on classic, with values from Alex Selby's solver (boards.tsv) and from brute force (traps.tsv).
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run, solve } from "../../src/solver/index.ts";
import { ask, setLimits } from "./games.ts";
import { playPlan } from "./referee.ts";

function rowsOf(name) {
  const lines = readFileSync(new URL(`../reference/${name}.tsv`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.slice(1).map((line) => line.split("\t").map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
}

function expectReference(rule, board, words, worstCase, total, averageTotal) {
  const question = ask(board, { rule });
  const advice = run(solve(question));
  expect(advice).toMatchObject({ candidates: { length: words }, worstCase, total, winnable: words, proof: "full" });
  expect(advice.plan.guess).toBe(advice.guess);
  expect(playPlan(advice.plan, question)).toEqual({ worstCase, total, winnable: words });
  const onAverage = run(solve({ ...question, strategy: "average" }));
  expect(onAverage).toMatchObject({ total: averageTotal, proof: "full" });
  expect(playPlan(onAverage.plan, question)).toEqual({
    worstCase: onAverage.worstCase,
    total: averageTotal,
    winnable: words,
  });
}

test.each(rowsOf("boards"))("%s %s", expectReference);

test.each(rowsOf("traps"))("the trap %s %s", (rule, board, words, winnable) => {
  const question = ask(board, { rule });
  const advice = run(solve(question));
  expect(advice).toMatchObject({
    candidates: { length: words },
    worstCase: null,
    total: null,
    winnable,
    proof: "full",
  });
  expect(advice.plan.guess).toBe(advice.guess);
  expect(playPlan(advice.plan, question).winnable).toBe(winnable);
});

describe("with labels and cores from the start", () => {
  test.each(rowsOf("boards").filter(([, , words]) => words > 100 && words < 230))("%s %s", (...row) => {
    setLimits([6e6, 1 << 24, 1 << 23, 60]);
    expectReference(...row);
  });
});
