import { describe, expect, test } from "vitest";
import { guessesLeftOn } from "../../src/game/board.ts";
import { advisedWord } from "../../src/solver/grade/advised.ts";
import { chances, run, solve } from "../../src/solver/index.ts";
import { ODDS_SLICES, rateByOdds } from "../../src/solver/odds/index.ts";
import { problemOf } from "../../src/solver/survey.ts";
import { complete } from "../../src/solver/work.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { weightsFor } from "../../src/words/weights.ts";
import { ask, forAll, LIMITS, setLimits, smallGames } from "./games.ts";
import { playPlan, positionOf } from "./referee.ts";
import { bestOf, playWeighted, weightedReferee } from "./weighted-referee.ts";

/** Whole weights that are all alike, full of ties, or far apart. */
function weigh(words, random) {
  const draw = [() => 1, () => 1 + random(3), () => 1 + random(1000), () => 10 ** random(7)][random(4)];
  return new Map(words.map((word) => [word, draw()]));
}

const leftIn = ({ board }) => guessesLeftOn(board);
const sumOf = (words, weights) => words.reduce((sum, word) => sum + weights.get(word), 0);

/** In hard mode, the least likely rarer words are left out, up to a chance of 1 in 1,000. */
function protectedWords({ list, weights, rule }) {
  const rarer = list.wider.answers.slice(list.answers.length).sort((a, b) => weights.get(b) - weights.get(a));
  const spare = rule === "hard" ? 1e-3 * sumOf(list.wider.answers, weights) : 0;
  return [...list.answers, ...rarer.filter((_, index) => sumOf(rarer.slice(index), weights) > spare)];
}

/** Holds the advice to the referee, and says whether a win was certain. */
function checkOptimum({ question: base, random }) {
  const weights = weigh(base.list.answers, random);
  const question = { ...base, strategy: "odds", weights };
  const position = positionOf(question);
  const best = weightedReferee(question.rule, weights).best(position, leftIn(question));
  const advice = run(solve(question));
  expect(advice.proof).toBe("full");
  expect(playPlan(advice.plan, question).winnable).toBe(advice.winnable);
  expect(playWeighted(advice.plan, position.words, leftIn(question), weights)).toEqual(best);
  expect(advice.chance).toBeCloseTo(best.won / sumOf(position.words, weights), 12);
  expect(advice.expected).toBeCloseTo(best.guesses / best.won, 12);
  return advice.chance === 1;
}

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  const games = smallGames({ answers: [2, 26], others: [0, 25], rows: [1, 4], rule });

  test("odds has the referee's value, with and without a certain win", () => {
    const certain = new Set();
    forAll(games, 100, (game) => certain.add(checkOptimum(game)));
    expect(certain.size).toBe(2);
  });

  test.each(Object.keys(LIMITS))("and %s", (name) => {
    setLimits(LIMITS[name]);
    forAll(games, 25, checkOptimum);
  });

  test("and on sets too large to compare pair by pair", () => {
    forAll(smallGames({ answers: [110, 140], others: [0, 10], rows: [2, 3], rule }), 4, checkOptimum);
  });

  test("rarer words are all won where that can be, and only the likeliest are counted", () => {
    let protectedBoards = 0;
    forAll(
      smallGames({ answers: [130, 170], others: [0, 10], rows: [3, 4], rule }),
      5,
      ({ question: base, random }) => {
        const wider = base.list;
        const weights = new Map(wider.answers.map((word, index) => [word, (1000 - index) * (random(3) ? 1 : 1000)]));
        const list = { ...wider, answers: wider.answers.slice(0, 20), wider };
        const question = { ...ask("", { rule: base.rule, maxGuesses: leftIn(base) }), list, strategy: "odds", weights };
        const position = positionOf({ ...question, list: { ...wider, answers: protectedWords(question) } });
        const counted = new Set([...chances(question).keys()].slice(0, rule === "strict" ? Infinity : 64));
        const best = weightedReferee(rule, weights, counted).best(position, leftIn(base));
        const advice = run(solve(question));
        const own = playWeighted(advice.plan, position.words, leftIn(base), weights, counted);
        expect([advice.proof, own]).toEqual(["full", best]);
        if (position.words.length > 64) protectedBoards++;
      },
    );
    expect(protectedBoards).toBeGreaterThan(1);
  });

  test("with everyday words, it advises the best familiar word with the same chance that costs little more", () => {
    const outcomes = new Set();
    forAll(smallGames({ answers: [6, 24], others: [5, 25], rows: [3, 4], rule }), 60, ({ question: base, random }) => {
      const weights = weigh(base.list.answers, random);
      const everyday = new Set(base.list.guesses.filter(() => random(2)));
      const question = { ...base, strategy: "odds", weights };
      const [position, plain, left] = [positionOf(question), weightedReferee(rule, weights), leftIn(question)];
      const best = plain.best(position, left);
      const familiar = bestOf(
        position.legal.filter((word) => everyday.has(word)).map((word) => plain.valueOf(position, word, left)),
      );
      const standsIn = familiar?.won === best.won && 10 * (familiar.guesses - best.guesses) <= best.won;
      const advice = run(solve({ ...question, everyday }));
      expect([advice.optimum, everyday.has(advice.guess)]).toEqual([run(solve(question)).guess, standsIn]);
      expect(playWeighted(advice.plan, position.words, left, weights)).toEqual(standsIn ? familiar : best);
      outcomes.add(`${standsIn} ${advice.guess === advice.optimum}`);
    });
    expect(outcomes.size).toBe(3);
  });

  test("any legal word is rated at the referee's value", () => {
    forAll(games, 30, ({ question: base, random }) => {
      const weights = weigh(base.list.answers, random);
      const position = positionOf(base);
      const word = position.legal[random(position.legal.length)];
      const { won } = weightedReferee(rule, weights).valueOf(position, word, leftIn(base));
      const { chance } = run(rateByOdds(problemOf({ ...base, weights }), word));
      expect(chance).toBeCloseTo(won / sumOf(position.words, weights), 12);
    });
  });
});

