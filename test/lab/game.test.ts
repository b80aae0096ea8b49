import * as v from "valibot";
import { expect, test } from "vitest";
import { WORDLE } from "../../src/game/variant.ts";
import {
  BACKSPACE,
  broughtBack,
  colourOfLetter,
  ENTER,
  newGame,
  PracticeSchema,
  restarted,
  retried,
  typedAhead,
  withKey,
  withMove,
} from "../../src/lab/practice/game.ts";
import { progressOf } from "../../src/lab/practice/status.tsx";
import { parseRetry, retryQuery } from "../../src/protocol/retry.ts";

const fresh = newGame({ opponent: "random", hard: false, list: "likely", variant: WORDLE });
const GREY = { colours: "bbbbb", ending: null };
const press = (game, ...keys: string[]) => keys.reduce(withKey, game);
const played = (game, word: string, colours: string) =>
  withMove(press(game, ...word, ENTER), { colours, ending: null });

test("a row takes five letters, and none while it waits for its colours", () => {
  expect(press(fresh, BACKSPACE, ..."stares", BACKSPACE, "t").typed).toBe("start");
  expect(press(fresh, ..."stare", ENTER, BACKSPACE, "x")).toMatchObject({ typed: "stare", entered: true });
});

test("keys pressed while the opponent thinks go to the rows after", () => {
  const waiting = press(fresh, ..."stare", ENTER, ENTER, ..."moulx", BACKSPACE, "d", ENTER, ..."ch");
  expect(typedAhead(waiting)).toBe("mould");
  const second = withMove(waiting, GREY);
  expect(second).toMatchObject({ typed: "mould", entered: true, refused: "" });
  expect(withMove(second, GREY)).toMatchObject({ typed: "ch", entered: false, ahead: [] });
});

test("a refused word keeps its row, and no word typed ahead is played in its place", () => {
  const refused = withMove(press(fresh, ..."qqqqq", ENTER, ..."stare", ENTER), { refused: "No." });
  expect(refused).toMatchObject({ typed: "qqqqq", entered: false, ahead: [], game: { rows: [] } });
});

test("a game that was left comes back whole, however many options were tried, until the new one has a row", () => {
  const begun = press(played(fresh, "stare", "bbyby"), ..."cl");
  const other = restarted(restarted(begun, { opponent: "greedy" }), { hard: true });
  expect(other).toMatchObject({ game: { opponent: "greedy", hard: true, rows: [] }, typed: "" });
  expect(broughtBack(other)).toEqual(begun);
  expect(played(other, "crane", "bbbbb").left).toBeNull();
});

test("an adversary whose search has stopped is not said to be searching", () => {
  expect(progressOf(fresh, { hurry: null, resume: null })).toBe("The adversary is still searching.");
  expect(progressOf(fresh, { hurry: null, resume() {} })).toBe("The adversary ran out of time to think.");
});

test("a move lands once, and a won game takes no keys", () => {
  const won = played(fresh, "stare", "ggggg");
  expect(withMove(won, { colours: "bbbbb", ending: null }).game.rows).toEqual([{ guess: "stare", colours: "ggggg" }]);
  expect(press(won, "a", ENTER)).toBe(won);
});

test("a key has the best colour of its letter", () => {
  const rows = [{ guess: "error", colours: "gbbbg" }];
  expect([..."roz"].map((letter) => colourOfLetter(letter, rows))).toEqual(["g", "b", undefined]);
});

test("a saved game is read back, unless its rows contradict each other", () => {
  const game = played(fresh, "stare", "bbbbb");
  expect(v.parse(PracticeSchema, JSON.parse(JSON.stringify(game)))).toEqual(game);
  expect(v.is(PracticeSchema, played(game, "stare", "gbbbb"))).toBe(false);
});

test("a row to try again comes through the address, and the game that it replaces can be brought back", () => {
  const retry = { rows: [{ guess: "satire", colours: "bgbbyb" }], hard: true, variant: { length: 6, maxGuesses: 8 } };
  const before = played(fresh, "stare", "bbbbb");
  const again = retried(before, parseRetry(retryQuery(retry)));
  expect(again.game).toMatchObject({ ...retry, given: 1, opponent: "random" });
  expect(press(again, ..."banners").typed).toBe("banner");
  expect(broughtBack(again).game).toEqual(before.game);
});

test.each([
  "",
  "rows=crane:ggggg&guesses=6",
  "rows=crane:bbbbb&guesses=1",
  "rows=crane:bbb&guesses=6",
  "rows=crane:bbbbb",
])("the address '%s' has no row to try", (query) => expect(parseRetry(query)).toBeNull());
