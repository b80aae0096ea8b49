import { expect, onTestFinished, test, vi } from "vitest";
import { Searches } from "../../src/hub/searches/searches.ts";

const ENDLESS = Number.POSITIVE_INFINITY;

function setUp() {
  const state = { clock: 0, keptAliveAt: [], started: new Set(), starts: [], mostStarted: 0, next: undefined };
  const clock = {
    now: () => state.clock,
    defer: (next, delayMs) => Object.assign(state, { next, delayMs }),
    keepAlive: () => state.keptAliveAt.push(state.clock),
  };
  const searches = new Searches(clock, null);
  /** Counts to `steps`, 5 ms a step. */
  function* count(name: string, steps: number) {
    state.starts.push(name);
    state.mostStarted = Math.max(state.mostStarted, state.started.add(name).size);
    try {
      for (let step = 1; step < steps; step++) {
        state.clock += 5;
        yield step;
      }
      return steps;
    } finally {
      state.started.delete(name);
    }
  }
  const wish = (name: string, steps: number, more = {}) => ({
    cacheKey: name,
    start: () => count(name, steps),
    asked: true,
    share: 1,
    ...more,
  });
  function subscribe(rank: number, ...wishes) {
    const follower = { rank: () => rank, onProgress() {} };
    searches.subscribe(follower, wishes);
    return follower;
  }
  function run(slices = ENDLESS) {
    for (let done = 0; done < slices && state.next; done++) {
      const { next } = state;
      state.next = undefined;
      next();
    }
  }
  return { state, searches, wish, subscribe, run, result: (cacheKey) => searches.resultOf({ cacheKey }) };
}

test("at most two searches hold memory, the highest in rank, and all of them finish", () => {
  const { state, wish, subscribe, run, result } = setUp();
  const names = ["a", "b", "c", "d", "e"];
  names.forEach((name, rank) => {
    subscribe(rank, wish(name, 100));
    run(4);
  });
  expect([...state.started]).toEqual(["d", "e"]);
  run();
  expect(names.map(result)).toEqual(Array(5).fill({ value: 100, phase: "done" }));
  expect(state).toMatchObject({ mostStarted: 2, started: { size: 0 } });
});

test("an unasked search pauses once when it has enough, and a player who asks does not wait for that", () => {
  const { state, wish, subscribe, run, result } = setUp();
  const unasked = (name) => wish(name, ENDLESS, { asked: false, allowance: { limitMs: 1000, isEnough: (n) => n > 2 } });
  subscribe(0, unasked("a"));
  const pausedAt = [];
  for (; state.next; run(1)) if (state.delayMs > 0) pausedAt.push(result("a").value);
  expect(pausedAt).toEqual([3]);

  subscribe(0, unasked("b"));
  run(3);
  const afterPause = state.next;
  expect(state.delayMs).toBeGreaterThan(0);
  subscribe(0, wish("b", ENDLESS));
  expect(state.delayMs).toBe(0);
  run(1);
  afterPause();
  expect(result("b").value).toBe(4);
});

test("a short search gets ahead of a long one of any rank, and long ones go by rank and then by share", () => {
  const { wish, subscribe, run, result } = setUp();
  subscribe(1, wish("lead", ENDLESS, { share: 3 }), wish("beside", ENDLESS));
  subscribe(0, wish("low", ENDLESS));
  // Each has a head start of 50 steps. That of the last takes the memory of the second, which then starts over.
  run(150 + 400);
  expect(["lead", "beside", "low"].map((name) => result(name).value)).toEqual([350, 100, 50]);
  subscribe(0, wish("short", 10));
  run(10);
  expect(result("short").phase).toBe("done");
});

test("a long search keeps the worker awake every ten seconds, stops in time, and goes on from there", () => {
  const { state, searches, wish, subscribe, run, result } = setUp();
  const follower = subscribe(0, wish("a", ENDLESS));
  run();
  expect(state.keptAliveAt).toEqual(Array.from({ length: 12 }, (_, index) => index * 10_000));
  expect(result("a")).toEqual({ value: 24_000, phase: "stopped" });
  searches.resume(follower);
  run(1);
  expect(result("a")).toEqual({ value: 24_001, phase: "running" });
});

test("a search that nobody asked for rests a moment after it has found enough, or at its limit", () => {
  const { state, searches, wish, subscribe, run, result } = setUp();
  const unasked = (enough) => ({ asked: false, allowance: { limitMs: 1000, isEnough: (step) => step >= enough } });
  const follower = subscribe(0, wish("soon", ENDLESS, unasked(10)), wish("never", ENDLESS, unasked(ENDLESS)));
  run();
  expect([result("soon").value, result("never").value, searches.isBusy(follower)]).toEqual([70, 200, false]);
  searches.subscribe(follower, [wish("never", ENDLESS)]);
  run(1);
  expect([result("never").value, [...state.started], state.starts]).toEqual([201, ["never"], ["soon", "never"]]);
});

test("equal tasks share one search, which ends when the last follower leaves", () => {
  const { state, searches, wish, subscribe, run } = setUp();
  const followers = [0, 1].map((rank) => subscribe(rank, wish("a", ENDLESS)));
  run(10);
  searches.subscribe(followers[0], []);
  run(10);
  expect([state.starts, state.started.size]).toEqual([["a"], 1]);
  searches.subscribe(followers[1], []);
  expect(state.started.size).toBe(0);
});

test("only the latest results are kept once nobody wishes for them", () => {
  const { searches, wish, subscribe, run, result } = setUp();
  const follower = subscribe(0);
  const names = Array.from({ length: 100 }, (_, index) => `row ${index}`);
  for (const name of names) {
    searches.subscribe(follower, [wish(name, 2)]);
    run();
  }
  expect(names.filter((name) => result(name).value !== null)).toEqual(names.slice(-25));
});

test("a search that throws is marked as failed, and the others go on", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { wish, subscribe, run, result } = setUp();
  subscribe(1, wish("broken", 0, { start: () => JSON.parse("{") }));
  subscribe(0, wish("sound", 10));
  run();
  expect([result("broken").phase, result("sound").phase]).toEqual(["failed", "done"]);
  expect(logged).toHaveBeenCalledOnce();
});