test("only in hard mode is a word left out of the search, and only if it is very unlikely", () => {
  // FUDGE tells all four apart, and so wins for certain in two. DRILL is quicker, and may lose two of the rarer words.
  const wider = customList(["drill", "frill", "grill", "krill"], ["fudge"]);
  const advise = (rule, rare) => {
    const weights = new Map(wider.answers.map((word, index) => [word, index === 0 ? 1 : rare]));
    const list = { ...wider, answers: ["drill"], wider };
    return run(solve(ask("", { list, rule, strategy: "odds", weights, maxGuesses: 2 })));
  };
  expect(advise("hard", 3e-4)).toMatchObject({ guess: "drill", chance: expect.closeTo(1 - 6e-4, 5) });
  expect(advise("hard", 6e-4)).toMatchObject({ guess: "fudge", chance: 1 });
  expect(advise("normal", 1e-9)).toMatchObject({ guess: "fudge", chance: 1 });
});

describe("with a guess that tells four words apart", () => {
  const list = customList(["drill", "frill", "grill", "krill"], ["fudge"]);
  const advise = (numbers, maxGuesses) => {
    const weights = new Map(list.answers.map((word, index) => [word, numbers[index]]));
    return run(solve(ask("", { list, strategy: "odds", weights, maxGuesses })));
  };

  test("a likely enough word beats it, unless that risks the game", () => {
    expect(advise([1, 1, 1, 1], 6)).toMatchObject({ guess: "fudge", chance: 1, expected: 2 });
    expect(advise([1, 1, 7, 1], 6)).toMatchObject({ guess: "grill", chance: 1 });
    expect(advise([1, 1, 7e9, 1], 2)).toMatchObject({ guess: "fudge", chance: 1 });
  });

  test.each([1e-300, 1e-7, 1e300])("the scale of the weights does not matter: %s", (unit) => {
    const advice = advise(
      [1, 1, 7, 1].map((weight) => weight * unit),
      6,
    );
    expect([advice.guess, advice.expected]).toEqual(["grill", expect.closeTo(1.6, 12)]);
  });
});

test.each(["normal", "hard"])("on the built-in lists in %s mode, each claim on the way holds", (rule) => {
  const weights = weightsFor({ past: [], date: "2026-06-01" });
  const question = ask("salet:bybbb", { list: LISTS.likely, rule, strategy: "odds", weights, everyday: FAMILIAR });
  const seen = new Map([...solve(question), run(solve(question))].map((advice) => [advice.plan, advice]));
  seen.delete(null);
  for (const { plan, winnable, proof, candidates } of seen.values()) {
    expect(playPlan(plan, question).winnable).toBe(winnable);
    if (proof === "guarantee") expect(winnable).toBe(candidates.length);
  }
  const last = [...seen.values()].at(-1);
  expect(playPlan(last.plan, { ...question, list: LISTS.all }).winnable === chances(question).size).toBe(
    last.chance === 1,
  );
  expect(last.chance).toBeGreaterThan(0.999);
});

test("the grader waits for the word that odds ends on, even where that takes all the work it may do", () => {
  setLimits([100_000, 1 << 24, 1 << 23, 1000]);
  const weights = weightsFor({ past: [], date: "2026-06-01" });
  const question = ask("crane:bbbby", { list: LISTS.likely, strategy: "odds", weights, preferLikely: true });
  const steps = [...solve(question)];
  expect(steps.length).toBeGreaterThan(ODDS_SLICES.forProof);
  expect(complete(advisedWord(question, problemOf(question), {}))).toBe(steps.at(-1).guess);
});
