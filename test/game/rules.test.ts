import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ignoredClues } from "../../src/game/clues.ts";
import { colour, decodeColours, encodeColours, fits, split } from "../../src/game/colours.ts";
import { parseBoard } from "../../src/game/notation.ts";
import { breaksHardMode, obeysHardMode } from "../../src/game/rules.ts";
import { SEED, wordOf } from "../solver/games.ts";

const rowsOf = (text) => parseBoard(text).board;
const crowded = wordOf("abcd");

describe("colours", () => {
  test.each([
    ["error", "elder", "gbbbg"],
    ["sease", "essay", "yyyyb"],
    ["spare", "spree", "ggbyg"],
    ["stare", "abbey", "bbyby"],
    ["clean", "abbey", "bbyyb"],
    ["faded", "abbey", "bybgb"],
    ["geese", "those", "bbbgg"],
    ["abbey", "abbey", "ggggg"],
  ])("%s against %s is %s", (guess, answer, colours) => expect(colour(guess, answer)).toBe(colours));

  test("every code has colours of its own", () => {
    for (let code = 0; code < 243; code++) expect(encodeColours(decodeColours(code, 5))).toBe(code);
    expect(encodeColours("ygbbb")).toBe(1 + 2 * 3);
  });

  test("a split has its largest group first", () => {
    expect(split("fight", ["fight", "light", "night"])).toEqual([
      { colours: "bgggg", words: ["light", "night"] },
      { colours: "ggggg", words: ["fight"] },
    ]);
  });
});

describe("hard mode", () => {
  test.each([
    ["two Cs were shown, so one is too few", "crane:gbybb cacti:ggyyb", "caput", false],
    ["the only word left is legal", "crane:gbybb cacti:ggyyb", "catch", true],
    ["a yellow may stay where it is", "tarse:bgbby", "pagle", true],
    ["a grey letter may be used again", "tarse:bgbby", "taste", true],
    ["a green must stay", "tarse:bgbby", "abbey", false],
    ["a yellow must be used", "tarse:bgbby", "candy", false],
    ["an early row still counts", "tarse:bgbby mound:bbbbb", "pilly", false],
  ])("%s", (_, board, word, legal) => expect(obeysHardMode(word, rowsOf(board))).toBe(legal));

  test("a row that drops a clue shows that hard mode is off", () => {
    expect(breaksHardMode(rowsOf("tarse:bgbby mound:bbbbb"))).toBe(true);
    expect(breaksHardMode(rowsOf("tarse:bgbby label:bgbgb"))).toBe(false);
  });
});

describe("ignored clues", () => {
  test.each([
    ["speed:bbybb", "elbow", []],
    ["speed:bbybb", "eagle", ["Row 1 showed there is only one E"]],
    ["about:bbbbb speed:bbybb", "fence", ["Row 2 showed there is only one E"]],
    ["speed:bbybb", "cream", ["Row 1 showed the third letter is not E"]],
    ["speed:bbyyb", "cello", ["Row 1 showed there are at least two Es"]],
    ["crane:gbbbb cloud:gbbbb", "light", ["Row 1 showed the first letter is C", "Row 2 showed there is no L"]],
  ])("after %s, %s", (board, word, clues) => expect(ignoredClues(word, rowsOf(board))).toEqual(clues));

  test("a word ignores none exactly when it fits, and a word that fits is legal", () => {
    const property = fc.property(crowded, fc.array(crowded, { maxLength: 2 }), crowded, (answer, guesses, word) => {
      const rows = guesses.map((guess) => ({ guess, colours: colour(guess, answer) }));
      expect(ignoredClues(word, rows).length === 0).toBe(fits(word, rows));
      expect(ignoredClues(answer, rows)).toEqual([]);
      expect(obeysHardMode(answer, rows)).toBe(true);
    });
    fc.assert(property, { seed: SEED, numRuns: 3000 });
  });
});
