import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { openPopup, setSettings, useLifeline } from "./harness/index.ts";
import { draw, rightGuess, wordsLeft } from "./oracle.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };
const COUNT = wordsLeft("cloud", MID_GAME.played).length;
const storedSettings = async () => (await lifeline.inExtension(() => chrome.storage.local.get())).settings;

describe("the game's storage", () => {
  const KEYS = ["games-state-wordleV2/ANON", "games-settings-wordleV2/ANON", "nyt-wordle-moogle/ANON"];
  const LATER = JSON.stringify({ states: [{ data: { mode: "hard", board: [["r", "a"]] }, timestamp: "today" }] });

  async function expectAdviceForBothModes(game) {
    const popup = await (await openPopup(lifeline, game)).shows(/mode (is )?unknown/);
    expect(await popup.bestGuess()).toBe(rightGuess("cloud", ["raise", "doubt"], true));
  }

  test("missing, damaged or from a later version, it leaves the mode unknown", async () => {
    const game = await lifeline.openGame({ answer: "cloud", played: ["raise", "doubt"], storage: "none" });
    await expectAdviceForBothModes(game);
    for (const text of [LATER, '{"states":[{"data":{"hardMo', ...draw(fc.oneof(fc.string(), fc.json()), 4, 3)]) {
      await game.page.evaluate((keys, value) => keys.map((key) => localStorage.setItem(key, value)), KEYS, text);
      await expectAdviceForBothModes(game);
    }
  });

  test("full, it is still read, and nothing is written to it", async () => {
    const game = await lifeline.openGame({ ...MID_GAME, hardMode: true });
    const contents = () =>
      game.page.evaluate(() =>
        Object.entries(localStorage)
          .map(([key, { length }]) => [key, length])
          .sort(),
      );
    await game.page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler${key}`, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    const before = await contents();
    const popup = await (await openPopup(lifeline, game)).shows("hard mode");
    expect(await popup.bestGuess()).toBe(rightGuess("cloud", MID_GAME.played, true));
    expect(await contents()).toEqual(before);
  });
});

describe("Lifeline's own storage", () => {
  // It has no quota in a real browser, so only a full disk refuses a write.
  test("full, Lifeline still advises, says that a change was not stored, and keeps the old settings", async () => {
    await setSettings(lifeline, { alwaysCount: true });
    await lifeline.inExtension(() => {
      window.workingSet = chrome.storage.local.set;
      chrome.storage.local.set = () => Promise.reject(new Error("The disk is full"));
    });
    onTestFinished(() => lifeline.inExtension(() => void Object.assign(chrome.storage.local, { set: workingSet })));
    const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
    await popup.shows(`${COUNT} likely words`);
    await popup.press("Settings");
    await popup.choose("Strategy", "average");
    await popup.shows("The browser could not store this.");
    expect(await storedSettings()).toEqual({ version: 1, alwaysCount: true });
  });

  /** Stores these behind the worker's back, so that it finds them when it next starts. */
  async function plant(local: object, session: object = {}) {
    await lifeline.inExtension(
      (a, b) => Promise.all([chrome.storage.local.set(a), chrome.storage.session.set(b)]),
      local,
      session,
    );
    await lifeline.stopWorker();
  }

  test("damaged under every key, it costs only what was damaged", async () => {
    const game = await lifeline.openGame(MID_GAME);
    await (await openPopup(lifeline, game)).bestGuess();
    const sessionKeys = await lifeline.inExtension(async () => Object.keys(await chrome.storage.session.get()));
    expect(sessionKeys).not.toEqual([]);
    for (const junk of [{ rows: [{ guess: 7 }], plans: "x" }, ...draw(fc.jsonValue({ maxDepth: 2 }), 5, 4)]) {
      await lifeline.closePopup();
      const settings = { version: junk, list: junk, strategy: junk, hardMode: "on", alwaysCount: true };
      const session = Object.fromEntries([...sessionKeys, "draft", "manual"].map((key) => [key, junk]));
      await plant({ settings, answers: junk, guesses: junk, past: junk, help: junk }, session);
      const popup = await (await openPopup(lifeline, game)).shows(`${COUNT} likely words`);
      expect(await popup.bestGuess()).toBe(rightGuess("cloud", MID_GAME.played, true));
    }
  });

  test("settings that are not even an object give the defaults, and can be changed", async () => {
    await plant({ settings: "{" });
    const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
    await popup.press("Settings");
    await expect.poll(() => popup.all("select", "value")).toEqual(["minimax", "likely", "auto"]);
    await popup.choose("Word list", "classic");
    await expect.poll(storedSettings).toEqual({ version: 1, list: "classic" });
  });

  test("from a later version, what is understood is used and the rest is kept", async () => {
    const later = { version: 9, list: "classic", strategy: "oracle", sound: { on: true } };
    await plant({ settings: later });
    const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
    await popup.press("Settings");
    await expect.poll(() => popup.all("select", "value")).toEqual(["minimax", "classic", "auto"]);
    await popup.choose("Hard mode", "on");
    await expect.poll(storedSettings).toEqual({ ...later, hardMode: "on" });
  });
});
