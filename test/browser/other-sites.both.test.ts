import { expect, test } from "vitest";
import { dayOf, localDay, puzzleOf } from "../../src/words/days.ts";
import { LISTS } from "../../src/words/lists.ts";
import { gameMarkup, visitOtherSite } from "../other-sites/index.ts";
import { wordsLeft } from "../panel/oracle.ts";
import { chromiumTest, useLifeline } from "./harness/index.ts";
import { openPopup } from "./panel.ts";

// The built extension, at a click of its toolbar button on pages that are not the game's.
const lifeline = useLifeline();

const visit = async (body: string) => visitOtherSite(await lifeline.openTab(), body);
const stored = async () =>
  JSON.stringify(
    await lifeline.inExtension(() => Promise.all([chrome.storage.local.get(), chrome.storage.session.get()])),
  );
const kept = async () => JSON.stringify(await lifeline.inExtension(() => chrome.storage.local.get()));

test("another site's board is read, followed and corrected, with nothing shown unasked and nothing sent", async () => {
  const page = await visit(
    `${gameMarkup("shadow roots and slots", { answer: "cloud", played: ["raise"] })}<p hidden>The answer is qzxuj</p>`,
  );
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["keydown", "input", "click"]) addEventListener(name, () => heard.push(name), true);
    new MutationObserver(() => heard.push("mutation")).observe(document.documentElement, { childList: true });
  });

  const popup = await (await openPopup(lifeline, page)).shows("Read from how this page looks");
  await popup.shows("Which mode is this?");
  await page.evaluate(() => enter("tumpy"));
  await popup.shows("2 guesses played");
  expect(await popup.markup()).not.toContain("cloud");
  expect((await popup.words()).toSorted()).toEqual(wordsLeft("cloud", ["raise", "tumpy"]).toSorted());

  await popup.press("Correct it");
  await expect.poll(async () => (await popup.all(".entered .tile")).join("").toLowerCase()).toBe("raisetumpy");
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  expect(requests.filter((address) => !address.endsWith("/favicon.ico"))).toEqual([]);
  expect(await stored()).not.toMatch(/qzxuj|puzzles\.example/);
});

chromiumTest("past answers are learnt from a page, without today's, and survive a restart", async () => {
  const chanceOfGuard = async () => {
    const popup = await openPopup(lifeline, await lifeline.openGame({ answer: "guard", played: ["guava"] }));
    await popup.words();
    return Number(/guard\D*(\d+)%/i.exec(await popup.text("[aria-label='Words that fit']"))[1]);
  };
  expect(await chanceOfGuard()).toBeLessThan(60);

  const today = puzzleOf(localDay());
  // Every twentieth word, which is no real history. GUANO is the answer of 70 days ago, and GUARD today's.
  const words = [...LISTS.classic.answers.filter((_, at) => at % 20 === 3).slice(0, 69), "guano"];
  const row = (word: string, puzzle: number) => {
    const date = new Date(dayOf(puzzle)).toLocaleDateString("en-US", { dateStyle: "medium", timeZone: "UTC" });
    return `<tr><td>${date}</td><td>#${puzzle}</td><td><b>${word.toUpperCase()}</b></td></tr>`;
  };
  const rows = words.map((word, at) => row(word, today - 1 - at));
  const page = await visit(`
    <nav><a href="/">Games</a> <a href="/">About</a></nav>
    <h1>Every past Wordle answer</h1>
    <p>Stuck? These words might spare you a wrong guess. Start with CRANE or SLATE, which many think great.</p>
    <p>Today’s Wordle answer is <b>GUARD</b>.</p>
    <table>${row("guard", today)}${rows.slice(0, 40).join("")}</table>
    <details><summary>Earlier</summary><table>${rows.slice(40).join("")}</table></details>
    <p>Check again later, and share this with other fans.</p>`);

  const popup = await (await openPopup(lifeline, page)).shows("70 past answers");
  const yesterday = new Date(dayOf(today - 1)).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
  await popup.shows(`up to ${yesterday}`);
  expect(await kept()).not.toMatch(/guano|guard/i);
  await popup.press("Learn them");
  await popup.shows("Saved");
  const markup = await popup.markup();
  expect([...words, "guard"].filter((word) => new RegExp(`\\b${word}\\b`).test(markup))).toEqual([]);
  await expect.poll(kept).toContain("guano");
  expect(await kept()).not.toMatch(/guard|crane|slate/i);

  // An update ends the worker and empties the session storage, as closing the browser does.
  await lifeline.closePopup();
  await lifeline.install();
  const { past } = await lifeline.inExtension(() => chrome.storage.local.get("past"));
  expect(past.answers.map(({ word }) => word).toSorted()).toEqual(words.toSorted());
  // Only these two words fit, so GUARD gains only if GUANO counts as used and GUARD does not.
  expect(await chanceOfGuard()).toBeGreaterThan(90);
});
