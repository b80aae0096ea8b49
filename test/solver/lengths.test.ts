// Four, six and seven letters, against the plain referees.
import { describe, expect, test } from "vitest";
import { guessesLeftOn } from "../../src/game/board.ts";
import { measure, measureDictionary } from "../../src/solver/classic.ts";
import { problemOf, run, solve } from "../../src/solver/index.ts";
import { NEVER, withPosition } from "../../src/solver/position.ts";
import { complete } from "../../src/solver/work.ts";
import { ask, forAll, LIMITS, listOf, seeded, setLimits, smallGames } from "./games.ts";
import { groupsOf, positionOf, referee } from "./referee.ts";
import { playWeighted, weightedReferee } from "./weighted-referee.ts";

function expectBestOdds(question, random) {
  const [position, rows] = [positionOf(question), guessesLeftOn(question.board)];
  const weights = new Map(question.list.answers.map((word) => [word, 1 + random(1000)]));
  const { plan, proof } = run(solve({ ...question, strategy: "odds", weights }));
  const best = weightedReferee(question.rule, weights).best(position, rows);
  expect([proof, playWeighted(plan, position.words, rows, weights)]).toEqual(["full", best]);
}

describe.each([4, 6, 7])("with %i letters", (length) => {
  describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
    test("minimax, average and odds have the referees' values on small games", () => {
      const isWon = new Set();
      forAll(smallGames({ answers: [1, 24], others: [0, 15], rows: [1, 4], rule, length }), 30, (game) => {
        const { question } = game;
        const [plain, position, rows] = [referee(rule), positionOf(question), guessesLeftOn(question.board)];
        const best = plain.minimax(position, rows);
        isWon.add(best.worstCase !== null);
        for (const limits of Object.values(LIMITS)) {
          setLimits(limits);
          expect(run(solve(question))).toMatchObject({ ...best, proof: "full" });
          expect(run(solve({ ...question, strategy: "average" })).total ?? Infinity).toBe(plain.total(position, rows));
        }
        expectBestOdds(question, game.random);
      });
      expect(isWon.size).toBe(2);
    });

    test("first guesses have the referee's totals and look-ahead measures on larger games", () => {
      forAll(smallGames({ answers: [60, 110], others: [0, 10], rows: [4, 4], rule, length }), 2, ({ question }) => {
        const [plain, start] = [referee(rule), positionOf(question)];
        setLimits([6e6, 1 << 24, 1 << 23, 0]);
        expect(run(solve({ ...question, strategy: "average" })).total ?? Infinity).toBe(plain.total(start, 4));
        complete(
          withPosition(problemOf(question), function* (position) {
            for (const guess of start.legal.slice(0, 12)) {
              yield* position.stage("total", 4);
              expect(yield* position.valueOf(guess)).toBe(Math.min(NEVER, plain.totalOf(start, guess, 4)));
              const largest = yield* measure(position, guess, "smallest-group", 2);
              expect(largest).toBe(plain.leftOf(start, guess, 2, "smallest-group"));
            }
          }),
        );
      });
    });
  });
});

test.each([6, 7])("with %i letters, a guess may make more groups than a byte can number", (length) => {
  const random = seeded(length);
  const word = () => Array.from({ length }, () => "abcdefgh"[random(8)]).join("");
  const list = listOf(Array.from({ length: length === 6 ? 520 : 340 }, word));
  const question = ask("", { list, length, maxGuesses: 2 });
  const sizes = list.guesses.map((guess) => Array.from(groupsOf(guess, list.answers).values(), (own) => own.length));
  const most = Math.max(...sizes.map((own) => own.length));
  expect(most).toBeGreaterThan(256);
  expect(run(solve(question))).toMatchObject({ winnable: most, proof: "full" });
  const measured = complete(
    withPosition(problemOf(question), (position) => measureDictionary(position, "fewest-left")),
  );
  const pairsOf = (own) => own.reduce((sum, size) => sum + (size * (size - 1)) / 2, 0);
  expect(measured.map(({ measures }) => measures[0])).toEqual(sizes.map(pairsOf));
  expectBestOdds(question, random);
});

test("hard mode can demand two letters three times each", () => {
  // Each of the last two would tell the family apart, but lacks a third A or a third B.
  const list = listOf(["aaabbbc", "aaabbbd", "aaabbbe"], ["aabbbcd", "aaabbcd"]);
  const question = ask("bbbaaaz:yyyyyyb", { list, length: 7, rule: "hard" });
  expect(run(solve(question))).toMatchObject({ worstCase: 3, total: 6, proof: "full" });
  expect(run(solve({ ...question, rule: "normal" }))).toMatchObject({ worstCase: 2, proof: "full" });
});
