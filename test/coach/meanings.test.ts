import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isOffensive } from "../../scripts/choose-meaning.ts";
import { CLUES_FILE, readClues } from "../../scripts/clues.ts";
import { CATEGORIES } from "../../src/coach/hints/categories.ts";
import { isFormOf, masked } from "../../src/coach/mask.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { isSlur } from "../../src/words/gate.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { wordsIn } from "./games.ts";

const clues = readClues();
const wordsWhose = (isWrong) => [...clues].filter(([word, clue]) => isWrong(clue, word)).map(([word]) => word);

test("every likely or familiar word has a written clue, which is its meaning", () => {
  const words = [...LISTS.likely.answers, ...FAMILIAR];
  expect(words.filter((word) => !clues.has(word) || meaningOf(word)?.text !== clues.get(word).text)).toEqual([]);
});

test("the clues are marked as model-written, and sorted with one line for each word", () => {
  const lines = readFileSync(CLUES_FILE, "utf8").trimEnd().split(/\r?\n/);
  expect(lines[0]).toMatch(/^#.*Model-written/);
  expect(lines.filter((line) => !line.startsWith("#")).map((line) => line.split("\t")[0])).toEqual(
    [...clues.keys()].sort(),
  );
});

test("each clue has a known kind and two to nine words, none of them a slur or a form of its own word", () => {
  expect(wordsWhose(({ category }) => !Object.hasOwn(CATEGORIES, category))).toEqual([]);
  expect(wordsWhose(({ text }) => !/^[^a-z ]\S*( \S+){1,8}$/.test(text))).toEqual([]);
  expect(wordsWhose(({ text }, word) => wordsIn(text).some((token) => isFormOf(token, word) || isSlur(token)))).toEqual(
    [],
  );
});

test.each([
  ["vinyl", /records/],
  ["parer", /knife/],
  ["catty", /spiteful/],
  ["short", /tall/],
  ["pansy", /^Garden/],
  ["kefir", /milk/],
  ["igloo", /^[^E]*snow/],
  ["gypsy", /unwelcome name/],
  ["hussy", /disapproving word/],
  ["abaca", /fiber|banana/],
  ["adzes", /^\(plural\) .*tool/],
])("%s has its everyday meaning", (word, meaning) => {
  expect(meaningOf(word).text).toMatch(meaning);
});

test.each([
  ["hoping", /^\(form of a verb\) .*wish/],
  ["hating", /^\(form of a verb\) dislike/],
  ["stared", /^\(form of a verb\) look/],
  ["singed", /^\(form of a verb\) burn/],
  ["hopped", /^\(form of a verb\) jump/],
  ["busing", /^\(form of a verb\) remove used dishes/],
  ["cutest", /^\(form of an adjective\) attractive/],
  ["proves", /^\(form of a verb\) /],
  ["grieves", /^\(form of a verb\) /],
  ["thinks", /^\(form of a verb\) /],
  ["wolves", /^\(plural\) .*canine/],
  ["calves", /^\(plural\) .*cattle/],
])("%s has the meaning of the word that it is a form of", (word, meaning) => {
  expect(meaningOf(word).text).toMatch(meaning);
});

test.each(["jobed", "ribes", "runed", "farer"])(
  "%s only looks like a form of a shorter word, and has no meaning",
  (word) => {
    expect(LISTS.all.answers).toContain(word);
    expect(meaningOf(word)).toBeNull();
  },
);

test.each([
  ["hottest", /high .*temperature/],
  ["gnarled", /knobs or knots/],
])("%s is defined, and not just given a note on its use", (word, meaning) => {
  expect(meaningOf(word).text).toMatch(meaning);
});

test.each(["xxxxx", "man", "", "mango\tfood"])("%j has none", (word) => {
  expect(meaningOf(word)).toBeNull();
});

test("WordNet's meanings are short and inoffensive, and no slur has one", () => {
  const meanings = LISTS.all.answers.filter((word) => !clues.has(word)).flatMap((word) => meaningOf(word)?.text ?? []);
  expect(meanings.length).toBeGreaterThan(1000);
  expect(meanings.filter((text) => text.length > 130 || isOffensive(text))).toEqual([]);
  expect(LISTS.classic.guesses.filter(isSlur).filter(meaningOf)).toEqual([]);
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
