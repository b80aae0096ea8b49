import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CATEGORIES } from "../../src/coach/hints/categories.ts";
import { findGuessToTry } from "../../src/coach/hints/index.ts";
import { ladderFor } from "../../src/coach/index.ts";
import { meaningOf } from "../../src/coach/meanings.ts";
import { isLegal } from "../../src/game/rules.ts";
import { chances, run, survey } from "../../src/solver/index.ts";
import { mayOffer } from "../../src/words/gate.ts";
import { lexiconOf } from "../../src/words/lexicon.ts";
import { LISTS } from "../../src/words/lists.ts";
import { friendWeights } from "../../src/words/weights.ts";
import { ask, forAll, smallGames } from "../solver/games.ts";
import { askAsPlayer, played, SNARK, wordsIn } from "./games.ts";
import { hasShape, isAtAGlance, lettersIn, readHint, shapesIn } from "./read-hint.ts";

const ladderOn = (question, meanings = meaningOf) => ladderFor(question, run(findGuessToTry(question)).guess, meanings);
const textsFor = (board, options) => ladderOn(askAsPlayer(board, options)).hints.map(({ text }) => text);

function expectSound(question, kinds) {
  const { board, rule } = question;
  const chanceOf = chances(question);
  const { candidates } = survey(question);
  const { guess } = run(findGuessToTry(question));
  const { hints, warning } = ladderFor(question, guess, meaningOf);
  for (const text of [warning ?? "", ...hints.map((hint) => hint.text)]) {
    expect(wordsIn(text).filter((word) => chanceOf.has(word))).toEqual([]);
    expect(shapesIn(text).filter((shape) => !shape.includes("_"))).toEqual([]);
  }
  for (const { kind, text, chance, holdsFor, leadsTo } of hints) {
    kinds.add(kind);
    if (leadsTo) expect(isLegal(leadsTo[0], board, rule)).toBe(true);
    for (const word of leadsTo ?? []) expect(mayOffer(word, candidates.includes(word))).toBe(true);
    if (kind === "test-letters") expect([...guess]).toEqual(expect.arrayContaining(lettersIn(text)));
    if (kind === "shape" || (kind === "reveal" && !holdsFor)) expect(hasShape(guess, shapesIn(text)[0])).toBe(true);
    if (holdsFor === null) continue;
    if (["category", "meaning", "reveal"].includes(kind)) expect(holdsFor.toSorted()).toEqual(leadsTo.toSorted());
    else expect(holdsFor, text).toEqual([...chanceOf.keys()].filter(readHint(text, board)));
    expect(chance).toBeCloseTo(holdsFor.reduce((sum, word) => sum + chanceOf.get(word), 0));
    const claim = /(?:^|\. )It (?:is )?(should|all but|likely|expected|may)?/.exec(text);
    const least = { should: 0.95, "all but": 0.95, likely: 0.75, expected: 0.75, may: 0 }[claim?.[1]];
    if (least !== undefined) expect(chance, text).toBeGreaterThanOrEqual(least);
    else if (claim) expect(holdsFor, text).toHaveLength(chanceOf.size);
  }
  expect(hints.find(({ leadsTo }) => leadsTo)?.leadsTo[0]).toBe(guess);
  expect(hints.map(({ spoiler }) => spoiler)).toEqual(hints.map(({ spoiler }) => spoiler).sort());
  return hints;
}

describe("each hint is true of just its words, leads to the grader's word, and names none that fits", () => {
  test("on real boards, where the first says something new and the last few words have clues", () => {
    const kinds = new Set();
    const word = fc.constantFrom(...LISTS.likely.answers);
    const guesses = fc.array(word, { minLength: 2, maxLength: 4 });
    forAll(fc.tuple(word, guesses, fc.constantFrom("normal", "hard")), 80, ([answer, rows, rule]) => {
      if (rows.includes(answer)) return;
      const question = askAsPlayer(played(answer, rows.join(" ")), { rule });
      const hints = expectSound(question, kinds);
      expect(isAtAGlance(hints[0], question.board), hints[0].text).toBe(false);
      const isNotable = survey(question).candidates.length <= 4 && chances(question).get(answer) >= 0.015;
      if (isNotable) expect(hints.at(-1).leadsTo).toContain(answer);
    });
    expect([...kinds]).toEqual(
      expect.arrayContaining(["test-letters", "shape", "place", "repeat", "letter", "category"]),
    );
  });

  test("on small lists of made-up words, which have no clues", () => {
    const kinds = new Set();
    forAll(smallGames({ answers: [1, 20], others: [0, 8], rows: [1, 4], rule: "normal" }), 40, ({ question }) => {
      expectSound(question, kinds);
    });
    expect(kinds).toContain("reveal");
  });

  test("on the empty board, where every word fits", () => {
    expect(expectSound(askAsPlayer(""), new Set()).map(({ kind }) => kind)).toContain("meaning");
  });

  test("no terse name of a category has a word that could fit", () => {
    const words = Object.values(CATEGORIES).flatMap(([, , terse]) => wordsIn(terse));
    expect(words.filter(({ length }) => length >= 4 && length <= 7)).toEqual([]);
  });
});

