import { expect, test } from "vitest";
import { isOffensive } from "../../scripts/choose-meaning.ts";
import { masked } from "../../src/coach/mask.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { isSlur } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";

test.each([
  ["mango", /^\(noun\) .*fruit/],
  ["pecan", /^\(noun\) \w+ \w+ \w+ nut/],
  ["woozy", /^\(adjective\) .*whirling/],
  ["homey", /^\(adjective\) .*cozy/],
  ["cacti", /^\(plural\) .*succulent/],
  ["eaten", /^\(form of a verb\) .*food/],
])("%s has its everyday meaning", (word, meaning) => {
  expect(meaningOf(word)).toMatch(meaning);
});

test.each(["xxxxx", "man", "", "mango n"])("%j has none", (word) => {
  expect(meaningOf(word)).toBeNull();
});

test("nine in ten likely words have a meaning, each short and inoffensive, and no slur has one", () => {
  const { answers } = LISTS.likely;
  expect(answers.filter(meaningOf).length / answers.length).toBeGreaterThan(0.9);
  const meanings = LISTS.all.answers.flatMap((word) => meaningOf(word) ?? []);
  expect(meanings.filter((text) => text.length > 130 || isOffensive(text))).toEqual([]);
  expect(LISTS.classic.guesses.filter(isSlur).filter(meaningOf)).toEqual([]);
  expect(meaningOf("fairy")).toMatch(/magic/);
});

test.each([
  ["racer", "one who races racing cars in a race", "one who ___ ___ cars in a ___"],
  ["waxen", "made of wax", "made of ___"],
  ["dried", "dry from drying, in a drum", "___ from ___, in a drum"],
  ["manic", "marked by mania, of a man", "marked by ___, of a man"],
  ["cover", "Uncovered or COVERING", "___ or ___"],
])("the forms of %s are masked", (word, text, result) => {
  expect(masked(text, word, new Set())).toBe(result);
});
