// Words that may be guessed only as the answer. Here they are the best test words, so that a wrong cut shows.

import { describe, expect, test } from "vitest";
import { checkBoard, guessesLeftOn } from "../../src/game/board.ts";
import { colour, fits } from "../../src/game/colours.ts";
import { checkVariant } from "../../src/game/variant.ts";
import { measure } from "../../src/solver/classic.ts";
import { bestPlan } from "../../src/solver/exact.ts";
import { chances, problemOf, run, solve, solveWithFamiliar } from "../../src/solver/index.ts";
import { ratePlan } from "../../src/solver/plan.ts";
import { NEVER, withPosition } from "../../src/solver/position.ts";
import { complete } from "../../src/solver/work.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { ask, familyWithTests, forAll, LIMITS, setLimits, smallGames } from "./games.ts";
import { groupsOf, positionOf, referee } from "./referee.ts";
import { playWeighted, weightedReferee } from "./weighted-referee.ts";

/** The game with its finest test words made answer-only, and most of them made answers too. */
function restricted({ question, random, anyWord }, count) {
  const { answers, guesses } = question.list;
  const fineness = (word) => groupsOf(word, answers).size;
  const finest = Array.from({ length: 4 * count }, anyWord).sort((a, b) => fineness(b) - fineness(a));
  const answerOnly = new Set([...finest.slice(0, count), ...answers.filter(() => random(12) === 0)]);
  const words = new Set([...answers, ...[...answerOnly].filter(() => random(5))]);
  const shuffled = [...words].map((word) => [random(1000), word]).sort(([a], [b]) => a - b);
  const list = customList(
    shuffled.map(([, word]) => word),
    [...guesses, ...answerOnly],
  );
  return { ...question, list: { ...list, answerOnly } };
}

const leftIn = ({ board }) => guessesLeftOn(board);

// About one game in a thousand shows a wrong cut. Each of these goes wrong if the named rule ignores answer-only words.
test.each([
  ["dominance", "normal", [2338, 3582]],
  ["shared refutations", "normal", [601, 1079, 3172, 3682]],
  ["cores and known traps", "normal", [659, 2250, 2696, 3455]],
  ["cores and known traps", "hard", [2696, 3455]],
])("%s in %s mode allow for a subset that lacks an answer-only word", (_, rule, seeds) => {
  setLimits([6e6, 1 << 24, 1 << 23, 0]);
  for (const seed of seeds) {
    const question = familyWithTests(seed * 7919, rule);
    const best = referee(rule, question.list.answerOnly).minimax(positionOf(question), leftIn(question));
    expect(run(solve(question))).toMatchObject(best);
    const unrelaxed = complete(withPosition(problemOf(question), (position) => bestPlan(position, "minimax")));
    expect(unrelaxed.rating).toMatchObject(best);
  }
});

