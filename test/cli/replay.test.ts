import { expect, test } from "vitest";
import { replay } from "../../src/cli/replay.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { LISTS } from "../../src/words/lists.ts";
import { sharedList } from "../shared-lists.ts";

const optionsFor = (list, options) => ({
  list,
  rule: "normal",
  strategy: "minimax",
  depth: 1,
  variant: WORDLE,
  timeLimit: 0,
  ...options,
});

test.for([
  ["classic", "normal", "salet", 6, 7897],
  ["classic", "normal", "salet", 5, 7897],
  ["classic", "hard", "salet", 6, 8099],
  ["classic", "hard", "palet", 5, 8181],
  ["original", "normal", "salet", 6, 7920],
  ["original", "hard", "salet", 6, 8122],
  ["wide", "normal", "tarse", 6, 11_219],
  ["wide", "hard", "tarse", 6, 11_627],
])("on %s in %s mode, %s wins within %i rows in %i guesses", ([name, rule, opener, maxGuesses, total], context) => {
  const list = LISTS[name] ?? sharedList(context, name);
  const result = replay(
    optionsFor(list, { rule, strategy: "average", variant: { length: 5, maxGuesses } }),
    list.answers,
    opener,
  );
  expect(result).toMatchObject({ games: list.answers.length, total, lost: [] });
});

test.each([
  ["normal", 5],
  ["hard", 6],
])("by default, %s mode loses no likely word and needs at most %i guesses", (rule, most) => {
  const { games, histogram, lost } = replay(optionsFor(LISTS.likely, { rule }), LISTS.likely.answers);
  expect(lost).toEqual([]);
  expect(Object.values(histogram).reduce((a, b) => a + b)).toBe(games);
  expect(Math.max(...Object.keys(histogram))).toBeLessThanOrEqual(most);
});

test("smallest-group, strict, from RAISE loses 13 classic games", () => {
  const options = optionsFor(LISTS.classic, { rule: "strict", strategy: "smallest-group" });
  expect(replay(options, LISTS.classic.answers, "raise").lost).toHaveLength(13);
});

test("a rarer answer is found by widening, and one that no list has is lost", () => {
  expect(replay(optionsFor(LISTS.likely), ["qqqqq", "kazoo", "zloty"])).toMatchObject({ games: 3, lost: ["qqqqq"] });
});
