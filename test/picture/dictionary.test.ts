import { expect, test } from "vitest";
import { pictureDictionary } from "../../src/picture/dictionary.ts";
import { HURTFUL_WORDS } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";

test("the packed dictionary has every word but the hurtful ones, and common words before rare ones", () => {
  const words = pictureDictionary();
  expect(words.toSorted()).toEqual(LISTS.all.guesses.filter((word) => !HURTFUL_WORDS.has(word)).sort());
  expect(words.indexOf("world")).toBeLessThan(words.indexOf("aahed"));
});
