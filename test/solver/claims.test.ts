// A claim must hold for the problem as it really is: its dictionary, rule, guesses left and the list's contents.
import { expect, test } from "vitest";
import { split } from "../../src/game/colours.ts";
import { adviceKey, alternatives, problemOf, run, solve } from "../../src/solver/index.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { ask } from "./games.ts";
import { groupsOf, positionOf, referee } from "./referee.ts";

const RILL = ["drill", "frill", "grill", "trill"];

test("a plan from another dictionary is never advised", () => {
  const { plan } = run(solve(ask("trill:bgggg")));
  expect(RILL).not.toContain(plan.guess);
  for (const { guess } of solve(ask("trill:bgggg", { list: customList(RILL, RILL) }), plan)) {
    expect(RILL).toContain(guess);
  }
});

test("a later guess from another dictionary is no guarantee either", () => {
  const question = ask("", { list: customList(RILL, RILL), maxGuesses: 3 });
  const next = Object.fromEntries(split("fudge", RILL).map(({ colours, words }) => [colours, { guess: words[0] }]));
  const plan = { guess: "trill", next: { bgggg: { guess: "fudge", next } } };
  for (const { worstCase } of solve(question, plan)) expect(worstCase).toBeNull();
});

test("under the strict rule, a word that fits but is no candidate is never advised", () => {
  const list = customList(["drill", "frill"], ["krill"]);
  const plan = { guess: "krill", next: { bgggg: { guess: "drill", next: { bgggg: { guess: "frill" } } } } };
  for (const { guess } of solve(ask("", { list, rule: "strict" }), plan)) expect(guess).not.toBe("krill");
});

test("the book does not serve a list that only has a built-in list's name", () => {
  const list = { ...LISTS.classic, guesses: LISTS.classic.guesses.filter((word) => word !== "salet") };
  expect(run(solve(ask("", { list })), () => true)).toMatchObject({ proof: "none" });
});

test("`average` keeps a promised worst case that its own best plan would exceed", () => {
  let longerAlone = 0;
  for (const board of ["crane:bbbgb", "crane:bybbb", "crane:bbybb", "crane:bbbyb", "house:bbbbg", "salet:bybbb"]) {
    const question = ask(board, { strategy: "average", rule: "hard" });
    const promise = run(solve({ ...question, strategy: "minimax" }));
    const [alone, kept] = [run(solve(question)), run(solve(question, promise.plan))];
    for (const { worstCase } of [...solve(question, promise.plan), kept]) expect(worstCase).toBe(promise.worstCase);
    expect(kept).toMatchObject({ total: promise.total, proof: kept.total === alone.total ? "full" : "guarantee" });
    if (alone.total < kept.total) longerAlone++;
  }
  expect(longerAlone).toBeGreaterThan(0);
});

test("with a seventh guess, the book's opener is searched again", () => {
  const advice = run(solve(ask("", { rule: "hard", strategy: "average", maxGuesses: 7 })));
  expect(advice).toMatchObject({ guess: "salet", total: 8093, proof: "guarantee", bestOfSome: true });
});

test("a word that ties the best is a runner-up, even if it makes the same groups", () => {
  const question = ask("adieu:gbgyb", { list: LISTS.likely });
  const advice = run(solve(question));
  const [plain, position] = [referee("normal"), positionOf(question)];
  // With these few words, a guess that tells them all apart is as good as any that is not one of them.
  const splitters = position.legal.filter((word) => groupsOf(word, position.words).size === position.words.length);
  const ties = splitters.filter((word) => word !== advice.guess && plain.totalOf(position, word, 2) === advice.total);
  expect(ties).toContain("slunk");
  const { runnersUp } = run(alternatives(question, advice));
  expect(runnersUp.filter(({ total }) => total === advice.total).map(({ guess }) => guess)).toEqual(ties.slice(0, 5));
});

test("a key changes with each part of the problem, and with nothing else", () => {
  const base = ask("trill:bgggg", { list: customList(RILL, ["fudge"]) });
  const weights = new Map(RILL.map((word, index) => [word, index + 1]));
  const changed = [
    {},
    { list: customList(RILL, ["judge"]) },
    { list: customList([...RILL, "krill"], ["fudge"]) },
    { rule: "hard" },
    { rule: "strict" },
    { board: ask("trill:bgggg", { maxGuesses: 5 }).board },
    { weights },
    { weights: new Map(weights).set("drill", 9) },
    { strategy: "average" },
    { everyday: new Set(["fudge"]) },
    { everyday: new Set(["drill"]) },
  ];
  expect(new Set(changed.map((change) => adviceKey({ ...base, ...change }))).size).toBe(changed.length);
  expect(adviceKey({ ...base, list: { ...customList(RILL, ["fudge"]), name: "likely" } })).toBe(adviceKey(base));
});

test("a problem is refused if an answer cannot be guessed or has no weight", () => {
  const list = customList(RILL, []);
  expect(() => problemOf(ask("", { list: { ...list, guesses: ["drill"] } }))).toThrow(/"frill" is not among/);
  expect(() => problemOf(ask("", { list, weights: new Map([["drill", 1]]) }))).toThrow(/"frill" needs a weight/);
});
