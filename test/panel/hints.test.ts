import { expect, test } from "vitest";
import { meaningOf } from "../../src/coach/meanings.ts";
import { HINT, openOverlay, Panel, screenshot, setSettings, useLifeline } from "./harness/index.ts";
import { hidden, LAPTOP, MID_GAME, ONE_ROW, testScreens } from "./screens.ts";

const lifeline = useLifeline();

const TRAP = { answer: "watch", played: ["crane", "match"] };

testScreens(lifeline, {
  hints: {
    game: ONE_ROW,
    ask: (panel) => panel.hints(),
    says: /the pattern.*Try the word for.*Room to spare/,
    popup: true,
  },
  trap: { game: TRAP, ask: (panel) => panel.hints(), says: /Careful: too many words end in ATCH.*\d% Timepiece/ },
});

test("in a low window, what a click adds comes into view, and so does the check", async () => {
  const game = await lifeline.openGame({ ...MID_GAME, viewport: LAPTOP });
  const overlay = await openOverlay(game);
  const content = await game.page.$("lifeline-overlay >>> .content");
  await content.evaluate((element) => Object.assign(element.style, { maxHeight: "220px" }));
  const inView = (selector: string) =>
    content.evaluate((element, selector) => {
      const [inner, outer] = [element.querySelector(selector), element].map((each) => each?.getBoundingClientRect());
      return !!inner && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    }, selector);

  await overlay.hints(4);
  expect(await hidden(overlay, "Height")).toBeGreaterThan(0);
  await expect.poll(() => inView(".hints > :last-child")).toBe(true);
  await overlay.bestGuess();
  await expect.poll(() => inView(".promise")).toBe(true);
  await game.type("could");
  await expect.poll(() => inView("[data-card=check]")).toBe(true);
});

test("a later hint, a chance and a meaning are nowhere in the page until each is asked for", async () => {
  const overlay = await openOverlay(await lifeline.openGame({ answer: "cloud", played: ["raise"] }));
  await overlay.hints(1);
  const withOneHint = await overlay.markup();
  const [, ...later] = await overlay.hints();
  expect(later.length).toBeGreaterThan(1);
  expect(later.filter((hint) => withOneHint.includes(hint.toLowerCase()))).toEqual([]);
  expect(withOneHint).not.toMatch(/\d%/);

  await overlay.words();
  const [word] = await overlay.all(".words .defined");
  const meaning = meaningOf(word.toLowerCase()).text;
  expect(await overlay.markup()).not.toContain(meaning.toLowerCase());
  await overlay.press(`${word}: what does it mean?`);
  await overlay.shows(meaning);
});

test("in the strip a marked trap comes first, no tap on + can spoil, and each hint can be read again", async () => {
  await setSettings(lifeline, { warnOfTraps: true });
  const game = await lifeline.openGame({ ...TRAP, viewport: { width: 390, height: 664, hasTouch: true } });
  const overlay = await Panel.overlay(game);
  await expect.poll(() => overlay.all(".tab", "title")).toEqual([expect.stringContaining("a trap is near")]);
  expect(await overlay.markup()).not.toContain("atch");
  await screenshot(game.page, "trap-mark");
  await overlay.press("Lifeline");
  await overlay.press(HINT);
  await overlay.shows("too many words end in ATCH");
  await screenshot(game.page, "strip-warning");

  const { x, y, width, height } = await (await overlay.control("Another hint")).boundingBox();
  const tapPlus = () => game.page.mouse.click(x + width / 2, y + height / 2);
  for (const text of ["has the pattern", "Try the word for", "Show anyway", "Show anyway"]) {
    await tapPlus();
    await overlay.shows(text);
  }
  await screenshot(game.page, "strip-confirm");
  await overlay.press("Back");
  await overlay.shows("Try the word for");
  expect(await overlay.markup()).not.toContain("timepiece");

  await overlay.press("Another hint");
  await overlay.press("Show anyway");
  await overlay.shows(/Clue 1 of 5, about \d+%/);
  expect(await overlay.violations()).toEqual([]);
});
