import type { Page } from "puppeteer-core";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { formatBoard } from "../../src/game/notation.ts";
import { gameMarkup, KEYBOARD_MARKUP, type OtherGame, visitOtherSite } from "../other-sites/index.ts";
import { BROWSER, useLifeline } from "./harness/index.ts";
import { buildReaderScript } from "./reader-script.ts";

// The reader by itself, on pages that are not the game's, where every reading that it reports can be seen.
const lifeline = useLifeline({ installed: false });
let script = "";
let page: Page;

beforeAll(async () => {
  script = await buildReaderScript();
});
beforeEach(async () => {
  page = await lifeline.openTab();
});

/** For tests that do not depend on how a browser reports styles. */
const inOneBrowser = BROWSER === "chrome" ? describe : () => {};

// As text, because Firefox's driver drops an object that two readings share.
const all = async () => JSON.parse(await page.evaluate(() => JSON.stringify(window.readings)));
const latest = async () => (await all()).at(-1);

/** A reading in a few words. */
function brief({ kind, rows, typed, flipping, cause, count, length }) {
  if (kind !== "board") return [kind, cause ?? count ?? length].join(" ").trim();
  return [formatBoard(rows), typed, flipping ? "flipping" : ""].filter(Boolean).join(" ") || "empty";
}
const settlesOn = (expected: string) => expect.poll(async () => brief(await latest())).toBe(expected);

async function open(body: string, address?: string) {
  await visitOtherSite(page, body, address);
  await page.evaluate(script);
}
const play = (name: string, options: Partial<OtherGame>, more = "") =>
  open(gameMarkup(name, { answer: "abbey", ...options }) + more);

const FIXED_GAMES = [
  "shadow roots and slots",
  "a table with notes for screen readers",
  "slate and oklch, with a delayed reveal",
  "two faces",
  "a card that turns whole, in high contrast",
  "letters and gradients on pseudo-elements",
  "inputs in one grid, tinted while typed",
  "no fill for an absent letter",
  "teal on a tinted page, with filled empty tiles",
  "a coloured layer under a nested letter, with a tick",
];
const PLAIN = "a table with notes for screen readers";
const GROWING = "only the played rows, and a field";

const cells = (texts: Iterable<string>, columns: number, style: (at: number) => string = () => "", gap = 0) =>
  `<div style="display:grid; grid-template-columns:repeat(${columns}, 50px); grid-auto-rows:50px; gap:${gap}px">${[
    ...texts,
  ]
    .map((text, at) => `<div style="border:1px solid #444; ${style(at)}">${text.trim()}</div>`)
    .join("")}</div>`;
const example = (word: string, place: number, colour: string) =>
  `${cells(word, 5, (at) => (at === place ? `background:${colour}` : ""), 5)}<p>This letter is in the word.</p><p>Or not.</p>`;
const EXAMPLES = example("weary", 0, "#6aaa64") + example("pills", 1, "#c9b458") + example("vague", 3, "#787c7e");

describe("a game is read in mid-game and followed, and no wrong board is reported on the way", () => {
  test.each(FIXED_GAMES)("%s", async (name) => {
    await play(name, { played: ["cabin"], typed: "mould" });
    await settlesOn("cabin:bygbb mould");
    expect(await latest()).toMatchObject({ puzzle: "other", hardMode: null, visual: true, variant: { maxGuesses: 6 } });
    await page.keyboard.press("Enter");
    await settlesOn("cabin:bygbb mould:bbbbb");
    await page.keyboard.type("abbey\n");
    const game = "cabin:bygbb mould:bbbbb abbey:ggggg";
    await settlesOn(game);
    const boards = (await all()).filter(({ rows }) => rows).map(({ rows }) => formatBoard(rows));
    expect(boards.filter((board) => !game.startsWith(board))).toEqual([]);
  });
});

inOneBrowser("a first row is typed, all grey, or half turned", () => {
  test.each(FIXED_GAMES)("%s", async (name) => {
    await play(name, { typed: "mould" });
    await settlesOn("mould");
    await play(name, { played: ["mould"] });
    await settlesOn("mould:bbbbb");
    await play(name, {}, "<script>enter('cabin', 3)</script>");
    await settlesOn("flipping");
  });
});