test("with many words left, the hints lead to a guess, and say that it may not be the answer", () => {
  expect(textsFor("track:bbbgb")).toEqual([
    expect.stringMatching(/^Test [A-Z], [A-Z] and [A-Z] next/),
    expect.stringMatching(/has the pattern( [A-Z_]){5}\.$/),
    expect.stringMatching(/^Try the word for “.+”\. It is a (good try, not a sure win|test, not the answer)\.$/),
  ]);
});

test.each([
  ["a layout that is hard to see", "point:bbyyb niche:yyyyb", /look like C H _ I N/],
  [
    "a letter, with a plain layout",
    "ocean:yybbb color:gybbg",
    /^Look for one word\. It should look like C _ O _ R, and have an H\.$/,
  ],
  ["a letter twice", played("three", "point threw"), /repeat a letter that you have found/],
  ["a rare last letter", "lucky:bbbyb poker:bgggg", /need one of the rarest letters/],
  [
    "the answer, and not an “it”, after a count of several",
    "delay:bbbyg canny:ygbbg",
    /^Look for \w+ words.*\. The answer /,
  ],
  ["the kinds of word in a family", "weird:bgbbb feast:bgggg beast:bgggg", /^Look for two words\..*a food/],
])("with few words left, the first hint tells of %s", (_, board, text) => {
  expect(textsFor(board, { rule: "hard" })[0]).toMatch(text);
});

test("a step that would not change the guess is left out", () => {
  const kindsOn = (board) => ladderOn(askAsPlayer(board, { rule: "hard" })).hints.map(({ kind }) => kind);
  // The letters to test are the commonest ones, and "something you do" brings no word to mind.
  expect(kindsOn("ounce:bbbby")).toEqual(["shape", "meaning"]);
  expect(kindsOn("later:byybb toast:bbgbg chant:bbgbg")).toEqual(["repeat", "meaning"]);
});

test("a Y as the vowel is told only while the player could still expect another", () => {
  const lists = { list: { name: "custom", answers: ["crypt"], guesses: ["crypt"] } };
  const kindsAfter = (guesses) => ladderOn(ask(played("crypt", guesses), lists)).hints.map(({ kind }) => kind);
  expect(kindsAfter("salad")).toContain("vowels");
  expect(kindsAfter("adieu moons")).not.toContain("vowels");
});

test("a family's clues come together and wait for a second press, after a test word where one is legal", () => {
  const BOARD = "crane:ybybb match:bgggg";
  const [normal, hard] = ["normal", "hard"].map((rule) => ladderOn(askAsPlayer(BOARD, { rule })).hints);
  expect(normal.map(({ kind, spoiler }) => [kind, spoiler])).toEqual([
    ["shape", false],
    ["meaning", false],
    ["meaning", true],
  ]);
  expect(hard.map(({ kind, spoiler }) => [kind, spoiler])).toEqual([
    ["category", false],
    ["meaning", true],
  ]);
  for (const { leadsTo, holdsFor, text } of [normal.at(-1), hard.at(-1)]) {
    expect(leadsTo.toSorted()).toEqual(["batch", "hatch", "latch", "patch", "watch"]);
    expect(text.split(/\n\d+%: /).slice(1)).toEqual(
      holdsFor.map((word) => expect.stringContaining(meaningOf(word).text)),
    );
  }
});

test("a clue hides the word's forms and every other word that fits", () => {
  const question = ask("crane:ybybb match:bgggg patch:bgggg watch:bgggg", { rule: "hard" });
  const meanings = (word) => ({ text: `A ${word}er, or ${word === "batch" ? "latch" : "batch"}`, category: "tool" });
  expect(
    ladderOn(question, meanings)
      .hints.at(-1)
      .text.match(/: A ___, or \[…\]$/gm),
  ).toHaveLength(3);
});

test.each([
  "stare:bybbb timid:ygbbb",
  played("gypsy", "irate clown"),
  "stare:bbbbb mound:bbbgb",
  played("pinch", "stare mound winch"),
])("on %s no hint leads to a hurtful word that is not a likely answer", (board) => {
  expect(expectSound(askAsPlayer(board), new Set()).length).toBeGreaterThan(0);
});

test.each(["crane:ggggg", `${SNARK} snarl:ggggb`, "zzzzq:ggggb"])("%s has no hints", (board) => {
  expect(textsFor(board)).toEqual([]);
});

test.each([4, 6, 7])("at %i letters the hints are as sound, with clues from WordNet", (length) => {
  const { likely, familiar } = lexiconOf(length);
  const terms = { length, list: likely, weights: friendWeights(length), everyday: familiar };
  const word = fc.constantFrom(...likely.answers);
  const kinds = new Set();
  forAll(fc.tuple(word, fc.array(word, { minLength: 2, maxLength: 3 })), 12, ([answer, rows]) => {
    if (!rows.includes(answer)) expectSound(ask(played(answer, rows.join(" ")), terms), kinds);
  });
  expect([...kinds]).toEqual(expect.arrayContaining(["shape", "meaning"]));
  expect([...familiar].filter(meaningOf).length / familiar.size).toBeGreaterThan(0.9);
  // With no row played, every word of a sentence that has this length fits.
  expectSound(
    ask("", { ...terms, list: { name: "custom", answers: likely.answers.slice(0, 300), guesses: likely.guesses } }),
    kinds,
  );
});