test("whether a word is next in line comes out the same from the words that fit as from the rows", () => {
  const weights = new Map(LISTS.likely.guesses.map((word, index) => [word, 1 + ((index * 7919) % 1000)]));
  const problem = problemOf(ask("", { list: LISTS.likely, weights }));
  const verdicts = new Set();
  for (const word of problem.rarer.filter((own) => problem.answerOnly.has(own))) {
    const rows = ["crane", "moist"].map((guess) => ({ guess, colours: colour(guess, word) }));
    const fitting = problem.words.filter((other) => fits(other, rows));
    expect([word, problem.allows(word, rows, fitting)]).toEqual([word, problem.allows(word, rows)]);
    verdicts.add(problem.allows(word, rows));
  }
  expect(verdicts).toEqual(new Set([true, false]));
});

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  test("small games have the referee's values, which the restriction changes", () => {
    let changed = 0;
    forAll(smallGames({ answers: [3, 24], others: [0, 8], rows: [2, 4], rule }), 120, (game) => {
      const question = restricted(game, 4);
      const [position, rows] = [positionOf(question), leftIn(question)];
      const best = referee(rule, question.list.answerOnly).minimax(position, rows);
      for (const limits of Object.values(LIMITS)) {
        setLimits(limits);
        expect(run(solve(question))).toMatchObject({ ...best, proof: "full" });
      }
      const free = run(solve({ ...question, list: { ...question.list, answerOnly: undefined } }));
      changed += Number(free.total !== best.total || free.winnable !== best.winnable);
    });
    expect(changed > 0).toBe(rule !== "strict");
  });

  test("no advice on the way has a plan that only the relaxed problem allows, and a familiar word is the best one", () => {
    setLimits(LIMITS["pausing all the time, with a tiny memo and no patience"]);
    forAll(smallGames({ answers: [8, 30], others: [0, 8], rows: [3, 4], rule }), 30, (game) => {
      const question = restricted(game, 4);
      const problem = problemOf(question);
      const familiar = new Set(question.list.guesses.filter(() => game.random(2)));
      const shown = new Set();
      const note = (advice) => void shown.add(advice.plan && advice).add(advice.familiar);
      const last = run(solveWithFamiliar({ ...question, everyday: familiar }, familiar), note);
      note(last);
      for (const { plan, winnable, total } of new Map(
        [...shown].filter(Boolean).map((own) => [own.plan, own]),
      ).values())
        expect(ratePlan(plan, problem, "none").rating).toMatchObject({ winnable, total });
      if (!last.familiar) return;
      const among = [...familiar].filter((word) => problem.allows(word));
      const best = complete(withPosition(problem, (position) => bestPlan(position, "minimax", undefined, { among })));
      expect(last.familiar).toMatchObject({ worstCase: best.rating.worstCase, total: best.rating.total });
    });
  });

  test("every first guess has the referee's values, with the bounds and traps that the earlier ones left", () => {
    forAll(smallGames({ answers: [25, 70], others: [0, 10], rows: [4, 4], rule }), 8, (game) => {
      const question = restricted(game, 10);
      const plain = referee(rule, question.list.answerOnly);
      const start = positionOf(question);
      const guesses = plain.playable(start);
      for (const patience of [0, 150]) {
        setLimits([6e6, 1 << 24, 1 << 23, patience]);
        const best = run(solve({ ...question, strategy: "average" }));
        expect([best.total ?? Infinity, best.winnable]).toEqual([plain.total(start, 4), plain.winnable(start, 4)]);
        complete(
          withPosition(problemOf(question), function* (position) {
            for (const guess of guesses) {
              const total = Math.min(NEVER, plain.totalOf(start, guess, 4));
              yield* position.stage("losses", 4);
              expect((yield* position.valueOf(guess, 1)) === 0).toBe(total < NEVER);
              yield* position.stage("total", 4);
              expect(yield* position.valueOf(guess)).toBe(total);
            }
            for (const guess of guesses.slice(0, 8)) {
              const largest = yield* measure(position, guess, "smallest-group", 2);
              const left = start.words.length + 2 * (yield* measure(position, guess, "fewest-left", 3));
              expect([largest, left]).toEqual([
                plain.leftOf(start, guess, 2, "smallest-group"),
                plain.leftOf(start, guess, 3, "fewest-left"),
              ]);
            }
          }),
        );
      }
    });
  });

  test.each([
    ["all", { answers: [3, 24], others: [0, 8], rows: [1, 4] }, 60],
    ["only some", { answers: [90, 130], others: [0, 6], rows: [3, 4] }, 4],
  ])("odds has the referee's value where %s of the rarer words are counted", (_, sizes, runs) => {
    forAll(smallGames({ ...sizes, rule }), runs, (game) => {
      const base = restricted(game, Math.ceil(sizes.answers[1] / 6));
      const wider = base.list;
      const weights = new Map(wider.answers.map((word, index) => [word, (1000 - index) * (game.random(3) ? 1 : 4)]));
      const list = { ...wider, answers: wider.answers.slice(0, 1 + game.random(12)), wider };
      const question = {
        ...base,
        board: checkBoard([], checkVariant({ length: 5, maxGuesses: leftIn(base) })),
        list,
        strategy: "odds",
        weights,
      };
      const position = positionOf({ ...question, list: wider });
      const counted = new Set([...chances(question).keys()].slice(0, rule === "strict" ? Infinity : 64));
      const isLikeliest = (word, words) => words.every((other) => weights.get(other) <= weights.get(word));
      const mayGuess = (word, words) =>
        !wider.answerOnly.has(word) ||
        (words.includes(word) && ((list.answers.includes(word) && counted.has(word)) || isLikeliest(word, words)));
      const best = weightedReferee(rule, weights, counted, mayGuess).best(position, leftIn(base));
      for (const limits of [LIMITS["with endless patience"], [6e6, 1 << 24, 1 << 23, 0]]) {
        setLimits(limits);
        const advice = run(solve(question));
        const own = playWeighted(advice.plan, position.words, leftIn(base), weights, counted);
        expect([advice.proof, own]).toEqual(["full", best]);
      }
    });
  });
});
