import fc from "fast-check";
import { expect, test } from "vitest";
import { withPosition } from "../../src/solver/position.ts";
import { problemOf } from "../../src/solver/survey.ts";
import { complete } from "../../src/solver/work.ts";
import { ask, forAll, listOf, seeded, setLimits } from "./games.ts";
import { positionOf, referee } from "./referee.ts";

/**
 * Two families with no letter in common, and test words for the first that differ in one place. There they have a letter
 * of that family, or one that only the other has, or one that no answer has.
 */
function gameWithTwins(seed, length) {
  const random = seeded(seed);
  const shuffled = (letters) =>
    [...letters]
      .map((letter) => `${random(10)}${letter}`)
      .sort()
      .map((key) => key[1]);
  const [first, second] = ["abcdefgh".slice(0, length + random(2)), "klmn".slice(0, 2 + random(3))];
  const family = (letters, rest) => Array.from(letters, (letter) => letter.padEnd(length, rest));
  const tests = Array.from({ length: 1 + random(2) }, () => {
    const [word, place] = [shuffled(first).slice(0, length), random(length)];
    return shuffled(`${word[place]}klz`).map((letter) => word.with(place, letter).join(""));
  });
  return ask("", { list: listOf([...family(first, "p"), ...family(second, "q")], tests.flat()), rule: "hard", length });
}

test.each([4, 5, 7])(
  "with %i letters, scans in bulk that skip twins never rule out a guess that has the referee's value",
  (length) => {
    setLimits([6e6, 1 << 24, 1 << 23, 0]);
    let checked = 0;
    forAll(fc.integer({ min: 1, max: 2 ** 31 - 2 }), 25, (seed) => {
      const question = gameWithTwins(seed, length);
      const [plain, start] = [referee("hard"), positionOf(question)];
      // Each word is a stage's only move. With a bound this tight, a ceiling that is too low by one rules it out.
      function* search(position) {
        for (const guess of start.words) {
          const total = plain.totalOf(start, guess, 6);
          if (total === Infinity) continue;
          yield* position.open();
          yield* position.stage("total", 6, [guess]);
          expect(yield* position.findBetter(total + 1)).toEqual({ guess, value: total });
          checked++;
        }
      }
      complete(withPosition(problemOf(question), search));
    });
    expect(checked).toBeGreaterThan(50);
  },
);
