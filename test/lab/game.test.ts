import { expect, test } from "vitest";
import { BACKSPACE, colourOfLetter, ENTER, readGame, withKey, withMove } from "../../src/lab/practice/game.ts";

const fresh = readGame(null);
const press = (game, ...keys: string[]) => keys.reduce(withKey, game);
const played = (game, word: string, colours: string) =>
  withMove(press(game, ...word, ENTER), { colours, ending: null });

test("a row takes five letters, and none while it waits for its colours", () => {
  expect(press(fresh, BACKSPACE, ..."stares", BACKSPACE, "t").typed).toBe("start");
  expect(press(fresh, ..."stare", ENTER, BACKSPACE, "x")).toMatchObject({ typed: "stare", entered: true });
});

test("a move lands once, and a won game takes no keys", () => {
  const won = played(fresh, "stare", "ggggg");
  expect(withMove(won, { colours: "bbbbb", ending: null }).terms.rows).toEqual([{ guess: "stare", colours: "ggggg" }]);
  expect(press(won, "a", ENTER)).toBe(won);
});

test("a key has the best colour of its letter", () => {
  const rows = [{ guess: "error", colours: "gbbbg" }];
  expect([..."roz"].map((letter) => colourOfLetter(letter, rows))).toEqual(["g", "b", undefined]);
});

test("a saved game is read back", () => {
  const game = played(fresh, "stare", "bbyby");
  expect(readGame(JSON.stringify(game))).toEqual(game);
});

test.for([
  ["no JSON", "{"],
  ["another shape", '{"terms":7}'],
  ["rows that contradict each other", JSON.stringify(played(played(fresh, "stare", "bbbbb"), "stare", "gbbbb"))],
])("a saved game with %s gives a new one", ([, text]) => {
  expect(readGame(text)).toMatchObject({ terms: { opponent: "random", rows: [] }, typed: "" });
});
