import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { lastResortOf } from "../../src/game/types.ts";
import { createSolver } from "../../src/library/index.ts";
import { checkOptions, questionOf } from "../../src/library/options.ts";
import { without } from "../../src/words/custom.ts";
import { gated, isSlur, mask, mayOffer } from "../../src/words/gate.ts";
import { isFamiliar, lexiconOf } from "../../src/words/lexicon.ts";
import { friendWeights } from "../../src/words/weights.ts";

const boardFor = (answer, guesses) => guesses.map((guess) => `${guess}:${colour(guess, answer)}`).join(" ");

test.each([
  [4, "that wolf", "cats", "zarf"],
  [6, "should banana", "apples", "zaftig"],
  [7, "because penguin", "flowers", "zyzzyva"],
])(
  "at %i letters base words are likely, plurals guessable, and rare words a last resort",
  (length, bases, plural, rare) => {
    const { likely, all, familiar } = lexiconOf(length);
    expect(likely.answers).toEqual(expect.arrayContaining(bases.split(" ")));
    expect([...bases.split(" "), plural].filter((word) => !isFamiliar(word))).toEqual([]);
    expect([likely.answers, likely.guesses, lastResortOf(all)].map((words) => words.includes(plural))).toEqual([
      false,
      true,
      false,
    ]);
    expect([all.guesses.includes(rare), lastResortOf(all).includes(rare)]).toEqual([false, true]);
    const every = [...all.guesses, ...lastResortOf(all)];
    expect(new Set(every.filter((word) => word.length === length && !isSlur(word))).size).toBe(every.length);
    expect([...likely.answers, ...familiar, ...lastResortOf(all)].filter((word) => !mayOffer(word, false))).toEqual([]);
    expect(all.guesses.filter((word) => !mayOffer(word, false) && !likely.answerOnly.has(word))).toEqual([]);
    expect([...friendWeights(length).keys()]).toEqual(all.answers);
  },
);

test("each word of another length is treated by its kind", () => {
  const kindOf = (word) => (isSlur(word) ? "slur" : mayOffer(word, false) ? "harmless" : "crude");
  const kinds = (words) => new Set(words.split(" ").map(kindOf));
  expect(kinds("dago coolie squaws redskin spastic")).toEqual(new Set(["slur"]));
  expect(kinds("rape nazi midget slaves lynched gypsies")).toEqual(new Set(["crude"]));
  const harmless = "spit dumb tang yank chunky stupid tinker flange welfare beanbag pansies".split(" ");
  expect(
    harmless.filter((word) => !mayOffer(word, false) || !lexiconOf(word.length).all.guesses.includes(word)),
  ).toEqual([]);
  expect(mask("coolie")).toBe("c*****");
  const own = gated({ name: "custom", answers: ["banana", "coolie"], guesses: ["banana", "coolie", "midget"] });
  expect([own.answers, own.answerOnly.has("midget")]).toEqual([["banana"], true]);
});

test("a friend's answer may be a plural, and common words have like chances", () => {
  const weights = friendWeights(5);
  expect(weights.get("house")).toBe(weights.get("cigar"));
  expect(weights.get("boats") / weights.get("house")).toBeGreaterThan(0.2);
  expect(weights.get("aahed")).toBeLessThan(weights.get("boats") / 10);
});

test("the length is the board's, or else the answers', or else the option's", () => {
  const lengthOf = (options, board = "") => questionOf(checkOptions(options), board).list.guesses[0].length;
  const six = { answers: ["banana", "orange"] };
  expect([lengthOf({}), lengthOf({ length: 7 }), lengthOf({ ...six, length: 4 })]).toEqual([5, 7, 6]);
  expect(lengthOf({ length: 7 }, "raise:bbbbb")).toBe(5);
  expect(() => lengthOf(six, "raise:bbbbb")).toThrow("The board has words of 5 letters, and the list of 6");
  expect(() => lengthOf({ ...six, guesses: ["raise"] })).toThrow(
    "`answers` has words of 6 letters, and `guesses` of 5",
  );
  expect(() => lengthOf({ answers: ["raise", "crne", "slate"] })).toThrow(
    "`answers`[1] must be a word of five letters",
  );
  expect(() => lengthOf({ length: 8 })).toThrow("`length` must be 4, 5, 6 or 7, not 8");
  expect(() => lengthOf({ list: "classic", length: 6 })).toThrow("5 letters, not 6");
});

test("a word of last resort is advised only when no word of the dictionary fits", async () => {
  const solver = await createSolver({ strategy: "odds" });
  expect(await solver.solve(boardFor("queso", ["quest"]))).toMatchObject({
    guess: "queso",
    list: "unlisted",
    widened: true,
  });
  expect(Object.keys((await solver.solve(boardFor("queso", ["crane", "might"]))).chances)).not.toContain("queso");
  expect(lastResortOf(lexiconOf(5).all).filter((word) => !mayOffer(word, false))).toEqual([]);
});

test("a refused word leaves every part of a list", () => {
  const list = without(lexiconOf(5).likely, ["house", "queso"]);
  expect(
    [list.answers, list.guesses, list.wider.answers, lastResortOf(list)]
      .flat()
      .filter((word) => /house|queso/.test(word)),
  ).toEqual([]);
});
