import { expect, test } from "vitest";
import { rightGuess, wordsLeft } from "../../panel/oracle.ts";
import { useLifeline } from "../harness/index.ts";
import { openPopup, setSettings } from "../panel.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };
const COUNT = wordsLeft("cloud", MID_GAME.played).length;

test("with its session storage full, Lifeline still advises", async () => {
  await setSettings(lifeline, { alwaysCount: true });
  await lifeline.inExtension(async () => {
    // Session storage counts a very short string as nothing, so the keys are limited too.
    for (let size = 2 ** 23, key = 0; size >= 1 && key < 60; key++) {
      await chrome.storage.session.set({ [key]: "x".repeat(size) }).catch(() => {
        size /= 2;
      });
    }
  });
  await lifeline.stopWorker();
  const popup = await openPopup(lifeline, await lifeline.openGame(MID_GAME));
  await popup.shows(`${COUNT} likely words`);
  expect(await popup.bestGuess()).toBe(rightGuess("cloud", MID_GAME.played));
});
