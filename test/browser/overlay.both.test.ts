import { expect, test } from "vitest";
import { BROWSER, type Game, screenshot, useLifeline } from "./harness/index.ts";
import { COUNT, GUESS, HINT, openOverlay, openPopup, Panel, setSettings, WORDS } from "./panel.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };

const overlays = (game: Game) => game.page.$$eval("lifeline-overlay", (hosts) => hosts.length);

/** What the worker does for the browser's shortcut, which a page's own key events cannot set off. */
async function pressShortcut() {
  await lifeline.inExtension(async () => {
    const [tab] = await chrome.tabs.query({ active: true });
    await chrome.tabs.sendMessage(tab.id, "toggle-overlay");
  });
}

/** The tiles and keys that the element lies over. */
function covered(game: Game, selector: string) {
  return game.page.evaluate((selector) => {
    const own = document.querySelector("lifeline-overlay").shadowRoot.querySelector(selector).getBoundingClientRect();
    const under = [...document.querySelectorAll("[data-testid=tile], [data-key]")].filter((each) => {
      const box = each.getBoundingClientRect();
      return box.right > own.left && box.left < own.right && box.bottom > own.top && box.top < own.bottom;
    });
    return own.width > 0 && own.right <= innerWidth ? under.length : "not in sight";
  }, selector);
}

test("it starts closed, takes no focus, holds nothing hidden, and shares its reveals with the popup", async () => {
  const game = await lifeline.openGame(MID_GAME);
  const closed = await Panel.overlay(game);
  expect(await closed.has(".panel")).toBe(false);
  expect(await closed.focused()).toBe(null);
  const markups = [await closed.markup()];
  const overlay = await (await openOverlay(game)).shows("2 guesses played");
  markups.push(await overlay.markup());

  const popup = await openPopup(lifeline, game);
  const words = await popup.words();
  const guess = await popup.bestGuess();
  for (const markup of markups) {
    expect(markup).not.toMatch(new RegExp(`\\b(${[words.length, guess, ...words].join("|")})\\b`));
  }
  await overlay.shows(guess.toUpperCase());

  await lifeline.closePopup();
  await game.holdFlips();
  await game.enter("fjord");
  await overlay.shows("Waiting for the tiles");
  await game.releaseFlips();
  await overlay.shows("3 guesses played");
  expect(await overlay.has(".card.open")).toBe(false);
});

test("no key leaks in either direction", async () => {
  const game = await lifeline.openGame({ answer: "cloud", played: ["raise"] });
  const overlay = await openOverlay(game);
  await overlay.press(WORDS);
  await overlay.type("Filter the words", "ould\n");
  await game.page.keyboard.press("Backspace");
  await expect.poll(() => overlay.all("[aria-label='Words that fit'] li")).toContain("WOULD");
  expect((await game.state()).keys).toEqual([]);

  await overlay.press(HINT);
  await game.type("tu");
  await (await overlay.control(HINT)).hover();
  await game.page.mouse.down();
  await game.page.mouse.move(10, 400);
  await game.page.mouse.up();
  await game.type("m");
  await overlay.press("Settings");
  await overlay.press("Always show the count");
  await game.type("p");
  await overlay.press("Done");
  await overlay.press(HINT);
  await expect.poll(() => overlay.all(".hints li")).toHaveLength(2);
  await game.holdFlips();
  await game.enter("y");
  expect((await game.state()).words).toEqual(["raise", "tumpy"]);
  expect(await overlay.focused()).toBe(null);
});

test("it can be worked by keyboard alone, and gives the keys back when it closes", async () => {
  const game = await lifeline.openGame({ answer: "grill", played: ["trill"] });
  const overlay = await Panel.overlay(game);
  const { keyboard } = game.page;
  await pressShortcut();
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
  expect((await game.state()).keys).toEqual([]);
  await game.play("fudge");

  await pressShortcut();
  await overlay.shows("2 guesses played");
  await pressShortcut();
  expect(await overlay.has(".panel")).toBe(false);
  await overlay.press("Lifeline");
  await keyboard.press("Escape");
  expect(await overlay.has(".panel")).toBe(false);
});

test("the popup can be worked by keyboard alone", async () => {
  const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
  for (const [name, answer] of [
    ["normal mode: switch to hard mode", "played · hard mode"],
    [COUNT, /\d+ likely words/],
    ["Play it safest", /\d+ dictionary words/],
    [HINT, "A win is still certain"],
    [WORDS, "CLOUD"],
    [GUESS, "Wins in at most"],
    ["Enter a board by hand", "Add each word"],
  ]) {
    await popup.tabTo(name);
    await popup.page.keyboard.press("Enter");
    await popup.shows(answer);
  }
});

test("it covers neither board nor keyboard: closed from 360 px up, and open on a desktop", async () => {
  const game = await lifeline.openGame(MID_GAME);
  await Panel.overlay(game);
  for (const width of [360, 390, 500, 768]) {
    for (const height of [560, 900]) {
      await game.page.setViewport({ width, height });
      expect(await covered(game, ".tab"), `${width} by ${height}`).toBe(0);
    }
  }
  const overlay = await openOverlay(game);
  await overlay.bestGuess();
  // A laptop's window at 200% zoom.
  await game.page.setViewport({ width: 640, height: 330 });
  await overlay.press(COUNT);
  await overlay.press("Play it safest");
  for (const width of [1000, 1024, 1280, 1600]) {
    await game.page.setViewport({ width, height: 720 });
    expect(await covered(game, ".panel"), `${width}`).toBe(0);
  }
});

test("it survives the page's re-rendering, and can be turned off and on", async () => {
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
  await lifeline.stopWorker();
  await setSettings(lifeline, { overlay: true });
  await expect.poll(() => overlays(game)).toBe(1);
});

test("the page's own scripts cannot change a setting through it", async () => {
  const overlay = await openOverlay(await lifeline.openGame(MID_GAME));
  await overlay.press("Settings");
  await (await overlay.control("Always show the count")).evaluate((box) => box.click());
  await overlay.press("Check guesses as I type");
  const stored = () => lifeline.inExtension(async () => (await chrome.storage.local.get("settings")).settings);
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
