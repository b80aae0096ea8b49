import { describe, expect, test } from "vitest";
import { alternatives, run, solve } from "../../src/solver/index.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { ask, forAll, smallGames } from "./games.ts";
import { groupsOf, playPlan, positionOf, referee } from "./referee.ts";

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  test.each(["minimax", "average"])(
    "%s advises the best familiar word that is as safe and costs little",
    (strategy) => {
      const outcomes = new Set();
      forAll(
        smallGames({ answers: [8, 30], others: [5, 25], rows: [2, 4], rule }),
        60,
        ({ question: base, random }) => {
          const everyday = new Set(base.list.guesses.filter(() => random(2)));
          const question = { ...base, strategy, everyday };
          const [best, advice] = [run(solve({ ...base, strategy })), run(solve(question))];
          expect([advice.optimum, advice.proof]).toEqual([best.guess, "full"]);

          const [plain, position] = [referee(rule), positionOf(question)];
          const tells = (word) => position.words.includes(word) || groupsOf(word, position.words).size > 1;
          const familiar = position.legal.filter((word) => everyday.has(word) && tells(word));
          const left = question.board.variant.maxGuesses - question.board.length;
          const total = Math.min(...familiar.map((word) => plain.totalOf(position, word, best.worstCase ?? 1)));
          const standsIn = best.worstCase
            ? 10 * (total - best.total) <= position.words.length
            : familiar.some((word) => plain.winnableOf(position, word, left) === best.winnable);
          expect(everyday.has(advice.guess)).toBe(standsIn);
          expect(advice).toMatchObject({
            winnable: best.winnable,
            total: standsIn && best.worstCase ? total : best.total,
          });
          if (best.worstCase) expect(playPlan(advice.plan, question).worstCase).toBeLessThanOrEqual(best.worstCase);
          outcomes.add(`${standsIn} ${advice.guess === best.guess}`);
        },
      );
      expect(outcomes.size).toBe(3);
    },
  );
});

test("a search that is cut short does not call a familiar word proved, and the runners-up are familiar", () => {
  const question = ask("house:bbbbg", { list: LISTS.likely, everyday: FAMILIAR });
  const final = run(solve(question));
  const proved = [...solve(question)].filter(({ proof }) => proof === "full");
  expect(proved.filter(({ guess }) => guess !== final.guess)).toEqual([]);
  const { runnersUp } = run(alternatives(question, final));
  expect(runnersUp.filter(({ guess }) => FAMILIAR.has(guess))).toHaveLength(5);
});
