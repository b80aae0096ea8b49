import { describe, expect, test } from "vitest";
import { withRow } from "../../src/game/board.ts";
import { split } from "../../src/game/colours.ts";
import { isLegal } from "../../src/game/rules.ts";
import { followPlan, run, solve } from "../../src/solver/index.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { ask } from "./games.ts";

const firstSlice = (question, plan) => run(solve(question, plan), () => true);

test.each([
  ["won", "raise:bbbbb jolly:ggggg"],
  ["lost", "light:bgggg ".repeat(6)],
  ["no-words", "qqqqq:gbbbg"],
])("a board that is %s has nothing to search", (status, board) => {
  const nothing = { guess: null, worstCase: null, total: null, winnable: 0, proof: "full" };
  expect(firstSlice(ask(board))).toMatchObject({ status, ...nothing });
});

test.each(["normal", "hard", "strict"])(
  "the first slice of a huge search has a legal guess under the %s rule",
  (rule) => {
    for (const board of ["", "qajaq:bybbb"]) {
      const question = ask(board, { list: LISTS.all, rule });
      const advice = firstSlice(question);
      expect(advice).toMatchObject({ worstCase: null, total: null, winnable: null, proof: "none" });
      expect(isLegal(advice.guess, question.board, rule)).toBe(true);
    }
  },
);

describe.each(["minimax", "average"])("by %s", (strategy) => {
  test.each(["normal", "hard"])("a promise in %s mode is kept, whether later searches are cut short or not", (rule) => {
    const start = ask("house:bbbbg", { rule, strategy });
    const promised = run(solve(start));
    const longest = (question, { guess, plan, candidates }, search) =>
      Math.max(
        ...split(guess, candidates).map(({ colours }) => {
          if (colours === "ggggg") return 1;
          const next = { ...question, board: withRow(question.board, { guess, colours }) };
          const advice = search(next, followPlan(plan, next.board.slice(-1)));
          expect(advice.proof).not.toBe("none");
          return 1 + longest(next, advice, search);
        }),
      );
    expect(longest(start, promised, firstSlice)).toBe(promised.worstCase);
    expect(longest(start, promised, (question, plan) => run(solve(question, plan)))).toBeLessThanOrEqual(
      promised.worstCase,
    );
  });
});

test("a plan that does not hold is not taken for a guarantee", () => {
  const question = ask("trill:bgggg");
  const { plan } = run(solve(question));
  expect(firstSlice(question, plan)).toMatchObject({ guess: "fudge", proof: "guarantee", worstCase: 2 });
  expect(firstSlice({ ...question, rule: "hard" }, plan)).toMatchObject({
    guess: expect.stringMatching(/rill$/),
    proof: "none",
  });
  expect(firstSlice(question, { guess: "drill" })).toMatchObject({ proof: "none", worstCase: null, winnable: 1 });
  expect(followPlan(plan, [{ guess: "other", colours: "bbbbb" }])).toBeNull();
});

test("searches that are cancelled or interleaved do not disturb each other", () => {
  const questions = [ask("salet:bbbbb"), ask("house:bbbbg", { rule: "hard" })];
  const alone = questions.map((question) => run(solve(question)));
  let slices = 0;
  expect(run(solve(ask("fuzzy:bbbbb", { list: LISTS.all })), () => ++slices > 20).proof).not.toBe("full");
  const works = questions.map((question) => solve(question));
  const together = [];
  while (!together[0] || !together[1]) {
    works.forEach((work, index) => {
      const { done, value } = work.next();
      if (done) together[index] ??= value;
    });
  }
  expect(together).toEqual(alone);
});

test.each([2, 6])("of equally good candidates, the likeliest is advised on request, with %i guesses", (maxGuesses) => {
  const list = customList(["scoop", "sloop"], []);
  const question = ask("swoop:gbggg", {
    list,
    maxGuesses,
    weights: new Map([
      ["scoop", 1],
      ["sloop", 19],
    ]),
  });
  expect(run(solve(question)).guess).toBe("scoop");
  expect(run(solve({ ...question, preferLikely: true }))).toMatchObject({ guess: "sloop", proof: "full" });
  expect(run(solve({ ...question, preferLikely: true, everyday: new Set(["scoop"]) })).guess).toBe("sloop");
});
