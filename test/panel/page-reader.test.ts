import { beforeAll, describe, expect, test } from "vitest";
import { useLifeline } from "./harness/index.ts";
import { buildReaderScript } from "./reader-script.ts";

// The reader by itself, in the stand-in's page, where every reading that it reports can be seen.
const lifeline = useLifeline({ installed: false });
let script = "";

beforeAll(async () => {
  script = await buildReaderScript();
});

const STARE = { guess: "stare", colours: "bbyby" };
const CLEAN = { guess: "clean", colours: "bbyyb" };

/** Opens a game, with the reader watching from the landing screen on, or from the board on if it is `late`. */
async function watch({ late = false, landing = false, ...options } = {}) {
  const game = await lifeline.openGame({ answer: "abbey", landing: !late, ...options });
  await game.page.evaluate(script);
  if (!late && !landing) await game.start();
  const all = () => game.page.evaluate(() => window.readings);
  return { game, all, latest: async () => (await all()).at(-1), read: () => game.page.evaluate(() => readPage()) };
}

describe("the board", () => {
  test("a row is typed, then flipping, and played only when its last tile has a colour", async () => {
    const { game, all } = await watch({ realTime: true });
    await game.play("stare");
    expect((await all()).map(({ kind, rows, typed, flipping }) => [kind, rows, typed, flipping])).toEqual([
      ["no-board", undefined, undefined, undefined],
      ...["", "s", "st", "sta", "star", "stare"].map((typed) => ["board", [], typed, false]),
      ["board", [], "", true],
      ["board", [STARE], "", false],
    ]);
  });

  test.each([0, 1, 4])("a row that stalls at tile %i is not played", async (place) => {
    const { game, latest } = await watch({ played: ["stare"] });
    await game.holdFlips(place);
    await game.enter("clean");
    await expect.poll(latest).toMatchObject({ rows: [STARE], typed: "", flipping: true });
    await game.releaseFlips();
    expect(await latest()).toMatchObject({ rows: [STARE, CLEAN], typed: "", flipping: false });
  });

  test.each([
    ["one row", { played: ["stare"] }, [STARE]],
    ["one row that is not stored", { played: ["stare"], storage: "none" }, [STARE]],
    ["two rows", { played: ["stare", "clean"], realTime: true }, [STARE, CLEAN]],
  ])("after a reload, %s is neither a typed word nor an empty board", async (_, options, rows) => {
    const { all } = await watch(options);
    const boards = (await all()).filter(({ kind }) => kind === "board");
    expect(boards.map(({ typed }) => typed).join("")).toBe("");
    expect(boards.slice(0, -1).map(({ flipping }) => flipping)).not.toContain(false);
    expect(boards[0].flipping).toBe(true);
    expect(boards.at(-1)).toMatchObject({ rows, flipping: false });
  });

  test("a refused word stays typed, also when the page is rendered anew", async () => {
    const { game, latest } = await watch({ refused: ["xxxxx"] });
    await game.enter("xxxxx");
    await game.rerender();
    expect(await latest()).toMatchObject({ rows: [], typed: "xxxxx", flipping: false });
  });

  test("a reader that joins late takes a typed first row for typed", async () => {
    const game = await lifeline.openGame({ answer: "abbey" });
    await game.type("stare");
    await game.page.evaluate(script);
    expect(await game.page.evaluate(() => window.readings)).toMatchObject([{ rows: [], typed: "stare" }]);
  });

  test("the tiles of How To Play are not the board", async () => {
    const { game, latest } = await watch({ newPlayer: true });
    expect(await game.page.$$("#help-dialog [data-testid=tile]")).toHaveLength(15);
    expect(await latest()).toMatchObject({ kind: "board", rows: [], typed: "", flipping: false });
    await game.page.$eval("main", (main) => main.remove());
    expect(await latest()).toMatchObject({ kind: "no-board" });
  });

  test("a won game is read after its keyboard has gone", async () => {
    const { game, latest } = await watch({ played: ["stare"] });
    await game.play("abbey");
    expect(await game.page.$("[aria-label=Keyboard]")).toBeNull();
    expect((await latest()).rows).toEqual([STARE, { guess: "abbey", colours: "ggggg" }]);
  });

  test.each([
    ["/games/wordle?ref=menu", {}, { kind: "board", puzzle: "daily" }],
    ["/games/wordle/2023-03-05", {}, { kind: "board", puzzle: "2023-03-05" }],
    ["/games/wordle/archive", { landing: true }, { kind: "no-board" }],
    ["/games/wordle/", { advert: true }, { kind: "no-board" }],
    ["/games/create/wordle/token", { answer: "absolute" }, { kind: "other-length", length: 8, puzzle: "custom" }],
  ])("%s %j", async (path, options, expected) => {
    const { latest } = await watch({ path, ...options });
    expect(await latest()).toMatchObject(expected);
  });

  test.each([
    ["four", "roof", "ygby"],
    ["planet", "placid", "gggbbb"],
    ["lantern", "saltire", "bgygbgy"],
  ])("a custom puzzle of %s is followed as it is typed and played", async (answer, guess, colours) => {
    const { game, latest } = await watch({ path: "/games/create/wordle/token", answer });
    await game.type(guess);
    expect(await latest()).toMatchObject({
      puzzle: "custom",
      variant: { length: answer.length },
      rows: [],
      typed: guess,
    });
    await game.enter("");
    await game.settled();
    expect(await latest()).toMatchObject({ rows: [{ guess, colours }], typed: "", flipping: false });
  });

  test("follows the theme until it is told to stop", async () => {
    const { game, latest } = await watch({ dark: true });
    await game.toggle("High Contrast Mode");
    expect((await latest()).theme).toEqual({ dark: true, highContrast: true });
    await game.page.evaluate(() => window.watching.abort());
    await game.toggle("Dark Mode");
    expect((await latest()).theme).toEqual({ dark: true, highContrast: true });
  });
});

