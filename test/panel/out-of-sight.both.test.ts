import type { Page } from "puppeteer-core";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { formatBoard } from "../../src/game/notation.ts";
import { gameMarkup, visitOtherSite } from "../other-sites/index.ts";
import { useLifeline } from "./harness/index.ts";
import { buildReaderScript } from "./reader-script.ts";

const lifeline = useLifeline({ installed: false });
let script = "";
let page: Page;

beforeAll(async () => {
  script = await buildReaderScript();
});
beforeEach(async () => {
  page = await lifeline.openTab();
});

const SOLVED = "cabin:bygbb abbey:ggggg";
const COVER = "position:absolute; inset:0; background:#222";

async function open(more, played = ["cabin", "abbey"]) {
  await visitOtherSite(page, gameMarkup("two faces", { answer: "abbey", played }) + more);
  await page.evaluate(script);
}

async function readings() {
  const all = JSON.parse(await page.evaluate(() => JSON.stringify(window.readings)));
  return all.map(({ kind, rows }) => (rows ? formatBoard(rows) : kind));
}

const tiles = (word, place) =>
  `<div style="display:flex; gap:5px; margin-bottom:5px">${[...word].map((letter, at) => `<div style="width:44px; height:44px; border:1px solid; background:${at === place ? "#6aaa64" : "#787c7e"}">${letter}</div>`).join("")}</div>`;
const HELP = `<p>How to play</p>${tiles("word", 2)}${tiles("dark", 0)}`;
const OVER_THE_BOARD = "position:fixed; inset:0 20%; background:#fff";

test.each([
  ["under a blur", "<style id=away>main { filter:blur(8px) }</style>"],
  ["behind a cover", `<div id=away style="${COVER}"></div>`],
  ["behind a cover that takes no clicks", `<div id=away style="${COVER}; pointer-events:none"></div>`],
  ["behind frosted glass", '<div id=away style="position:absolute; inset:0; backdrop-filter:blur(9px)"></div>'],
  [
    "behind a pseudo-element",
    `<style id=away>main { position:relative } main::after { content:""; ${COVER}; z-index:1 }</style>`,
  ],
  ["far down the page", "<style id=away>main { margin-top:300vh }</style>"],
  [
    "behind a help dialog",
    `<dialog id=away>${HELP}</dialog><script>away.showModal(); away.style.cssText = "margin-top:0; width:500px; height:400px"</script>`,
  ],
  ["behind a help text that is no dialog", `<div id=away style="${OVER_THE_BOARD}">${HELP}</div>`],
  [
    "taken away while a help dialog is open",
    `<div id=away role=dialog><style>main { display:none !important }</style>${HELP}</div>`,
  ],
])("a board %s is read only once it is in sight", async (_, more) => {
  await open(more);
  expect(await readings()).toEqual(["out-of-sight"]);
  await page.$eval("#away", (away) => away.remove());
  await expect.poll(readings).toEqual(["out-of-sight", SOLVED]);
});

test.each([
  ["a clear layer", '<div style="position:absolute; inset:0"></div>'],
  ["a faint veil", `<div style="${COVER}; opacity:0.3"></div>`],
  ["a closed dialog's faded cover", `<div style="opacity:0; pointer-events:none"><div style="${COVER}"></div></div>`],
  [
    "the page's own backdrop",
    `<div style="position:absolute; inset:0; background:#fff; z-index:-1; pointer-events:none"></div>`,
  ],
])("%s does not hide a board", async (_, more) => {
  await open(more);
  expect(await readings()).toEqual([SOLVED]);
});

test("a board that was in sight is still followed when something comes over it", async () => {
  await open("", ["cabin"]);
  await page.evaluate((style) => {
    document.body.appendChild(document.createElement("div")).style.cssText = style;
    enter("abbey");
  }, COVER);
  await expect.poll(async () => (await readings()).at(-1)).toBe(SOLVED);
  expect(await readings()).not.toContain("out-of-sight");
});
