import { expect, test } from "vitest";
import { checkBoard, firstRows, guessesLeftOn, withRow } from "../../src/game/board.ts";
import { colour } from "../../src/game/colours.ts";
import { checkVariant } from "../../src/game/variant.ts";

test.for([
  [{ length: 3, maxGuesses: 6 }, "4 to 7 letters, not 3"],
  [{ length: 8, maxGuesses: 6 }, "4 to 7 letters, not 8"],
  [{ length: 5, maxGuesses: 0 }, "1 to 30 guesses, not 0"],
  [{ length: 5, maxGuesses: 2.5 }, "1 to 30 guesses, not 2.5"],
])("%j is refused", ([setup, message]) => expect(() => checkVariant(setup)).toThrow(message));

test("a board keeps its variant as it grows and shrinks, and holds its rows to it", () => {
  const variant = checkVariant({ length: 6, maxGuesses: 2 });
  const row = (guess) => ({ guess, colours: colour(guess, "buoyed") });
  const full = withRow(checkBoard([row("salter")], variant), row("bodied"));
  expect(full.map(({ colours }) => colours)).toEqual(["bbbbgb", "gybbgg"]);
  expect([guessesLeftOn(full), guessesLeftOn(firstRows(full, 1))]).toEqual([0, 1]);
  expect(() => withRow(full, row("buoyed"))).toThrow("the game has only 2 rows");
  expect(() => checkBoard([{ guess: "crane", colours: "bbbbb" }], variant)).toThrow("has length 5, not 6");
});
