import { expect, test } from "vitest";
import { fits, split } from "../../src/game/colours.ts";
import { breaksHardMode } from "../../src/game/rules.ts";
import { isSlur } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";
import { Lab } from "../browser/lab.ts";
import { CHECK, COUNT, screenshot, setSettings, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

const fitting = (rows, list = LISTS.likely) => list.answers.filter((word) => fits(word, rows));

test.for(
  ["Random word", "Greedy adversary", "Perfect adversary"].flatMap((opponent) => [
    [opponent, "Normal mode"],
    [opponent, "Hard mode"],
  ]),
)("%s, %s: the panel's advice wins, and the game is reviewed", async ([opponent, mode]) => {
  const lab = await Lab.hiding(lifeline, "catch", mode === "Hard mode");
  await lab.press(opponent);
  await lab.shows(mode.toLowerCase());
  // SALET is sure to win within six guesses in both modes.
  await lab.play("salet");
  while ((await lab.state()) === "playing") await lab.play(await lab.bestGuess());

  const rows = await lab.rows();
  await lab.says(`You found it in ${rows.length} guess`, ".status");
  expect(fitting(rows)).toEqual([rows.at(-1).guess]);
  if (mode === "Hard mode") expect(breaksHardMode(rows)).toBe(false);
  if (opponent !== "Random word") expect(fitting(rows.slice(0, -1))).toHaveLength(1);
  if (opponent === "Perfect adversary") expect(rows).toHaveLength(mode === "Hard mode" ? 6 : 5);
  if (opponent === "Greedy adversary") {
    for (const [index, { guess }] of rows.entries()) {
      const [largest] = split(guess, fitting(rows.slice(0, index)));
      expect(fitting(rows.slice(0, index + 1))).toHaveLength(largest.words.length);
    }
  }

  await lab.review();
  expect(await lab.all(".review > li")).toHaveLength(rows.length);
});

test("a guess that is refused stays on the board, with the reason", async () => {
  const lab = await Lab.hiding(lifeline, "catch", true);
  await lab.play("crane", "cacti");
  const slur = LISTS.classic.guesses.find(isSlur);
  for (const [word, reason] of [
    ["cat", "A guess has five letters."],
    ["qqqqq", "That word is not in Lifeline’s dictionary."],
    [slur, "That word is not in Lifeline’s dictionary."],
    ["match", "Hard mode: the first letter must be C."],
    ["caput", "Hard mode: the guess must use two Cs."],
  ]) {
    await lab.clear();
    await lab.enter(word);
    await lab.says(reason, ".status");
    expect(await lab.typed()).toBe(word);
  }
  expect(await lab.rows()).toHaveLength(2);
  expect(await lab.violationsInBothThemes()).toEqual([]);
});

test("the on-screen keys play, take the colours, and the word is told only after a loss", async () => {
  const lab = await Lab.hiding(lifeline, "abbey");
  for (const key of [..."STARX", "Backspace", "E", "Enter"]) await lab.press(key);
  await expect.poll(() => lab.rows()).toEqual([{ guess: "stare", colours: "bbyby" }]);
  await lab.play("clean", "faded", "jumpy", "vixen");
  expect(await lab.all(".key-g", "ariaLabel")).toEqual(["E, right place", "Y, right place"]);
  expect(await lab.all(".key-y", "ariaLabel")).toEqual(["A, wrong place"]);
  expect(await lab.markup()).not.toContain("abbey");
  await lab.play("alley");
  await lab.says("Out of guesses. The word was ABBEY.", ".status");
  expect(await lab.violationsInBothThemes()).toEqual([]);

  await lab.press("New game");
  await lab.shows("0 guesses played");
  expect(await lab.rows()).toEqual([]);
});

test("after a click on the panel's check, Enter still plays the word", async () => {
  const lab = await Lab.hiding(lifeline, "night", true);
  await lab.play("spare", "could");
  await lab.page.keyboard.type("fight");
  await lab.press(CHECK);
  await lab.shows("Show the figures");
  expect(await lab.violationsInBothThemes()).toEqual([]);
  await lab.page.keyboard.press("Enter");
  await expect.poll(async () => (await lab.rows())[2]).toEqual({ guess: "fight", colours: "bgggg" });
});

test("the keyboard alone picks an opponent, plays, and works the panel", async () => {
  const lab = await Lab.open(lifeline, "practice");
  await lab.tabTo("Random word");
  await lab.page.keyboard.press("ArrowRight");
  await lab.says("the colours that leave the most");
  await lab.tabTo("Normal mode");
  await lab.page.keyboard.press("ArrowRight");
  await lab.shows("hard mode");
  await lab.play("raise");
  await lab.tabTo(COUNT);
  await lab.page.keyboard.press("Enter");
  await lab.shows(`${split("raise", LISTS.likely.answers)[0].words.length} likely words`);
  await lab.play("could");

  await lab.tabTo("Settings");
  await lab.page.keyboard.press("Enter");
  await lab.tabTo("Strategy");
  await lab.page.keyboard.type("xq");
  expect(await lab.typed()).toBe("");
});

test("a game outlasts a stopped worker and a reload, and two tabs keep their own", async () => {
  const lab = await Lab.hiding(lifeline, "abbey");
  await lab.play("stare");
  await lifeline.stopWorker();
  await lab.play("clean");
  await lab.page.keyboard.type("fad");

  const other = await Lab.hiding(lifeline, "night");
  await other.play("spare");

  await lab.page.bringToFront();
  await lab.shows("2 guesses played");
  await lab.page.reload();
  await lab.shows("2 guesses played");
  await lab.play("ed");
  expect((await lab.rows()).map(({ colours }) => colours)).toEqual(["bbyby", "bbyyb", "bybgb"]);
});

test("a slow adversary can be cut short, letters typed meanwhile are kept, and a game keeps the word list that it began with", async () => {
  // On the whole dictionary, an exact reply to this word would take hours.
  await setSettings(lifeline, { list: "all" });
  const lab = await Lab.open(lifeline, "practice");
  await lab.says("The answer is a dictionary word.");
  await lab.press("Perfect adversary");
  await lab.enter("fuzzy");
  await lab.says("The adversary is still searching.", ".status");
  await lab.page.keyboard.type("sta");
  await lab.press("Take its best reply so far");
  await expect.poll(() => lab.rows()).toEqual([{ guess: "fuzzy", colours: "bbbbb" }]);
  expect(await lab.typed()).toBe("sta");

  await setSettings(lifeline, { list: "classic" });
  await lab.says("The panel is set to “Classic answers”");
  await lab.press("New game");
  await lab.says("The answer is a classic word.");
});

test("a game left for another opponent or mode can be brought back", async () => {
  const lab = await Lab.open(lifeline, "practice");
  await lab.press("Greedy adversary");
  await lab.play("stare");
  const rows = await lab.rows();
  await lab.press("Hard mode");
  await lab.press("Random word");
  await lab.shows("0 guesses played");
  await lab.press("Back to your last game");
  await lab.shows("1 guess played · normal mode");
  await lab.says("the colours that leave the most");
  expect(await lab.rows()).toEqual(rows);
});

test("the panel's open card outlasts another view and a reload, and closes with the next row", async () => {
  const lab = await Lab.open(lifeline, "practice");
  await lab.press("Greedy adversary");
  await lab.play("raise");
  await lab.press(COUNT);
  const count = /\d likely word/;
  await lab.shows(count);
  await lab.press("Openers");
  await lab.press("Practice");
  await lab.shows(count);
  await lab.reload();
  await lab.shows(count);
  await lab.play("could");
  await lab.reload();
  await lab.shows("2 guesses played");
  expect(await lab.text(".panel")).not.toMatch(count);
});

test("the panel follows the game's mode whatever the settings say, and checks a guess as it is typed", async () => {
  await setSettings(lifeline, { hardMode: "on", checkAsTyped: true });
  const lab = await Lab.open(lifeline, "practice");
  await lab.shows("0 guesses played · normal mode");
  await setSettings(lifeline, { hardMode: "off", checkAsTyped: true });
  await lab.press("Hard mode");
  await lab.press("Greedy adversary");
  await lab.play("stare");
  await lab.shows("1 guess played · hard mode");
  expect(await lab.has(".status .sign")).toBe(false);
  await lab.page.keyboard.type("could");
  await expect.poll(() => lab.has(".status .sign:not(.sign-pending)")).toBe(true);
});

test.for([
  [1366, 650],
  [900, 700],
  [390, 844],
])("at %i × %i the board and the keys are in sight", async ([width, height]) => {
  const lab = await Lab.open(lifeline, "practice");
  await lab.page.setViewport({ width, height });
  if (width === 1366) {
    // The most that the options can hold.
    await lab.play("stare");
    await setSettings(lifeline, { list: "classic" });
    await lab.says("The panel is set to");
  }
  const keys = await lab.page.$eval(".keyboard", (keyboard) => keyboard.getBoundingClientRect().bottom + scrollY);
  expect(keys).toBeLessThanOrEqual(height);
  expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  const spilling = await lab.page.$$eval(".game-options label", (labels) =>
    labels
      .filter((label) => label.getBoundingClientRect().right > label.closest("section").getBoundingClientRect().right)
      .map((label) => label.textContent),
  );
  expect(spilling).toEqual([]);
});

test("a game of seven letters fits a phone, is won by the advice, and is reviewed", async () => {
  const lab = await Lab.hiding(lifeline, "catch");
  await lab.page.setViewport({ width: 360, height: 740 });
  await lab.press("7 letters");
  await lab.enter("catch");
  await lab.says("A guess has seven letters.", ".status");
  await lab.clear();
  await lab.press("Greedy adversary");
  await lab.play("saltier");
  while ((await lab.state()) === "playing") await lab.play(await lab.bestGuess());
  await lab.says("You found it", ".status");
  await lab.review();
  expect(await lab.text("[data-score=skill] b")).toBe("99");
  await screenshot(lab.page, "practice-7", { fullPage: true });
  expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