describe("hard mode", () => {
  test.each(["current", "legacy"])("is followed when it is turned off mid-game (%s storage)", async (storage) => {
    const { game, latest } = await watch({ played: ["stare"], hardMode: true, storage });
    expect((await latest()).hardMode).toBe(true);
    await game.toggle("Hard Mode");
    expect((await latest()).hardMode).toBe(false);
  });

  test("is remembered from the settings dialog when nothing is stored", async () => {
    const { game, latest } = await watch({ storage: "none" });
    expect((await latest()).hardMode).toBeNull();
    await game.toggle("Hard Mode");
    await game.play("stare");
    expect((await latest()).hardMode).toBe(true);
  });
});

describe("a page that it cannot make sense of", () => {
  test.each([
    ["a missing tile", "tiles[7].remove()", "Row 2 has 4 tiles, not 5."],
    ["a missing row", "rows[5].remove()", "The board has 5 rows, not 6."],
    ["rows with no role", "for (const row of rows) row.role = null", "The board's rows were not found."],
    ["a new state", "tiles[0].dataset.state = 'constructor'", "Row 1 has a tile in an unknown state."],
    ["two letters in a tile", "tiles[0].textContent = 'st'", "Row 1 has a tile that does not show one letter."],
    ["a gap in a row", "tiles[1].replaceWith(tiles[29].cloneNode())", "Row 1 has a gap in it."],
    ["a gap between rows", "rows[3].innerHTML = rows[0].innerHTML", "Row 4 has letters below an unfinished row."],
  ])("%s", async (_, damage, cause) => {
    const { game, latest } = await watch({ played: ["stare", "clean"], late: true });
    await game.page.evaluate(`{
      const rows = document.querySelectorAll("[aria-label^=Row]");
      const tiles = document.querySelectorAll("[data-testid=tile]");
      ${damage};
    }`);
    expect(await latest()).toMatchObject({ kind: "unrecognised", cause, report: expect.stringContaining(cause) });
  });

  test.each([
    ["rows with no labels", (rows) => rows.map((row) => row.removeAttribute("aria-label"))],
    ["rows numbered out of order", (rows) => rows[0].setAttribute("aria-label", "Row 2")],
  ])("%s are read visually, and followed", async (_, damage) => {
    const { game, latest } = await watch({ played: ["stare"], late: true });
    await game.page.$$eval("[aria-label^=Row]", damage);
    await game.play("clean");
    const byLooks = { visual: true, variant: { maxGuesses: 6 } };
    await expect.poll(latest).toMatchObject({ rows: [STARE, CLEAN], flipping: false, puzzle: "daily", ...byLooks });
  });
});
