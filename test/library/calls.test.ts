import { expect, onTestFinished, test, vi } from "vitest";
import { createSolver } from "../../src/library/index.ts";

test("`familiar` is the best familiar word where the guess is none, and otherwise null", async () => {
  const solver = await createSolver({ hard: true, everyday: true });
  const { guess, worstCase, familiar } = await solver.solve("float:bbyby touch:gybby");
  expect(guess).toBe("theow");
  expect(familiar).toEqual({
    guess: expect.any(String),
    worstCase: worstCase + 1,
    expected: expect.any(Number),
    chance: expect.any(Number),
  });
  expect((await solver.solve("trill:bgggg")).familiar).toBeNull();
});

test("among equally good words the likeliest is advised", async () => {
  const solver = await createSolver({ hard: true, date: "2026-12-01" });
  const { guess, chances } = await solver.solve("silly:bbbbb atone:bbyby moper:bgbgg cower:bgggg");
  expect([guess, Object.keys(chances).slice(0, 2)]).toEqual(["bower", ["bower", "rower"]]);
});

test("an option in a call is ignored with one warning that names it", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const solver = await createSolver({ list: "classic" });
  for (const _ of [1, 2]) expect((await solver.solve("trill:bgggg", { hard: true })).rule).toBe("normal");
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/ignores "hard".*createSolver/)]]);
});

test("a thousand calls share one listener on their signal, and all end when it is aborted", async () => {
  const solver = await createSolver({ answers: ["light", "might"], guesses: ["norms"] });
  const controller = new AbortController();
  const listen = vi.spyOn(controller.signal, "addEventListener");
  const calls = Array.from({ length: 1000 }, () => solver.solve("", { signal: controller.signal }));
  await calls[10];
  controller.abort();
  const settled = await Promise.allSettled(calls);
  expect(listen).toHaveBeenCalledTimes(1);
  expect(settled.at(-1).reason.name).toBe("AbortError");
  expect((await solver.solve("")).guess).toBe("light");
});
