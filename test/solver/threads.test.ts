import { describe, expect, test } from "vitest";
import { simulateThreads } from "../../bench/simulated-threads.ts";
import { bestPlan } from "../../src/solver/exact.ts";
import { problemOf, run, solve, solveWithFamiliar, ThreadPool } from "../../src/solver/index.ts";
import { withPosition } from "../../src/solver/position.ts";
import { PartQueue } from "../../src/solver/threads/part-queue.ts";
import { divideMoves } from "../../src/solver/threads/parts.ts";
import { complete } from "../../src/solver/work.ts";
import { LISTS } from "../../src/words/lists.ts";
import { ask, forAll, LIMITS, setLimits, smallGames } from "./games.ts";
import { positionOf, referee } from "./referee.ts";

const [PAUSING] = Object.values(LIMITS);

/** Each slice takes one tick, so the threads run in step and a test repeats exactly. */
function inStep(threads, begin, lets) {
  let ticks = 0;
  return simulateThreads({ threads, now: () => ticks++, startTime: 0, lets }, begin);
}

function counting(counts) {
  return ({ type, settled }) => {
    if (settled !== null) counts[type]++;
    return true;
  };
}

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  const games = smallGames({ answers: [30, 70], others: [10, 50], rows: [2, 4], rule });

  test("a divided search has the referee's values, and the very plan of one thread", () => {
    setLimits(PAUSING);
    const counts = { found: 0, idle: 0, findings: 0 };
    forAll(games, 25, ({ question, random }) => {
      const rows = question.board.variant.maxGuesses - question.board.length;
      const best = referee(rule).minimax(positionOf(question), rows);
      const { guesses } = question.list;
      const familiar = new Set(guesses.filter(() => random(2)));
      const weights = new Map(guesses.map((word) => [word, 1 + random(9)]));
      const other = [{ strategy: "average" }, { everyday: familiar, preferLikely: true, weights }][random(2)];
      for (const asked of [question, { ...question, ...other }]) {
        const alone = run(solveWithFamiliar(asked, familiar));
        if (asked === question) expect(alone).toMatchObject({ ...best, proof: "full" });
        const begin = (threads) => solveWithFamiliar({ ...asked, threads }, familiar);
        expect(inStep(2 + random(4), begin, counting(counts)).result).toEqual(alone);
      }
    });
    expect(counts.idle).toBeGreaterThan(100);
    expect(counts.found).toBeGreaterThan(0);
    expect(counts.findings).toBeGreaterThan(100);
  });
});

describe("on a slow board", () => {
  const question = ask("house:bbbbg", { rule: "hard" });
  const begin = (threads) => solve({ ...question, threads });
  const quickSlices = () => setLimits([200_000, 1 << 24, 1 << 23, 1000]);

  test("the result is the same if the threads die, cannot start, or are taken away and given back", () => {
    quickSlices();
    const alone = inStep(1, begin);
    const whole = inStep(2, begin);
    expect(whole.result).toEqual(alone.result);
    expect(whole.elapsed).toBeLessThan(alone.elapsed);

    let replies = 0;
    expect(inStep(3, begin, () => ++replies < 3).result).toEqual(alone.result);
    expect(replies).toBeGreaterThan(3);

    let tries = 0;
    const refuse = () => {
      throw new Error(`No thread ${++tries}`);
    };
    expect(run(begin(new ThreadPool(refuse, 2)))).toEqual(alone.result);
    expect(tries).toBe(2);

    let parts = 0;
    const restart = ({ settled }, pool) => {
      if (Number.isInteger(settled) && ++parts === 1) for (const size of [0, 1]) pool.resize(size);
      return true;
    };
    expect(inStep(2, begin, restart).result).toEqual(alone.result);
    expect(parts, "parts settled, by the first thread and the one that took its place").toBeGreaterThan(1);
  });

  test("threads start only then, and stop when the search ends or is dropped", () => {
    quickSlices();
    const threads = { started: 0, stopped: 0 };
    const pool = new ThreadPool(() => {
      threads.started++;
      return { send() {}, stop: () => threads.stopped++ };
    }, 3);
    run(solve({ ...ask("crate:ybbyg"), threads: pool }));
    expect(threads).toEqual({ started: 0, stopped: 0 });
    run(begin(pool), () => threads.started > 0);
    expect(threads).toEqual({ started: 3, stopped: 3 });
    run(begin(pool));
    expect(threads).toEqual({ started: 6, stopped: 6 });
  });
});

test("every move is in exactly one part, also if the sample lacks it", () => {
  const { guesses } = LISTS.classic;
  const lettersOf = (word) => [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) - 97)), 0);
  const sizes = [
    [guesses.slice(0, 3000), 1],
    [guesses.slice(0, 500), 400],
    [["aaaaa", "stale", "least"], 1],
    [[], 1],
  ].map(([sample, from]) => {
    const parts = divideMoves(sample, from, 2);
    const homes = guesses
      .map(lettersOf)
      .map(
        (bits, rank) =>
          parts.filter(({ first, end, has, lacks }) => rank >= first && rank < end && (bits & (has | lacks)) === has)
            .length,
      );
    expect(homes).toEqual(guesses.map((_, rank) => Number(rank >= from)));
    return parts.length;
  });
  expect(sizes).toEqual([12, 10, 5, 3]);
});

test("parts are handed out in order, and then the oldest that is still out", () => {
  const queue = new PartQueue(3);
  expect([1, 2, 3, 4].map(() => queue.take())).toEqual([0, 1, 2, null]);
  queue.settle(0);
  expect([queue.overdue(), queue.progress]).toEqual([1, 1 / 3]);
});

test.each(["normal", "hard"])("in %s mode, one search's findings spare another most of its work", (rule) => {
  setLimits([200_000, 1 << 24, 1 << 23, 1000]);
  const problem = problemOf(ask("house:bbbbg", { rule }));
  const logs = [];
  const slicesOf = (prepare, afterSlice) => {
    let slices = 0;
    function* search(position) {
      prepare(position.engine);
      const steps = bestPlan(position, "minimax");
      for (let step = steps.next(); ; step = steps.next(), slices++) {
        afterSlice(position.engine);
        if (step.done) return step.value.rating;
        yield;
      }
    }
    return [complete(withPosition(problem, search)), slices];
  };
  const [alone, slicesAlone] = slicesOf(
    () => {},
    (engine) => logs.push(engine.takeFindings()),
  );
  const [helped, slicesHelped] = slicesOf(
    (engine) => logs.map((log) => engine.addFindings(log)),
    () => {},
  );
  expect(helped).toEqual(alone);
  expect(slicesHelped).toBeLessThan(0.6 * slicesAlone);
});
