import { expect, test } from "vitest";
import { guessesLeftOn } from "../../src/game/board.ts";
import { withFavourite } from "../../src/solver/everyday.ts";
import { problemOf, run, solveWithFamiliar } from "../../src/solver/index.ts";
import { compareRatings } from "../../src/solver/plan.ts";
import { forAll, smallGames } from "./games.ts";
import { positionOf, referee } from "./referee.ts";

test.each(["normal", "hard"])("in %s mode the familiar word is the referee's best of those as safe", (rule) => {
  const found = { some: 0, none: 0 };
  forAll(smallGames({ answers: [4, 14], others: [4, 14], rows: [2, 4], rule }), 120, ({ question, random }) => {
    const chosen = new Set(question.list.guesses.filter(() => random(3) === 0));
    const words = withFavourite(chosen, problemOf(question));
    const advice = run(solveWithFamiliar(question, chosen));
    if (words.has(advice.guess)) return expect(advice.familiar).toBeNull();
    const [best] = [...words]
      .filter((word) => problemOf(question).allows(word))
      .map((word) => referee(rule).minimax(positionOf(question), guessesLeftOn(question.board), word))
      .filter(({ winnable }) => winnable === advice.winnable)
      .sort((a, b) => compareRatings(a, b, "minimax"));
    found[best ? "some" : "none"]++;
    if (!best) return expect(advice.familiar).toBeNull();
    const { worstCase, total, winnable } = best;
    expect(advice.familiar).toMatchObject({ worstCase, total, winnable, proof: "full" });
    expect(words.has(advice.familiar.guess)).toBe(true);
  });
  expect(Math.min(found.some, found.none)).toBeGreaterThan(4);
});
