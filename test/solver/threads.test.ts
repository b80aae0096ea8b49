import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { simulateThreads } from "../../bench/simulated-threads.ts";
import { bestPlan } from "../../src/solver/exact.ts";
import { problemOf, run, solve, solveWithFamiliar, ThreadPool } from "../../src/solver/index.ts";
import { withPosition } from "../../src/solver/position.ts";
import { Shares } from "../../src/solver/threads/shares.ts";
import { complete } from "../../src/solver/work.ts";
import { LISTS } from "../../src/words/lists.ts";
import { ask, forAll, LIMITS, SEED, setLimits, smallGames } from "./games.ts";
import { positionOf, referee } from "./referee.ts";

const [PAUSING] = Object.values(LIMITS);

/** Each slice takes one tick, so the threads run in step and a test repeats exactly. */
function inStep(threads, begin, lets) {
  let ticks = 0;
  return simulateThreads({ threads, now: () => ticks++, startTime: 0, lets }, begin);
}

/** Counts the replies by their type. A thread's first `idle` of a stage settles nothing, and is left out. */
function counting(counts) {
  let isAtWork = false;
  return ({ type }) => {
    if (type !== "idle" || isAtWork) counts[type]++;
    if (type === "idle" || type === "progress") isAtWork = type === "progress";
    return true;
  };
}

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  const games = smallGames({ answers: [30, 70], others: [10, 50], rows: [2, 4], rule });

  test("a divided search has the referee's values, and the very plan of one thread", () => {
    setLimits(PAUSING);
    const counts = { found: 0, idle: 0, progress: 0, findings: 0 };
    forAll(games, 32, ({ question, random }) => {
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

    let reports = 0;
    const restart = ({ type }, pool) => {
      if (type === "progress" && ++reports === 1) for (const size of [0, 1]) pool.resize(size);
      return true;
    };
    expect(inStep(2, begin, restart).result).toEqual(alone.result);
    expect(reports, "moves settled, by the first thread and the one that took its place").toBeGreaterThan(1);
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

test("however the moves are stolen and settled, each open one has exactly one owner", () => {
  const guesses = LISTS.classic.guesses.slice(0, 600);
  const owners = ["a", "b", "c", "d"];
  const steps = fc.array(fc.tuple(fc.constantFrom(...owners), fc.nat(700)), { minLength: 20, maxLength: 60 });
  let thefts = 0;
  const property = fc.property(fc.nat(600), steps, (first, steps) => {
    const open = new Set([...guesses.keys()].slice(first));
    const shares = new Shares(guesses, Int32Array.from(open), "a");
    for (const [owner, rank] of steps) {
      if (shares.of(owner)) {
        // A report can be out of date, and name moves that another owner has taken since.
        const reported = Int32Array.from(guesses.keys()).filter((move) => move >= rank && (move + rank) % 7 > 0);
        for (const move of shares.of(owner)) if (!reported.includes(move)) open.delete(move);
        shares.settle(owner, reported);
      } else if (shares.steal(owner)) thefts++;
      const owned = owners.flatMap((each) => [...(shares.of(each) ?? [])]);
      expect(owned.sort((a, b) => a - b).join()).toBe([...open].join());
      expect(shares.progress).toBeCloseTo(1 - open.size / guesses.length);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 30 });
  expect(thefts).toBeGreaterThan(100);
});

test("a thief takes the guesses with one letter or those without, but not the one under way, and never splits anagrams", () => {
  const shares = new Shares(["crane", "stale", "moist", "least", "mound"], Int32Array.of(1, 2, 3, 4), "main");
  const { victim, kept, taken } = shares.steal("thief");
  expect([victim, [...kept], [...taken]]).toEqual(["main", [1, 3], [2, 4]]);
  shares.settle("thief");
  expect([shares.steal("thief"), shares.busiest()]).toEqual([null, "main"]);
});

test.each([
  ["normal", "boney:bbbgb"],
  ["hard", "house:bbbbg"],
])("in %s mode, one search's findings spare another most of its work", (rule, board) => {
  setLimits([200_000, 1 << 24, 1 << 23, 1000]);
  const problem = problemOf(ask(board, { rule }));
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
