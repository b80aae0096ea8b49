import { expect, test } from "vitest";
import { BROWSER, chromiumTest, type Game, screenshot, until, useLifeline } from "./harness/index.ts";
import { COUNT, GUESS, openOverlay, openPopup, Panel, setSettings } from "./panel.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };

const overlays = (game: Game) => game.page.$$eval("lifeline-overlay", (hosts) => hosts.length);

test("it opens by the browser's shortcut, can be worked by keyboard alone, and gives the keys back when it closes", async () => {
  const game = await lifeline.openGame({ answer: "grill", played: ["trill"] });
  const overlay = await Panel.overlay(game);
  const { keyboard } = game.page;
  await lifeline.pressShortcut(game);
  await expect.poll(() => overlay.focused()).toBe("the panel");
  await overlay.tabTo(COUNT);
  await keyboard.press("Enter");
  await overlay.shows(/\d likely words/);
  await overlay.tabTo(GUESS);
  await keyboard.press(" ");
  await overlay.tabTo("Show anyway");
  await keyboard.press("Enter");
  await overlay.shows("Wins in at most 3");
  expect(await overlay.focused()).toBe(GUESS);

  await keyboard.press("Escape");
  expect(await overlay.has(".panel")).toBe(false);
  // Firefox lets the page hear the shortcut too, which is why it has no letter in it.
  expect((await game.state()).keys).toEqual(BROWSER === "firefox" ? ["Alt", "."] : []);
  await game.play("fudge");

  await lifeline.pressShortcut(game);
  await overlay.shows("2 guesses played");
  await lifeline.pressShortcut(game);
  await expect.poll(() => overlay.has(".panel")).toBe(false);
  await overlay.press("Lifeline");
  await keyboard.press("Escape");
  expect(await overlay.has(".panel")).toBe(false);
});

const stored = () => lifeline.inExtension(async () => (await chrome.storage.local.get("settings")).settings);

chromiumTest("it survives the page's re-rendering, and can be turned off and on", async () => {
  const game = await lifeline.openGame(MID_GAME);
  const overlay = await openOverlay(game);
  await overlay.reveal("count", COUNT);
  await game.rerender();
  await game.page.$eval("lifeline-overlay", (host) => host.remove());
  await overlay.shows(/\d+ likely words/);
  expect(await overlays(game)).toBe(1);

  await overlay.press("Settings");
  await overlay.press("Show Lifeline on the game page");
  await expect.poll(() => overlays(game)).toBe(0);
  // A page that has not heard that its change is stored starts another worker, and sends the change again.
  await expect.poll(stored).toMatchObject({ overlay: false });
  await until("the worker stays stopped", async () => {
    await lifeline.stopWorker();
    await game.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
    return !(await lifeline.driver.workerIsRunning());
  });
  await setSettings(lifeline, { overlay: true });
  await expect.poll(() => overlays(game)).toBe(1);
});

chromiumTest("the page's own scripts cannot change a setting through it", async () => {
  const overlay = await openOverlay(await lifeline.openGame(MID_GAME));
  await overlay.press("Settings");
  await (await overlay.control("Always show the count")).evaluate((box) => box.click());
  await overlay.press("Check guesses as I type");
  await expect.poll(stored).toEqual({ version: 1, checkAsTyped: true });
});

test("an overlay left behind by an update is replaced, not doubled", async () => {
  const game = await lifeline.openGame(MID_GAME);
  const overlay = await openOverlay(game);
  await game.page.$eval("lifeline-overlay", (host) => host.setAttribute("old", ""));
  await lifeline.install();
  if (BROWSER === "chrome") {
    // Firefox puts the new script in by itself. In Chrome the old one is still there, and must not go on advising.
    await game.type("a");
    await overlay.shows("Lifeline was updated or turned off");
    await screenshot(game.page, "orphaned-desktop");
  }
  await (await openPopup(lifeline, game)).shows("2 guesses played");
  await lifeline.closePopup();
  await expect
    .poll(() => game.page.$$eval("lifeline-overlay", (hosts) => hosts.map((host) => host.hasAttribute("old"))))
    .toEqual([false]);
  expect(await (await openOverlay(game)).words()).toContain("cloud");
});
