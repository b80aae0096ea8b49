import { describe, expect, test } from "vitest";
import { alternatives, checkGuess, run, solve } from "../../src/solver/index.ts";
import { withPosition } from "../../src/solver/position.ts";
import { problemOf } from "../../src/solver/survey.ts";
import { complete } from "../../src/solver/work.ts";
import { LISTS } from "../../src/words/lists.ts";
import { customList } from "../../src/words/read.ts";
import { ask, forAll, LIMITS, setLimits, smallGames } from "./games.ts";
import { positionOf, referee } from "./referee.ts";

const figures = ({ worstCase, total, winnable }) => ({ worstCase, total, winnable });

function expectOptimal(question) {
  const plain = referee(question.rule);
  const position = positionOf(question);
  const rows = question.board.variant.maxGuesses - question.board.length;
  const best = plain.minimax(position, rows);
  const leastTotal = plain.total(position, rows);
  const reaches = (guess) => expect.objectContaining(plain.minimax(position, rows, guess));
  const bestCandidate = position.words.find((word) => reaches(word).asymmetricMatch(best));
  for (const limits of Object.values(LIMITS)) {
    setLimits(limits);
    const advice = run(solve(question));
    expect({ ...figures(advice), proof: advice.proof }).toEqual({ ...best, proof: "full" });
    expect(position.legal).toContain(advice.guess);
    expect(best).toEqual(reaches(advice.guess));
    if (bestCandidate) expect(advice.guess).toBe(bestCandidate);
    const onAverage = run(solve({ ...question, strategy: "average" }));
    expect([onAverage.total ?? Infinity, onAverage.winnable]).toEqual([leastTotal, best.winnable]);
    expect(plain.totalOf(position, onAverage.guess, rows)).toBe(leastTotal);
  }
  return best;
}

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  test("small games have the referee's values, and the commonest best candidate as their guess", () => {
    const worstCases = new Set();
    forAll(smallGames({ answers: [1, 22], others: [0, 25], rows: [1, 5], rule }), 150, ({ question }) =>
      worstCases.add(expectOptimal(question).worstCase),
    );
    expect(worstCases).toEqual(new Set([null, 1, 2, 3, 4, 5]));
  });

  test("so do games that are large enough for every bound", () => {
    forAll(smallGames({ answers: [50, 150], others: [10, 50], rows: [2, 4], rule }), 12, ({ question }) =>
      expectOptimal(question),
    );
  });

  test("what an unfinished search claims is true", () => {
    setLimits(Object.values(LIMITS)[0]);
    const proofs = new Set();
    forAll(smallGames({ answers: [5, 30], others: [0, 20], rows: [2, 4], rule }), 40, ({ question }) => {
      const plain = referee(rule);
      const position = positionOf(question);
      const rows = question.board.variant.maxGuesses - question.board.length;
      const best = plain.minimax(position, rows);
      const claims = new Map(
        [...solve(question)].map((soFar) => [`${soFar.guess} ${soFar.proof} ${soFar.total}`, soFar]),
      );
      for (const { guess, proof, worstCase, total, winnable } of claims.values()) {
        proofs.add(proof);
        expect(position.legal).toContain(guess);
        if (proof === "none") expect([worstCase, total]).toEqual([null, null]);
        if (proof === "minimax") expect(worstCase).toBe(best.worstCase);
        if (worstCase) expect(plain.totalOf(position, guess, worstCase)).toBeLessThanOrEqual(total);
        if (winnable) expect(plain.winnableOf(position, guess, rows)).toBeGreaterThanOrEqual(winnable);
      }
    });
    expect(proofs).toEqual(new Set(["none", "guarantee", "minimax"]));
  });

  test("runners-up have their own true figures, in order, and a trap is called one", () => {
    let traps = 0;
    forAll(smallGames({ answers: [3, 16], others: [5, 25], rows: [2, 4], rule }), 80, ({ question }) => {
      const plain = referee(rule);
      const position = positionOf(question);
      const rows = question.board.variant.maxGuesses - question.board.length;
      const advice = run(solve(question));
      const { trap, runnersUp } = run(alternatives(question, advice));
      const rate = (guess) => plain.minimax(position, rows, guess);
      expect(trap).toBe(advice.worstCase !== null && position.words.every((word) => rate(word).worstCase === null));
      traps += Number(trap);
      expect(runnersUp.map(figures)).toEqual(runnersUp.map(({ guess }) => rate(guess)));
      const rank = ({ worstCase, total, winnable }) => -winnable * 1e6 + worstCase * 1e3 + total;
      const listed = [advice, ...runnersUp];
      expect(listed.map(rank)).toEqual(listed.map(rank).sort((a, b) => a - b));
      for (const word of position.words.filter((other) => !listed.some(({ guess }) => guess === other))) {
        expect(rank(rate(word))).toBeGreaterThanOrEqual(rank(listed.at(-1)));
      }
    });
    expect(traps > 0).toBe(rule !== "strict");
  });
});

test("in hard mode, a guess that keeps a trap together is still tried if it leaves more words legal", () => {
  // Both probes keep _IGHT together, but WIXYV fixes the I, and so bars BFMNZ, which tells the family apart.
  const answers = ["bight", "fight", "might", "night", "zwooo", "zxooo", "zyooo", "zvooo"];
  const list = customList(answers, ["wixyv", "wxyvc", "bfmnz"]);
  const question = ask("", { list, rule: "hard", maxGuesses: 3 });
  expect(expectOptimal(question).worstCase).toBe(3);
  // A later stage of `solve` would make up for a strike too many; the check has only the one.
  expect(run(checkGuess(question, "wixyv")).verdict).toBe("risky");
});

test.each(["normal", "hard"])(
  "labels bound the groups rightly where a guess makes over 32 of them, in %s mode",
  (rule) => {
    setLimits([6e6, 1 << 24, 1 << 23, 0]);
    const list = customList(
      LISTS.classic.answers.filter((_, index) => index % 3 === 0),
      [],
    );
    const question = ask("", { list, rule });
    const plain = referee(rule);
    complete(
      withPosition(problemOf(question), function* (position) {
        yield* position.stage("losses", 3);
        for (const guess of ["fuzzy", "mummy", "queue", "adieu"]) {
          const losses = yield* position.valueOf(guess);
          expect(list.answers.length - losses).toBe(plain.winnableOf(positionOf(question), guess, 3));
        }
      }),
    );
  },
);
