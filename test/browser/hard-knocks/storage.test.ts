import { expect, test } from "vitest";
import { rightGuess, wordsLeft } from "../../panel/oracle.ts";
import { useLifeline } from "../harness/index.ts";
import { openPopup, setSettings } from "../panel.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };
const COUNT = wordsLeft("cloud", MID_GAME.played).length;
const storedSettings = async () => (await lifeline.inExtension(() => chrome.storage.local.get())).settings;

test("with its storage full, Lifeline still advises, says that a change was not stored, and keeps the old settings", async () => {
  await setSettings(lifeline, { alwaysCount: true });
  await lifeline.inExtension(async () => {
    for (const area of [chrome.storage.local, chrome.storage.session]) {
      // Session storage counts a very short string as nothing, so the keys are limited too.
      for (let size = 2 ** 23, key = 0; size >= 1 && key < 60; key++) {
        await area.set({ [key]: "x".repeat(size) }).catch(() => {
          size /= 2;
        });
      }
    }
  });
  await lifeline.stopWorker();
  const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
  await popup.shows(`${COUNT} likely words`);
  expect(await popup.bestGuess()).toBe(rightGuess("cloud", MID_GAME.played));
  await popup.press("Settings");
  await popup.choose("Strategy", "average");
  await popup.shows("The browser could not store this.");
  expect(await storedSettings()).toEqual({ version: 1, alwaysCount: true });
});
