import { expect, test, vi } from "vitest";
import { createSolver } from "../../src/library/index.ts";
import { setLimits } from "../solver/games.ts";

const BOARD = "house:bbbbg";
const OPTIONS = { list: "classic", hard: true, timeLimit: 0 };

/** Calls `onWorker` for each thread that starts during the test. */
function watchWorkers(onWorker) {
  const threads = process.getBuiltinModule("node:worker_threads");
  class Worker extends threads.Worker {
    constructor(...given) {
      super(...given);
      onWorker(this);
    }
  }
  const spy = vi.spyOn(process, "getBuiltinModule").mockReturnValue({ Worker });
  return () => spy.mockRestore();
}

test("real threads give the result of one, whether they live or die, and none is left running", async () => {
  // Short slices keep the main thread at work until the others have started.
  setLimits([5000, 1 << 24, 0, 1000]);
  const [exits, replies] = [[], []];
  const restore = watchWorkers((worker) => {
    exits.push(new Promise((resolve) => worker.on("exit", resolve)));
    worker.on("message", (reply) => replies.push(reply));
    if (exits.length === 1) worker.once("message", () => worker.terminate());
  });
  try {
    const { ms: _, ...alone } = await (await createSolver(OPTIONS)).solve(BOARD);
    expect(exits).toEqual([]);
    expect(await (await createSolver({ ...OPTIONS, threads: 3 })).solve(BOARD)).toMatchObject(alone);
  } finally {
    restore();
  }
  expect(replies.some(({ open }) => open instanceof Int32Array)).toBe(true);
  await Promise.all(exits);
});

test.each([0, 1.5, 65, "2"])("threads: %j is refused", async (threads) => {
  await expect(createSolver({ threads })).rejects.toThrow("`threads` must be a whole number from 1 to 64");
});
