import { describe, expect, test } from "vitest";
import { run, solve } from "../../src/solver/index.ts";
import { forAll, smallGames } from "./games.ts";
import { groupsOf, positionOf, referee } from "./referee.ts";

function plainPick(question) {
  const { strategy, depth, rule } = question;
  const plain = referee(rule);
  const position = positionOf(question);
  const { words } = position;
  const frequency = (guess) => [...words.join("")].filter((letter) => guess.includes(letter)).length;
  const scores = (guess) =>
    strategy === "letter-frequency"
      ? [1e6 - frequency(guess)]
      : Array.from({ length: depth }, (_, less) => plain.leftOf(position, guess, depth - less, strategy));
  const key = (guess) =>
    [...scores(guess).map((score) => `${score}`.padStart(9)), words.includes(guess) ? 0 : 1, guess].join();
  const useful = position.legal.filter((guess) => words.includes(guess) || groupsOf(guess, words).size > 1);
  return useful.map(key).sort()[0].slice(-5);
}

describe.each(["normal", "hard", "strict"])("under the %s rule", (rule) => {
  test.each([
    ["letter-frequency", 1],
    ["smallest-group", 1],
    ["smallest-group", 2],
    ["fewest-left", 1],
    ["fewest-left", 2],
    ["fewest-left", 3],
  ])("%s at depth %i picks what a plain implementation picks, and promises nothing", (strategy, depth) => {
    const check = ({ question }) => {
      const asked = { ...question, strategy, depth };
      const nothing = { worstCase: null, total: null, winnable: null, proof: "none", plan: null };
      expect(run(solve(asked))).toMatchObject({ guess: plainPick(asked), ...nothing });
    };
    forAll(smallGames({ answers: [1, 40], others: [0, 15], rows: [6, 6], rule }), 30, check);
    forAll(smallGames({ answers: [90, 130], others: [0, 10], rows: [6, 6], rule }), 2, check);
  });
});
