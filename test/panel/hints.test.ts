import { expect, test } from "vitest";
import { meaningOf } from "../../src/coach/meanings.ts";
import { openOverlay, useLifeline } from "./harness/index.ts";
import { hidden, LAPTOP, MID_GAME, testScreens } from "./screens.ts";

const lifeline = useLifeline();

testScreens(lifeline, {
  hints: { game: MID_GAME, ask: (panel) => panel.hints(), says: /Room to spare.*last hint/, popup: true },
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
  const meaning = meaningOf(word.toLowerCase());
  expect(await overlay.markup()).not.toContain(meaning.toLowerCase());
  await overlay.press(`${word}: what does it mean?`);
  await overlay.shows(meaning);
});
