import { describe, expect, test } from "vitest";
import { createSolver, InputError } from "../../src/library/index.ts";

const FAMILY = ["light", "might", "night", "right", "sight"];
const own = { answers: FAMILY, guesses: ["norms"] };
/** Under these options this board takes hours. */
const SLOW = { options: { list: "all", hard: true, timeLimit: 0 }, board: "qajaq:bbbbb" };

const turn = () => new Promise((resolve) => setImmediate(resolve));

test("solves and reviews, with words in any case", async () => {
  const solver = await createSolver({ answers: FAMILY.map((word) => word.toUpperCase()), guesses: ["Norms"] });
  expect(await solver.solve()).toMatchObject({
    board: "",
    candidates: FAMILY,
    guess: "norms",
    total: 10,
    proof: "full",
  });
  expect((await solver.review("light:bgggg sight:ggggg")).rows[0]).toMatchObject({
    before: 5,
    after: 4,
    best: "norms",
  });
});

test("what a caller does to its options or to a result changes no later result", async () => {
  const answers = [...FAMILY];
  const solver = await createSolver({ answers });
  answers.length = 0;
  (await solver.solve()).candidates.length = 0;
  expect((await solver.solve()).candidates).toEqual(FAMILY);
});

test.each([
  [null, "The options must be an object"],
  ["hard", "The options must be an object"],
  [{ hardMode: true }, 'There is no option "hardMode"'],
  [{ hard: "yes" }, '`hard` must be true or false, not "yes"'],
  [{ list: "huge" }, '`list` must be one of likely, classic, all, not "huge"'],
  [{ strategy: "toString" }, "`strategy` must be one of"],
  [{ maxGuesses: 2.5 }, "`maxGuesses` must be a whole number from 1 to 30, not 2.5"],
  [{ timeLimit: Number.NaN }, "`timeLimit` must be a number of seconds"],
  [{ timeLimit: -1 }, "`timeLimit` must be a number of seconds"],
  [{ depth: 2 }, "minimax takes no `depth`"],
  [{ answers: "light" }, "`answers` must be an array of words"],
  [{ answers: [] }, "`answers` must be from 1 to 50,000 words"],
  [{ answers: ["light", "four"] }, '`answers`[1] must be a word of five letters, A to Z, not "four"'],
  [{ guesses: FAMILY }, "`guesses` needs `answers` or `weights`"],
  [{ list: "all", ...own }, "`list` cannot be used with `answers`"],
  [{ weights: { light: 0 } }, '`weights`["light"] must be a number above zero, not 0'],
  [{ weights: { light: Number.POSITIVE_INFINITY } }, "must be a number above zero"],
  [{ weights: [1, 2] }, "`weights` must be an object or a Map"],
  [{ past: [{ word: "light", date: "2023-02-30" }] }, '`past`[0]["date"] must be a day that exists'],
  [{ date: "today" }, "`date` must be a day that exists"],
  [{ strategy: "fewest-left", everyday: true }, "`everyday` needs the strategy"],
])("refuses the options %j", async (options, message) => {
  const refusal = createSolver(options);
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toMatchObject({ fault: "bad-option", message: expect.stringContaining(message) });
});

test("refuses a bad board or a bad second argument by rejecting, and goes on working", async () => {
  const solver = await createSolver(own);
  await expect(solver.solve("raise:bbbbb rough:gbbbb")).rejects.toMatchObject({
    name: "InputError",
    fault: "contradiction",
    rows: [1, 2],
  });
  await expect(solver.solve(["raise:bbbbb"])).rejects.toThrow("The board must be text");
  await expect(solver.review("")).rejects.toThrow("no rows to review");
  for (const call of [null, { signal: 5 }, new AbortController().signal])
    await expect(solver.solve("", call)).rejects.toThrow("must be { signal }");
  expect((await solver.solve()).guess).toBe("norms");
});

describe("a slow search", () => {
  test.each(["solve", "review"])("lets the event loop turn, and %s stops when aborted", async (method) => {
    const solver = await createSolver(SLOW.options);
    const stop = new AbortController();
    const result = solver[method](SLOW.board, { signal: stop.signal });
    for (let count = 0; count < 20; count++) await turn();
    stop.abort();
    await expect(result).rejects.toMatchObject({ name: "AbortError" });
    expect(await solver.solve("trill:bgggg drill:bgggg")).toMatchObject({ proof: "full" });
  });

  test("is not started under a signal that is already aborted", async () => {
    const reason = new Error("Too late");
    await expect((await createSolver(own)).solve("", { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  test("gives the best so far when its time is up, and does not call it proved", async () => {
    const { guess, proof } = await (await createSolver({ ...SLOW.options, timeLimit: 0.02 })).solve(SLOW.board);
    expect(guess).toMatch(/^[a-z]{5}$/);
    expect(proof).not.toBe("full");
  });

  test("does not hold up a quick one, and calls that wait for their turn can be aborted", async () => {
    const [slow, quick] = await Promise.all([createSolver(SLOW.options), createSolver(own)]);
    const [running, waiting] = [new AbortController(), new AbortController()];
    const start = ({ signal }) => slow.solve(SLOW.board, { signal }).catch(({ name }) => name);
    const first = start(running);
    expect((await quick.solve()).guess).toBe("norms");
    const others = [start(running), start(running), start(running)];
    const [dropped, last] = [start(waiting), quick.solve()];
    waiting.abort();
    expect(await dropped).toBe("AbortError");
    running.abort();
    expect(await Promise.all([first, ...others])).toEqual(Array(4).fill("AbortError"));
    expect((await last).guess).toBe("norms");
  });
});

test("boards solved at once get what they get one by one", async () => {
  const solver = await createSolver({ list: "classic", hard: true });
  const boards = [
    "plant:bybbb",
    "dream:bbyby",
    "crony:bybbb",
    "trill:bgggg",
    "slate:bbbby",
    "raise:bybbb",
    "crane:ybybb",
  ];
  const figures = ({ ms: _, ...rest }) => rest;
  const together = await Promise.all(boards.map((board) => solver.solve(board)));
  for (const [at, board] of boards.entries()) expect(figures(together[at])).toEqual(figures(await solver.solve(board)));
});
