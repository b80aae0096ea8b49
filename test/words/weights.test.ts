import fc from "fast-check";
import { expect, test } from "vitest";
import { fitModel } from "../../scripts/fit-model.ts";
import { readWordSources } from "../../scripts/word-sources.ts";
import { makeWords } from "../../scripts/words/make.ts";
import { describeWords } from "../../scripts/words/traits.ts";
import { dayOf, puzzleOf } from "../../src/words/days.ts";
import { EVERY_WORD, LISTS } from "../../src/words/lists.ts";
import model from "../../src/words/model.json" with { type: "json" };
import { discountPast, weightsFor, weightsOf } from "../../src/words/weights.ts";
import { pastAnswers } from "../shared-lists.ts";
import { SEED } from "../solver/games.ts";

const date = "2026-11-15";
const today = puzzleOf(date);
const { classic, likely } = LISTS;
const added = likely.answers.slice(classic.answers.length);
const blind = weightsFor({ past: [], date });
const shareOf = (words, weights) => words.reduce((sum, word) => sum + weights.get(word), 0);
const played = (words, from = 0) => words.map((word, index) => ({ word, date: dayOf(from + index) }));

test("every word has a chance above zero, and a past answer a lower one, whatever the history and the day", () => {
  const day = fc.integer({ min: -30, max: 4000 }).map(dayOf);
  const entry = fc.record({ word: fc.constantFrom(...EVERY_WORD, "qqqqq"), date: fc.option(day) });
  const property = fc.property(fc.array(entry), day, (past, on) => {
    const weights = weightsFor({ past, date: on });
    expect(EVERY_WORD.filter((word) => !(weights.get(word) > 0))).toEqual([]);
    expect(shareOf(EVERY_WORD, weights)).toBeCloseTo(1, 9);
    const without = weightsFor({ past: [], date: on });
    for (const { word } of past.filter((one) => one.word !== "qqqqq" && one.date !== null && one.date < on)) {
      expect(weights.get(word)).toBeLessThan(without.get(word));
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 15 });
});

test("an answer of the puzzle's own day, or of a later one, changes nothing", () => {
  const weights = weightsFor({ past: played(["snark", "crane"], today), date });
  expect(EVERY_WORD.map((word) => weights.get(word))).toEqual(EVERY_WORD.map((word) => blind.get(word)));
});

test("common words lead rare ones, and those lead plain plurals", () => {
  const order = ["panda", "snark", "buzzy", "books"];
  expect(order.toSorted((a, b) => blind.get(b) - blind.get(a))).toEqual(order);
  expect(1 - shareOf(likely.answers, blind)).toBeGreaterThan(0.005);
  expect(1 - shareOf(likely.answers, blind)).toBeLessThan(0.03);
});

test("the longer ago a word was the answer, the likelier it is to come back", () => {
  const after = (puzzle) => weightsFor({ past: played(["crane"], puzzle), date }).get("crane");
  const chances = [today - 1, today - 300, 900, 50].map(after);
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(new Set(chances).size).toBe(4);
});

test("a history without dates, or a stale one, still moves the chances to the unused words", () => {
  const used = classic.answers.slice(0, 1800);
  const unused = classic.answers.slice(1800);
  for (const past of [used.map((word) => ({ word, date: null })), played(used)]) {
    expect(shareOf(unused, weightsFor({ past, date }))).toBeGreaterThan(3 * shareOf(unused, blind));
  }
});

test("the share of words from outside the classic list follows the recent answers", () => {
  const shareAfter = (words) => shareOf(added, weightsFor({ past: played(words.slice(0, 60), today - 60), date }));
  expect(shareAfter(added)).toBeGreaterThan(1.5 * shareOf(added, blind));
  expect(shareAfter(classic.answers)).toBeLessThan(0.5 * shareOf(added, blind));
});

test("weights of one's own are lowered for past answers only", () => {
  const knowledge = { past: played(["drill", "frill"], today - 1), date };
  const weights = discountPast(new Map(Object.entries({ drill: 4, frill: 2, grill: 1 })), knowledge);
  expect(weights.get("drill")).toBeGreaterThan(0);
  expect(weights.get("drill")).toBeLessThan(1);
  expect([weights.get("frill"), weights.get("grill")]).toEqual([2, 1]);
  expect(weightsOf(["drill", "qqqqq"], knowledge)).toEqual(
    new Map([
      ["drill", weights.get("drill") / 4],
      ["qqqqq", 1],
    ]),
  );
});

test("the shipped numbers are what the fit gives", (context) => {
  const answers = pastAnswers(context).slice(0, puzzleOf(model.fittedUpTo) + 1);
  const sources = readWordSources();
  expect(fitModel(describeWords(makeWords(sources), sources), answers)).toEqual(model);
});

test("on the puzzles after those that were fitted, the model beats equal chances by far", (context) => {
  const history = played(pastAnswers(context));
  const later = history.filter((entry) => entry.date > model.fittedUpTo);
  expect(later.length).toBeGreaterThan(50);
  const surprise = later.map(({ word, date: day }) => -Math.log(weightsFor({ past: history, date: day }).get(word)));
  expect(Math.exp(surprise.reduce((a, b) => a + b) / later.length)).toBeLessThan(likely.answers.length / 2);
});
