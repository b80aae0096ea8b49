import fc from "fast-check";
import { expect, test } from "vitest";
import { measure, measureDictionary } from "../../src/solver/classic.ts";
import { run, solve } from "../../src/solver/index.ts";
import { nodesSearched, withPosition } from "../../src/solver/position.ts";
import { Problem } from "../../src/solver/problem.ts";
import { complete } from "../../src/solver/work.ts";
import { customList } from "../../src/words/read.ts";
import { ask, SEED, wordOf } from "./games.ts";
import { groupsOf } from "./referee.ts";

// A change to the search changes these. Make it on purpose, and say in the commit what it gains.
test("the search takes the same nodes as ever", () => {
  const nodesOf = (board, rule) => {
    const before = nodesSearched();
    run(solve(ask(board, { rule })));
    return nodesSearched() - before;
  };
  expect({
    small: nodesOf("crate:ybbbb", "normal"),
    large: nodesOf("salet:bbbbb", "normal"),
    families: nodesOf("trace:bybby", "normal"),
    hard: nodesOf("ought:bbbby", "hard"),
    hardFamilies: nodesOf("house:bbbbg", "hard"),
    noCertainWin: nodesOf("youth:bgbbb sonic:bgbbb dodge:bgbby", "hard"),
  }).toEqual({ small: 17, large: 571, families: 2249, hard: 1360, hardFamilies: 10414, noCertainWin: 33 });
});

test.each([4, 5, 6, 7])("the kernels group words of %i letters as the plain colour function does", (length) => {
  const alphabet = fc.constantFrom("ab", "abc", "aqz", "abcdez", "abcdefghijklmnopqrstuvwxyz");
  const words = (letters, maxLength) =>
    fc.uniqueArray(wordOf(letters, length), { minLength: 1, maxLength, size: "max" });
  const lists = alphabet.chain((letters) =>
    fc.tuple(words(letters, letters.length < 3 ? 12 : 120), words(letters, 12)),
  );
  const property = fc.property(lists, ([answers, others]) => {
    const { guesses } = customList(answers, others);
    const sizes = (guess) => Array.from(groupsOf(guess, answers).values(), (group) => group.length);
    const pairs = (guess) => sizes(guess).reduce((sum, size) => sum + (size * (size - 1)) / 2, 0);
    const problem = Problem.of({
      candidates: answers,
      dictionary: guesses,
      played: [],
      rule: "normal",
      guessesLeft: 6,
    });
    complete(
      withPosition(problem, function* (position) {
        const byVectors = (measured) => measured.map(({ measures }) => measures[0]);
        expect(byVectors(yield* measureDictionary(position, "fewest-left"))).toEqual(guesses.map(pairs));
        expect(byVectors(yield* measureDictionary(position, "smallest-group"))).toEqual(
          guesses.map((guess) => Math.max(...sizes(guess))),
        );
        for (const guess of others) {
          expect(yield* measure(position, guess, "fewest-left", 1)).toBe(pairs(guess));
          yield* position.stage("losses", 2);
          const { next = {} } = yield* position.planFor(guess);
          const groups = groupsOf(guess, answers);
          groups.delete("g".repeat(length));
          expect(Object.keys(next).sort()).toEqual([...groups.keys()].sort());
          for (const [colours, group] of groups) expect(next[colours].guess).toBe(group[0]);
        }
      }),
    );
  });
  fc.assert(property, { seed: SEED, numRuns: length === 5 ? 60 : 20 });
});
