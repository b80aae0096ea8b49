import fc from "fast-check";
import { expect, test } from "vitest";
import { colour, fits } from "../../src/game/colours.ts";
import { fittingWords } from "../../src/game/fitting.ts";
import { SEED, wordOf } from "../solver/games.ts";

test.each([4, 5, 7])("it picks the words of %i letters that fit, also for rows that no word gives", (length) => {
  const word = wordOf("abc", length);
  const real = fc.tuple(word, word).map(([guess, answer]) => ({ guess, colours: colour(guess, answer) }));
  const any = fc.record({ guess: word, colours: wordOf("gyb", length) });
  let found = 0;
  const property = fc.property(
    fc.array(word, { minLength: 150, maxLength: 150 }),
    fc.array(fc.oneof(real, any), { maxLength: 2 }),
    (words, rows) => {
      const fitting = words.filter((each) => fits(each, rows));
      expect(fittingWords(words, rows)).toEqual(fitting);
      if (rows.length > 0) found += fitting.length;
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 600 });
  expect(found).toBeGreaterThan(50);
});