inOneBrowser("the board's shape", () => {
  test("a board of only the played rows is taken to have the usual six guesses", async () => {
    await play(GROWING, { played: ["cabin"] });
    await page.evaluate(() => enter("mould"));
    await settlesOn("cabin:bygbb mould:bbbbb");
    expect(await latest()).toMatchObject({ visual: true, variant: { maxGuesses: 6 } });
  });

  test.each([4, 9])("%i rows are as many guesses", async (rows) => {
    await play(PLAIN, { rows, played: ["cabin"] });
    expect(await latest()).toMatchObject({ rows: [{ guess: "cabin" }], visual: true, variant: { maxGuesses: rows } });
  });

  test("Wordle in 1 leaves one guess", async () => {
    const game = gameMarkup(PLAIN, { answer: "abbey", rows: 3, played: ["cabin", "mould"] });
    await open(game, "https://www.nytimes.com/games/bonus/wordle-in-one/standard/2026-09-01-1");
    expect(await latest()).toMatchObject({ puzzle: "other", visual: true, variant: { maxGuesses: 3 } });
  });

  test.each([
    [{ boards: 2, rows: 7 }, "several-boards 2"],
    [{ boards: 3, rows: 8, played: ["cabin"] }, "several-boards 3"],
    [{ answer: "planet", played: ["placid"], typed: "plant" }, "placid:gggbbb plant"],
    [{ answer: "four", played: ["roof"] }, "roof:ygby"],
    [{ answer: "lantern", played: ["saltire", "lantern"] }, "saltire:bgygbgy lantern:ggggggg"],
    [{ answer: "absolute" }, "other-length 8"],
    [{ answer: "cat", played: ["act"] }, "other-length 3"],
  ])("%j is %s", async (options, expected) => {
    await play("two faces", options);
    await settlesOn(expected);
  });

  test("a board's variant has its length, though its rows are as long as a row of keys", async () => {
    await play("no fill for an absent letter", { answer: "lantern", rows: 8, played: ["jumbuck"] });
    await settlesOn("jumbuck:bbbbbbb");
    expect(await latest()).toMatchObject({ variant: { length: 7, maxGuesses: 8 } });
  });

  test("a board is found in a frame of the same site", async () => {
    await play(PLAIN, { played: ["cabin"] }, "<iframe width=700 height=600></iframe>");
    await page.$eval("iframe", (frame) => frame.contentDocument.body.append(document.querySelector("main")));
    await page.evaluate(() => enter("mould"));
    await settlesOn("cabin:bygbb mould:bbbbb");
  });
});

inOneBrowser("things that look like a board", () => {
  test.each([
    ["in a dialog beside it", `<dialog open style="top:0; margin:0; padding:0">${EXAMPLES}</dialog>`],
    ["in an article", EXAMPLES],
    ["on a faded-out screen", `<div style="opacity:0">${cells("crane".padEnd(30), 5, () => "", 5)}</div>`],
    [
      "moved off the screen",
      `<div style="position:fixed; left:100vw; top:0">${cells(" ".repeat(30), 5, () => "", 5)}</div>`,
    ],
  ])("tiles %s are not the board", async (_, more) => {
    await play("two faces", { played: ["cabin"] }, more);
    await settlesOn("cabin:bygbb");
  });

  const black = (at: number) => ([0, 4, 20, 24].includes(at) ? "background:#000" : "");
  const cursor = (at: number) => (at === 2 ? "background:#ffda00" : at < 5 ? "background:#a7d8ff" : "");
  const days = Array.from({ length: 35 }, (_, at) => `${(at % 31) + 1}`);
  test.each([
    ["a crossword", cells(" cab horseaboutrelax nee ", 5, black) + KEYBOARD_MARKUP],
    ["an empty crossword", cells(" ".repeat(25), 5, black) + KEYBOARD_MARKUP],
    ["a crossword with no black square", cells("heart".padEnd(25), 5, cursor) + KEYBOARD_MARKUP],
    ["a full word square", cells("heartemberabuseresintrend", 5, cursor) + KEYBOARD_MARKUP],
    ["a word search", cells("heartemberabuseresintrend", 5, () => "", 4)],
    ["a calendar", cells([..."SMTWTFS", ...days], 7, (at) => (at % 3 ? "" : "background:#6aaa64"), 4)],
    ["a calendar of weekdays", cells([..."MTWTF", ...days.slice(0, 25)], 5, () => "", 4)],
    ["a keyboard alone", KEYBOARD_MARKUP],
    [
      "a keyboard five keys wide",
      cells("abcdefghijklmnopqrstuvwxy", 5, (at) => (at % 4 ? "" : "background:#6aaa64"), 4),
    ],
    ["examples alone", EXAMPLES + KEYBOARD_MARKUP],
    ["a shared result", cells(" ".repeat(30), 5, (at) => `background:${at % 3 ? "#787c7e" : "#6aaa64"}`, 4)],
    [
      "a row whose letters are pictures",
      cells(Array(30).fill("").fill("<svg width=20 height=20></svg>", 0, 5), 5, () => "", 4),
    ],
    [
      "examples of four letters",
      cells("worddark", 4, (at) => (at % 3 ? "" : "background:#6aaa64"), 5) + KEYBOARD_MARKUP,
    ],
    ["a logo", cells("words", 5, () => "background:#6aaa64", 4)],
  ])("%s is no board", async (_, body) => {
    await open(body);
    expect((await all()).map(brief)).toEqual(["elsewhere"]);
  });
});

