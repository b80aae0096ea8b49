import { expect, test } from "vitest";
import { openOverlay, openPopup, setSettings, useLifeline } from "./harness/index.ts";

// The checks that other tests rely on can fail.
const lifeline = useLifeline();

const GAME = { answer: "cloud", played: ["raise", "tumpy"] };
const rules = (violations: string[]) => [...new Set(violations.map((each) => each.split(":")[0]))].sort();

test("axe-core finds faults in a page, and in the overlay's shadow root", async () => {
  const game = await lifeline.openGame(GAME);
  const overlay = await openOverlay(game);
  const spoil = (panel) => panel.insertAdjacentHTML("afterbegin", `<input><p style="color: #ddd">Faint</p>`);
  await game.page.$eval("lifeline-overlay >>> .content", spoil);
  expect(rules(await overlay.violations())).toEqual(expect.arrayContaining(["color-contrast", "label"]));

  const popup = await openPopup(lifeline, game);
  await popup.page.$eval(".content", spoil);
  await popup.page.$eval("h1", (heading) => heading.remove());
  expect(rules(await popup.violations())).toEqual(
    expect.arrayContaining(["color-contrast", "label", "page-has-heading-one"]),
  );
});

test("an uncaught error in a tab is noted", async () => {
  const tab = await lifeline.openTab();
  await tab.evaluate(() => void setTimeout(() => document.querySelector("nothing").remove()));
  await expect.poll(() => lifeline.errors).toHaveLength(1);
  lifeline.errors.length = 0;
});

test("a reset leaves no tab and nothing stored", async () => {
  await setSettings(lifeline, { list: "classic" });
  await (await openOverlay(await lifeline.openGame(GAME))).words();
  await lifeline.reset();
  const left = async () => [await chrome.storage.local.get(), await chrome.storage.session.get(), frames.length];
  expect(await lifeline.inExtension(left)).toEqual([{}, {}, 0]);
});
