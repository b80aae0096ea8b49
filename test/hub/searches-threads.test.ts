import { expect, test } from "vitest";
import { Searches } from "../../src/hub/searches/searches.ts";

/** Searches that never end, and that start every thread that they are allowed. */
function setUp() {
  let [time, slice, searching] = [0, () => {}, ""];
  const running = [];
  const start = () => {
    const name = searching;
    running.push(name);
    return { send() {}, stop: () => running.splice(running.indexOf(name), 1) };
  };
  const clock = { now: () => (time += 30), defer: (next) => (slice = next), keepAlive() {} };
  const searches = new Searches(clock, null, { count: 2, start });
  const request = (cacheKey, more) => ({
    cacheKey,
    *start(_, threads) {
      for (;;) {
        searching = cacheKey;
        threads.fill(5);
        yield {};
      }
    },
    usesThreads: true,
    asked: true,
    share: 1,
    ...more,
  });
  const threadsAfter = (slices) => {
    for (let count = 0; count < slices; count++) slice();
    return running;
  };
  return { searches, request, threadsAfter };
}

const subscriber = (rank) => ({ rank: () => rank, onProgress() {} });

test("only the most pressing search that a player waits for has the extra threads", () => {
  const { searches, request, threadsAfter } = setUp();
  const [tab, popup] = [subscriber(1), subscriber(2)];
  const unasked = { asked: false, allowance: { limitMs: Infinity } };
  searches.subscribe(tab, [request("tab", unasked)]);
  expect(threadsAfter(20)).toEqual([]);
  searches.subscribe(tab, [request("tab"), request("check", { usesThreads: false, share: 4 })]);
  expect(threadsAfter(20)).toEqual(["tab", "tab"]);
  searches.subscribe(popup, [request("popup")]);
  expect(threadsAfter(20)).toEqual(["popup", "popup"]);
  searches.subscribe(popup, []);
  expect(threadsAfter(20)).toEqual(["tab", "tab"]);
  searches.subscribe(tab, [request("tab", unasked)]);
  expect(threadsAfter(0)).toEqual([]);
});

test("a search that has used up its budget gives its threads back, and gets them again when it is resumed", () => {
  const { searches, request, threadsAfter } = setUp();
  const tab = subscriber(1);
  searches.subscribe(tab, [request("tab")]);
  expect(threadsAfter(5000)).toEqual([]);
  searches.resume(tab);
  expect(threadsAfter(1)).toEqual(["tab", "tab"]);
});
