import { describe, expect, test } from "vitest";
import { checkBoard } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { isLegal } from "../../src/game/rules.ts";
import { checkGuess, reply, review, run } from "../../src/solver/index.ts";
import { LISTS } from "../../src/words/lists.ts";
import { ask, forAll, smallGames } from "./games.ts";
import { positionOf, referee } from "./referee.ts";

const balance = ({ expected, rows }) => rows.reduce((sum, { cost, luck }) => sum + cost - luck, expected);

describe.each(["normal", "hard"])("in %s mode", (rule) => {
  test("the check gives the referee's verdict and figures for any five letters", () => {
    const verdicts = new Set();
    forAll(
      smallGames({ answers: [1, 16], others: [0, 20], rows: [1, 4], rule }),
      200,
      ({ question, random, anyWord }) => {
        const position = positionOf(question);
        const word = random(2) ? anyWord() : position.legal[random(position.legal.length)];
        const rows = question.board.variant.maxGuesses - question.board.length;
        const { verdict, rating } = run(checkGuess(question, word));
        verdicts.add(verdict);
        if (!isLegal(word, question.board, rule))
          return expect({ verdict, rating }).toEqual({ verdict: "illegal", rating: null });
        const own = referee(rule).minimax(position, rows, word);
        const best = referee(rule).minimax(position, rows);
        expect(verdict).toBe(own.worstCase ? "safe" : best.worstCase ? "risky" : "none-safe");
        expect(rating).toEqual({ ...own, guess: word, proof: "full" });
      },
    );
    expect(verdicts.size).toBe(rule === "hard" ? 4 : 3);
  });

  test("the review has the referee's values, and its costs and luck add up", () => {
    const seen = new Set();
    forAll(
      smallGames({ answers: [2, 14], others: [0, 12], rows: [3, 5], rule }),
      80,
      ({ question, random, anyWord }) => {
        const { answers, guesses } = question.list;
        const answer = answers[random(answers.length)];
        const played = [];
        while (played.length < question.board.variant.maxGuesses && played.at(-1)?.guess !== answer) {
          const tries = [anyWord(), guesses[random(guesses.length)], answers[random(answers.length)], answer];
          const guess = tries.slice(random(4)).find((word) => isLegal(word, played, rule));
          played.push({ guess, colours: colour(guess, answer) });
        }
        const result = run(review({ ...question, board: checkBoard(played, question.board.variant) }));
        const plain = referee(rule);
        const at = (count) => positionOf({ ...question, board: played.slice(0, count) });
        for (const [index, row] of result.rows.entries()) {
          const [before, after, rows] = [at(index), at(index + 1), question.board.variant.maxGuesses - index];
          const size = before.words.length;
          const own = plain.totalOf(before, row.guess, Infinity);
          const least = plain.total(before, Infinity);
          const needed = row.guess === answer ? 0 : plain.total(after, Infinity) / after.words.length;
          const [mine, best] = [plain.minimax(before, rows, row.guess), plain.minimax(before, rows)];
          expect(row).toMatchObject({
            before: size,
            after: after.words.length,
            worstCase: mine.worstCase,
            bestWorstCase: best.worstCase,
            cost: expect.closeTo((own - least) / size, 9),
            luck: expect.closeTo(own / size - 1 - needed, 9),
            gaveUpWin: best.worstCase !== null && mine.worstCase === null,
            proof: "full",
          });
          expect(plain.minimax(before, rows, row.best)).toEqual(best);
          expect(plain.totalOf(before, row.bestOnAverage, Infinity)).toBe(least);
          if (own === least || JSON.stringify(mine) === JSON.stringify(best)) expect(row.grade).toMatch(/^best/);
          else if (before.legal.includes(row.guess)) expect(row.grade).toBe("other");
          seen.add(row.grade).add(row.gaveUpWin);
        }
        if (played.at(-1).guess === answer) expect(balance(result)).toBeCloseTo(played.length, 9);
      },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["best", "other", true]));
  });

  test("each adversary gives the colours that its definition asks for", () => {
    let differed = 0;
    forAll(smallGames({ answers: [1, 45], others: [0, 8], rows: [1, 5], rule }), 200, ({ question, random }) => {
      const plain = referee(rule);
      const position = positionOf(question);
      const guess = position.legal[random(position.legal.length)];
      const rows = question.board.variant.maxGuesses - question.board.length - 1;
      const options = plain
        .after(position, guess)
        .filter(({ colours }) => colours !== "ggggg" || position.words.length === 1)
        .map((next) => ({
          colours: next.colours,
          left: next.words.length,
          lasts: plain.minimax(next, rows).worstCase ?? 99,
        }));
      const [greedy, perfect] = ["greedy", "perfect"].map((kind) => run(reply(question, guess, kind)));
      const chosen = ({ colours, left }) =>
        options.find((option) => option.colours === colours && option.left === left);
      const rank = ({ lasts, left }) => lasts * 100 + left;
      expect(chosen(greedy).left).toBe(Math.max(...options.map(({ left }) => left)));
      expect(rank(chosen(perfect))).toBe(Math.max(...options.map(rank)));
      differed += Number(greedy.colours !== perfect.colours);
    });
    expect(differed).toBeGreaterThan(0);
  });
});

describe("the review of a real game", () => {
  test("grades BLOAT and GLOAT alike in the last row, and labels the first as an estimate", () => {
    const start = "lares:yybbb count:bybbg float:bgggg";
    const [gloat, bloat] = ["gloat", "bloat"].map((word) => run(review(ask(`${start} ${word}:ggggg`))));
    expect(gloat.rows[3]).toMatchObject({ before: 2, cost: 0, luck: 0.5, grade: "best", proof: "full" });
    expect(bloat.rows[3]).toEqual({ ...gloat.rows[3], guess: "bloat" });
    expect(gloat.rows[0].proof).toBe("none");
    expect(balance(gloat)).toBeCloseTo(4, 9);
  });

  test.each([
    ["classic", 0, "guard:ggggg"],
    ["likely", 0, "guano:ggggg"],
    ["likely", 1, "guans:ggggg"],
    ["likely", 1, "guaxx:ggggg"],
  ])("grades on %s and %i more word a game that ends with %s", (list, more, end) => {
    const work = review(ask(`guava:gggbb ${end}`, { list: LISTS.classic }));
    const soFar = run(work, ({ rows }) => rows[1].proof === "full");
    const before = LISTS[list].answers.length + more;
    expect(soFar).toMatchObject({ list, rows: [{ before }, { after: 1, proof: "full" }] });
  });

  test("names only candidates as best under the strict rule", () => {
    const work = review(ask("salet:bbbbb", { list: LISTS.classic, rule: "strict" }));
    const [row] = run(work, ({ rows }) => rows[0].grade !== null).rows;
    expect(LISTS.classic.answers).toEqual(expect.arrayContaining([row.best, row.bestOnAverage]));
    expect(row.grade).toBe("other");
    expect(row.cost).toBeGreaterThanOrEqual(0);
  });
});
