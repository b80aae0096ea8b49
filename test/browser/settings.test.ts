import { expect, test } from "vitest";
import { until, useLifeline } from "./harness/index.ts";
import { COUNT, openOverlay, WORDS } from "./panel.ts";

const lifeline = useLifeline();

const badge = () =>
  lifeline.inExtension(async () => {
    const [tab] = await chrome.tabs.query({ active: true });
    return chrome.action.getBadgeText({ tabId: tab.id });
  });

test("the count is on the badge only for those who always want it", async () => {
  const game = await lifeline.openGame({ answer: "guano", played: ["guava"] });
  const overlay = await openOverlay(game);
  await overlay.reveal("count", COUNT);
  expect(await badge()).toBe("");
  await overlay.press("Settings");
  await overlay.press("Always show the count");
  await overlay.press("Done");
  await expect.poll(badge).toBe("2");
  await game.play("guard");
  await overlay.shows(/2 guesses played.*1 likely word left/);
  // The count needs no card now, so the card's button goes straight to the words.
  expect(await overlay.all(".ask")).toContain(WORDS);
  expect(await overlay.words()).toEqual(["guano"]);
  await expect.poll(badge).toBe("1");
  await game.play("guano");
  await expect.poll(badge).toBe("");
});

test("the panel links to the lab and to the page of settings", async () => {
  const game = await lifeline.openGame({ answer: "cloud" });
  const overlay = await openOverlay(game);
  for (const [presses, path] of [
    [["Open the lab"], "src/lab/index.html#practice"],
    [["Settings", "Past answers and more…"], "src/options/index.html"],
  ]) {
    await game.page.bringToFront();
    for (const name of presses) await overlay.press(name);
    const isWanted = (target) => target.url() === lifeline.driver.address(path);
    await (await (await until(`${path} is open`, () => lifeline.browser.targets().find(isWanted))).page()).close();
  }
});
