import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { BROWSER, screenshot, until, useLifeline } from "./harness/index.ts";
import { COUNT, openOverlay, openPopup, Panel } from "./panel.ts";

const lifeline = useLifeline();
const folder = mkdtempSync(join(tmpdir(), "lifeline-lists-"));
afterAll(() => rmSync(folder, { recursive: true }));

const badge = () =>
  lifeline.inExtension(async () => {
    const [tab] = await chrome.tabs.query({ active: true });
    return chrome.action.getBadgeText({ tabId: tab.id });
  });

async function change(panel: Panel, name: string, value: string) {
  await panel.press("Settings");
  await panel.choose(name, value);
  await panel.press("Settings");
}

test("the word list, the strategy and the mode are the player's to choose", async () => {
  const game = await lifeline.openGame({ answer: "balsa", played: ["salsa"] });
  const popup = await openPopup(lifeline, game);
  expect(await popup.words()).toEqual(["balsa"]);
  await change(popup, "Word list", "classic");
  await popup.shows("No classic word fits");
  await change(popup, "Word list", "all");
  await change(popup, "Hard mode", "on");
  await change(popup, "Strategy", "fewest-left:2");
  await popup.bestGuess();
  await popup.shows("It comes with no guarantee");
  expect(await popup.card("guess")).not.toMatch(/Wins|Proved/);

  await lifeline.closePopup();
  await lifeline.stopWorker();
  await (await openPopup(lifeline, game)).shows(/played · hard mode.*dictionary word.*Fewest words left, two ahead/);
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
  await overlay.shows(/2 guesses played.*1 likely word/);
  await expect.poll(badge).toBe("1");
  await game.play("guano");
  await expect.poll(badge).toBe("");
});

test("word lists can be imported from files, and given up again", async () => {
  const game = await lifeline.openGame({ answer: "guano", played: ["guava"] });
  const options = new Panel(await lifeline.openPage("src/options/index.html"));
  async function upload(field: string, name: string, content: string | Buffer) {
    writeFileSync(join(folder, name), content);
    await (await options.control(field)).uploadFile(join(folder, name));
  }
  const says = (text: string) => expect.poll(() => options.text("main")).toContain(text);

  await upload("Answer list", "mine.txt", Buffer.from("\ufeff# mine\r\nGUAXX\r\nguano\r\ncrane\r\n", "utf16le"));
  await says("mine.txt: 3 words");
  await upload("Guess list", "more.json", '["zzzzz", "crane"]');
  await says("more.json: 2 words");
  await upload("Answer list", "bad.txt", "crane\n<b>bold</b>\n");
  await says('bad.txt was not imported. Line 2: "<b>bold</b>" is not a word');
  await upload("Answer list", "huge.txt", "crane\n".repeat(400_000));
  await says("over the limit of 2 MB");
  expect(await options.violations()).toEqual([]);
  if (BROWSER === "chrome") await screenshot(options.page, "options");

  await lifeline.stopWorker();
  const popup = await openPopup(lifeline, game);
  expect(await popup.words()).toEqual(["guaxx", "guano"]);
  await popup.shows("2 imported words");

  await lifeline.closePopup();
  await options.page.bringToFront();
  await options.press("Go back to the built-in lists");
  await says("Using the likely answers");
  expect(await (await openPopup(lifeline, game)).words()).toEqual(["guard", "guano"]);
});

test.runIf(BROWSER === "chrome")("the panel links to the lab and to the page that imports lists", async () => {
  const game = await lifeline.openGame({ answer: "cloud" });
  const overlay = await openOverlay(game);
  for (const [presses, path] of [
    [["Open the lab"], "src/lab/index.html"],
    [["Settings", "Import word lists…"], "src/options/index.html"],
  ]) {
    await game.page.bringToFront();
    for (const name of presses) await overlay.press(name);
    const isWanted = (target) => target.url() === lifeline.driver.address(path);
    await (await (await until(`${path} is open`, () => lifeline.browser.targets().find(isWanted))).page()).close();
  }
});
