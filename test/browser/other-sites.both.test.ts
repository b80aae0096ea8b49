import { expect, test } from "vitest";
import { gameMarkup, visitOtherSite } from "../other-sites/index.ts";
import { wordsLeft } from "../panel/oracle.ts";
import { useLifeline } from "./harness/index.ts";
import { openPopup } from "./panel.ts";

// The built extension, at a click of its toolbar button on pages that are not the game's.
const lifeline = useLifeline();

const visit = async (body: string) => visitOtherSite(await lifeline.openTab(), body);
const stored = async () =>
  JSON.stringify(
    await lifeline.inExtension(() => Promise.all([chrome.storage.local.get(), chrome.storage.session.get()])),
  );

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
