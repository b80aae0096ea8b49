import { expect, test } from "vitest";
import { bestCandidate, coachCheck, explainGuess } from "../../src/coach/index.ts";
import { oddsPhrase, timesPhrase } from "../../src/coach/wording.ts";
import { run, solve } from "../../src/solver/index.ts";
import { mask } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";
import { ask, forAll, smallGames } from "../solver/games.ts";
import { positionOf, referee } from "../solver/referee.ts";
import { askAsPlayer, played, SNARK } from "./games.ts";

const check = (board, word, options) => run(coachCheck(askAsPlayer(board, options), word));
const ATCH = "crane:ybybb match:bgggg patch:bgggg watch:bgggg";

test("a repeated word, no word and the best word are told apart, although all are safe", () => {
  const board = "stare:bbyby";
  const best = run(solve(askAsPlayer(board))).guess;
  const [again, nonsense, good] = ["stare", "xxxxx", best].map((word) => check(board, word));
  expect(again).toMatchObject({
    verdict: "safe",
    quality: "wasteful",
    known: true,
    fits: false,
    headline: "Safe, but wasteful",
  });
  expect(again.ignored).toContain("Row 1 showed there is no S");
  expect(nonsense).toMatchObject({ quality: "wasteful", known: false, headline: "Not a known word" });
  expect(good).toMatchObject({ verdict: "safe", quality: "excellent", tone: "good" });
});

test("a large risk is a warning with its size, and a small one is neither", () => {
  const large = check(ATCH, "batch");
  expect(large).toMatchObject({
    verdict: "risky",
    tone: "warning",
    fits: true,
    text: expect.stringMatching(/1 time in [34]\b/),
  });
  const small = run(coachCheck(askAsPlayer("", { rule: "hard" }), "slate"), ({ quality }) => quality !== null);
  expect(small).toMatchObject({ quality: "excellent", tone: "good", text: expect.stringMatching(/1 time in \d00\b/) });
});

test.each(["likely", "classic"])("on the %s list, no word that fits is risky as the last guess, or certain", (name) => {
  for (const word of ["snark", "snarf"]) {
    const result = check(SNARK, word, { list: LISTS[name] });
    expect(result).toMatchObject({ verdict: "none-safe", tone: "neutral", headline: "Could be the answer" });
    expect(result.quality).not.toBe("wasteful");
    expect(result.text).not.toMatch(/risk|rare|certain|snarl/i);
  }
  expect(check(SNARK, "spark")).toMatchObject({ headline: "Cannot win", risk: expect.closeTo(1, 9) });
});

test("a rare word that fits is not marked down for that", () => {
  const result = check(played("wreck", "crane shied bulky"), "treck");
  expect(result).toMatchObject({ fits: true, quality: "fine" });
  expect(result.tone).not.toBe("warning");
});

test("of two words that fit, one that is far less likely is fine, not excellent", () => {
  const weights = new Map(LISTS.classic.answers.map((word) => [word, word === "patch" ? 20 : 1]));
  const question = { ...ask("crane:ybybb match:bgggg below:bbbbb"), weights };
  expect(["patch", "hatch"].map((word) => run(coachCheck(question, word)).quality)).toEqual(["excellent", "fine"]);
});

test("hard mode's refusal says why", () => {
  expect(check(ATCH, "album", { rule: "hard" })).toMatchObject({
    verdict: "illegal",
    quality: null,
    text: "Hard mode refuses ALBUM: the second letter must be A.",
  });
});

test.each(["normal", "hard"])("in %s mode the risk is the referee's, and no other word is named", (rule) => {
  const qualities = new Set();
  forAll(smallGames({ answers: [2, 14], others: [0, 12], rows: [1, 4], rule }), 80, ({ question, random }) => {
    const position = positionOf(question);
    const word = position.legal[random(position.legal.length)];
    const guessesLeft = question.board.variant.maxGuesses - question.board.length;
    const result = run(coachCheck(question, word));
    qualities.add(result.quality);
    const own = referee(rule).minimax(position, guessesLeft, word);
    // A word that fits and is not on the list counts as one more possible answer.
    if (!result.fits || position.words.includes(word)) {
      expect(result.risk).toBeCloseTo(1 - own.winnable / position.words.length, 9);
      if (JSON.stringify(own) === JSON.stringify(referee(rule).minimax(position, guessesLeft))) {
        expect(result.quality).toBe("excellent");
      }
    }
    expect(new Set(result.text.match(/[A-Z*]{5}/g))).toEqual(new Set([mask(word).toUpperCase()]));
  });
  expect(qualities.size).toBe(3);
});

test.each([
  [ATCH, "album", "Tests L and B to tell all 3 words apart."],
  [
    `${ATCH} batch:bgggg`,
    "hatch",
    expect.stringMatching(/^It fits every clue, and is the answer about \d times? in \d+\.$/),
  ],
  [
    "crane:ybybb match:bgggg below:bbbbb",
    "patch",
    "It is one of the two words that fit, so it wins now or leaves the other.",
  ],
  ["crane:bbbbb", "sloth", expect.stringMatching(/^Tests S, L, O, T and H to cut the 263 words to about \d+\.$/)],
])("on %s, %s is explained", (board, guess, sentence) => {
  expect(explainGuess(ask(board), guess)).toEqual(sentence);
});

test("the best word that could be the answer goes by chance and by what it tells", () => {
  const question = ask("crane:ybybb match:bgggg");
  const weights = new Map(LISTS.classic.answers.map((word) => [word, word === "latch" ? 9 : 1]));
  expect(bestCandidate({ ...question, weights })).toBe("latch");
  expect(bestCandidate(ask("crane:ggggg"))).toBeNull();
});

test.each([
  [1 / 812, "1 in 800", "1 time in 800"],
  [1 / 23, "1 in 25", "1 time in 25"],
  [1 / 3, "1 in 3", "1 time in 3"],
  [0.5, "1 in 2", "1 time in 2"],
  [0.61, "6 in 10", "6 times in 10"],
  [0.999, "99 in 100", "99 times in 100"],
])("a chance of %f is said as %s", (chance, odds, times) => {
  expect([oddsPhrase(chance), timesPhrase(chance)]).toEqual([odds, times]);
});
