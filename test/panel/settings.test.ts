import { expect, test } from "vitest";
import { openOptions } from "../browser/options.ts";
import { BROWSER, openPopup, type Panel, screenshot, useLifeline } from "./harness/index.ts";
import { MID_GAME, testScreens } from "./screens.ts";

const lifeline = useLifeline();

async function change(panel: Panel, name: string, value: string) {
  await panel.press("Settings");
  await panel.choose(name, value);
  await panel.press("Settings");
}

testScreens(lifeline, {
  settings: { game: MID_GAME, ask: (panel) => panel.press("Settings"), says: "Always show the count" },
});

test("the word list, the strategy and the mode are the player's to choose", async () => {
  const game = await lifeline.openGame({ answer: "balsa", played: ["salsa"] });
  const popup = await openPopup(lifeline, game);
  expect(await popup.words()).toEqual(["balsa"]);
  await change(popup, "Word list", "classic");
  await popup.shows("No classic word fits");
  await change(popup, "Word list", "all");
  await popup.shows("dictionary word");
  await change(popup, "Hard mode", "on");
  await change(popup, "Strategy", "fewest-left:2");
  await popup.bestGuess();
  await popup.shows("It comes with no guarantee");
  expect(await popup.card("guess")).not.toMatch(/Wins|Proved/);

  await lifeline.closePopup();
  await lifeline.stopWorker();
  await (await openPopup(lifeline, game)).shows(/played · hard mode.*Fewest words left, two ahead/);
});

test("the mode is read again on each opening, and one click corrects it", async () => {
  const game = await lifeline.openGame({ answer: "cloud", played: ["raise"], hardMode: true });
  await (await openPopup(lifeline, game)).shows("played · hard mode");
  await lifeline.closePopup();
  await game.toggle("Hard Mode");
  const popup = await (await openPopup(lifeline, game)).shows("played · normal mode");
  await popup.press("normal mode: switch to hard mode");
  await popup.shows("played · hard mode");
});

test("word lists can be imported from files, and removed one at a time", async () => {
  const game = await lifeline.openGame({ answer: "guano", played: ["guava"] });
  const options = await openOptions(lifeline);
  const { upload, says } = options;
  const longName = `${"more".repeat(45)}.json`;

  await upload("Import answers", "mine.txt", Buffer.from("\ufeff# mine\r\nGUAXX\r\nguano\r\ncrane\r\n", "utf16le"));
  await says("mine.txt, 3 words");
  await upload("Import answers", "huge.txt", "crane\n".repeat(400_000));
  await says("over the limit of 2 MB");
  await upload("Import answers", "bad.txt", "crane\n<b>bold</b>\n");
  await says("bad.txt was not imported. Line 2:");
  await upload("Import guesses", longName, '["zzzzz", "crane"]');
  await says(`${longName}, 2 words`);
  expect(await options.text("main")).not.toContain("was not imported");
  expect(await options.all(".page-section", "scrollWidth")).toEqual(await options.all(".page-section", "clientWidth"));
  await options.choose("Word list", "classic");
  await says("Your lists are not in use");
  expect(await options.violations()).toEqual([]);
  if (BROWSER === "chrome") await screenshot(options.page, "options");
  await options.press("Use my lists");
  await says("The words from your own files");

  await lifeline.stopWorker();
  const popup = await openPopup(lifeline, game);
  expect((await popup.words()).sort()).toEqual(["guano", "guaxx"]);
  await popup.shows("2 imported words");

  await lifeline.closePopup();
  await options.page.bringToFront();
  await options.press("Remove the answer list");
  await says("Answers: the built-in likely ones");
  await says(`${longName}, 2 words`);
  await options.press("Remove the guess list");
  await says("Guesses: the built-in dictionary");
  expect((await (await openPopup(lifeline, game)).words()).sort()).toEqual(["guano", "guard"]);
});