describe("doubt", () => {
  test.each([
    ["held part of the way round", "tile.style.transform = 'rotateX(60deg)'", "cabin:bygbb flipping"],
    ["in a paused flip", "tile.animate({ opacity: [1, 0.9] }, 500).pause()", "cabin:bygbb maple:bybby flipping"],
    ["missing", "tile.remove()", "unrecognised The board’s rows do not line up."],
    [
      "in a fourth colour",
      "tile.style.background = 'purple'",
      "unrecognised It is not clear what this game’s colours mean.",
    ],
  ])("a tile is %s", async (_, damage, expected) => {
    await play(PLAIN, { played: ["cabin", "maple"] });
    await page.evaluate(`{ const tile = document.querySelectorAll("td")[9]; ${damage}; tile.title = "changed" }`);
    await settlesOn(expected);
  });

  test("a board with two broken rows is not taken for two boards", async () => {
    await play(PLAIN, { played: ["cabin", "maple"] });
    await page.$$eval("td", (tiles) => [10, 15].map((index) => tiles[index].remove()));
    await settlesOn("unrecognised The board’s rows do not line up.");
  });

  test("clues that are only in the borders are not taken for a typed word", async () => {
    await play("clues in the borders", { played: ["cabin"] });
    expect(await latest()).toMatchObject({ kind: "unrecognised", cause: expect.stringContaining("borders") });
  });

  test("colours on a face that is turned away are not read", async () => {
    await play("two faces", { typed: "cabin" }, "<style>.k { background:#6aaa64 }</style>");
    await settlesOn("cabin");
  });
});

describe("the game's own page, with every attribute and class renamed", () => {
  /** Keeps a copy of the game on show, which has its looks and none of its names. */
  function disguise() {
    const rename = (text) => text.replace(/\[(data-|role|aria-)/g, "[x-$1").replace(/="(\w+)"/g, '="x$1x"');
    const [sheet] = document.styleSheets;
    const copied = new CSSStyleSheet();
    copied.replaceSync(rename([...sheet.cssRules].map(({ cssText }) => cssText).join("\n")));
    document.adoptedStyleSheets = [copied];
    const game = document.querySelector("main");
    const show = () => {
      const copy = game.cloneNode(true);
      for (const element of [copy, ...copy.querySelectorAll("*")]) {
        for (const { name, value } of [...element.attributes]) {
          element.removeAttribute(name);
          if (name !== "style") element.setAttribute(`x-${name}`, `x${value}x`);
        }
      }
      document.querySelector("main").replaceWith(copy);
    };
    new MutationObserver(show).observe(game, { subtree: true, childList: true });
    show();
  }

  test.each([{}, { dark: true }, { dark: true, highContrast: true }])("%j", async (theme) => {
    const game = await lifeline.openGame({ answer: "abbey", played: ["cabin", "mould"], hardMode: true, ...theme });
    page = game.page;
    await page.evaluate(disguise);
    expect(
      await page.$("main [data-state], main [role], main [class], main [aria-label], #wordle-app-game"),
    ).toBeNull();
    await page.evaluate(script);
    await game.type("ab");
    await settlesOn("cabin:bygbb mould:bbbbb ab");
    expect(await latest()).toMatchObject({
      puzzle: "daily",
      day: expect.any(String),
      hardMode: true,
      theme,
      visual: true,
      variant: { maxGuesses: 6 },
    });
  });
});
