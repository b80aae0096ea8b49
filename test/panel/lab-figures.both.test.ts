import { expect, test } from "vitest";
import { split } from "../../src/game/colours.ts";
import data from "../../src/lab/data.json" with { type: "json" };
import { STRATEGIES } from "../../src/ui/settings/names.ts";
import { isSlur } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";
import { Lab } from "../browser/lab.ts";
import { BROWSER, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

const BEST = "The best openers";
const { answers } = LISTS.likely;
const grouped = (count: number) => count.toLocaleString("en-US");
const violations = (lab: Lab) => (BROWSER === "chrome" ? lab.violationsInBothThemes() : lab.violations());

test("an opener of the table, looked up, gets the table's figures in both modes", async () => {
  const lab = await Lab.open(lifeline, "openers");
  const { word, rank, exact } = data.best.find((row) => row.exact.hard.worstCase !== null);
  await lab.press(word.toUpperCase());
  await lab.says(`${word.toUpperCase()} ranks ${grouped(rank)} of ${grouped(data.openers)}`);
  for (const [mode, { worstCase, total }] of [
    ["Normal mode", exact.normal],
    ["Hard mode", exact.hard],
  ]) {
    await lab.press(mode);
    const average = (total / answers.length).toFixed(3);
    await lab.says(
      `in ${mode.toLowerCase()}Wins in at most ${worstCase} guesses, about ${average} on average, ` +
        `if the answer is one of the ${grouped(answers.length)} likely words.Proved`,
    );
  }
});

test("the player's own opener gets its groups and its guarantee, and does not join the best", async () => {
  const lab = await Lab.open(lifeline, "openers");
  await lab.press("Hard mode");
  await lab.tabTo("Your opener");
  await lab.enter(" Stare ");
  const sizes = split("stare", answers).map(({ words }) => words.length);
  const average = (sizes.reduce((sum, size) => sum + size * size, 0) / answers.length).toFixed(1);
  await lab.says(`It leaves ${average} of the`);
  await lab.says(`At worst STARE leaves ${sizes[0]}`);
  expect(await lab.all(".bar")).toHaveLength(sizes.length);

  await lab.says(/No win in six is certain. The best play finds [\d,]+ of the .*Proved/);
  expect((await lab.table(BEST)).flat()).not.toContain("STARE");
  expect(await violations(lab)).toEqual([]);
});

test("what is no word is refused or marked, and an unfinished search claims no proof", async () => {
  const lab = await Lab.open(lifeline, "openers");
  await lab.lookUp("<b>x</b>");
  await lab.says("An opener is five letters, A to Z.");

  const slur = LISTS.classic.guesses.find(isSlur);
  await lab.lookUp(slur);
  await lab.says("Lifeline does not rate that word.");
  expect(await lab.markup()).not.toContain(slur);

  await lab.lookUp("qqqqq");
  await lab.says(`QQQQQ would rank ${grouped(data.openers + 1)}`);
  await lab.says("It is not in Lifeline’s dictionary");
  expect(await lab.text(".guarantee")).not.toContain("Proved");
  expect(await violations(lab)).toEqual([]);
});

test("the tables sort by keyboard, and every letter has its bar", async () => {
  const lab = await Lab.open(lifeline, "openers");
  const column = async (index: number) => (await lab.table(BEST)).map((cells) => cells[index]);
  expect((await column(0))[0]).toBe(data.strategies.normal[0].opener.toUpperCase());
  await lab.says(/its safest opener is [A-Z]{5}. The rank looks only one guess ahead/);
  const groups = data.best.map((row) => row.groups).sort((a, b) => b - a);
  await lab.tabTo("Groups");
  await lab.page.keyboard.press("Enter");
  await expect.poll(() => column(6)).toEqual(groups.map(String));
  await lab.page.keyboard.press("Enter");
  await expect.poll(() => column(6)).toEqual(groups.toReversed().map(String));
  await lab.press("Opener");
  await expect.poll(() => column(0)).toEqual(data.best.map(({ word }) => word.toUpperCase()).sort());

  expect((await lab.table("The worst openers"))[0][1]).toBe(grouped(data.openers));
  const letters = await lab.all(".letters dl > div");
  expect(letters).toHaveLength(26);
  expect(letters[0]).toBe(`E${grouped(answers.join("").split("e").length - 1)}`);
});

test("every strategy shows its histogram and its lost games, in both modes", async () => {
  const lab = await Lab.open(lifeline, "openers");
  await lab.press("Strategies");
  for (const [mode, results] of [
    ["Normal mode", data.strategies.normal],
    ["Hard mode", data.strategies.hard],
  ]) {
    await lab.says("Each has played");
    await lab.press(mode);
    await lab.says(`likely words in ${mode.toLowerCase()}`);
    expect(await lab.all(".strategy h3")).toEqual(results.map(({ strategy }) => STRATEGIES[strategy].name));
    const counts = results.flatMap(({ histogram, lost }) => [
      ...[1, 2, 3, 4, 5, 6].map((turn) => histogram[turn] ?? 0),
      lost.split(" ").filter(Boolean).length,
    ]);
    expect(await lab.all(".strategy dd")).toEqual(counts.map(grouped));
  }
  await lab.press(/^Loses \d+ games?$/);
  const { lost } = data.strategies.hard.find((result) => result.lost);
  expect(await lab.text("[open] .lost-words")).toBe(lost.toUpperCase());
  expect(await violations(lab)).toEqual([]);
});

test("the opener, its mode and the open lists outlast another view and a reload", async () => {
  const lab = await Lab.open(lifeline, "openers");
  await lab.press("Hard mode");
  await lab.lookUp("slate");
  await lab.says("SLATE ranks");
  await lab.press("Strategies");
  await lab.says("likely words in hard mode");
  await lab.press(/^Loses \d+ games?$/);
  await lab.press("Openers");
  await lab.says("SLATE ranks");
  await lab.reload();
  await lab.says(/SLATE ranks.*Its guarantee in hard mode/);
  await lab.press("Strategies");
  await expect.poll(() => lab.has("[open] .lost-words")).toBe(true);
});

test("a practice move is played", async () => {
  const lab = await Lab.hiding(lifeline, "abbey");
  await lab.play("stare", "abbey");
  await lab.says("You found it in 2 guesses.");
});
