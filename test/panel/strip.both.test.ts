import { expect, test } from "vitest";
import { coversNothing, measure } from "./covering.ts";
import { BROWSER, CHECK, type Game, HINT, Panel, screenshot, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise"] };
const HINT_TEXT = ".hints li, .strip-text > p";

/** Waits until that text is on show, and none of it is cut off or scrolled away. */
async function canBeRead(game: Game, selector: string) {
  const isWhole = (selector) => {
    const root = document.querySelector("lifeline-overlay").shadowRoot;
    const text = [...root.querySelectorAll(selector)].at(-1);
    const { left, right, top, bottom } = text?.getBoundingClientRect() ?? {};
    return !!text && [top + 4, bottom - 4].every((y) => text.contains(root.elementFromPoint((left + right) / 2, y)));
  };
  await expect.poll(() => game.page.evaluate(isWhole, selector)).toBe(true);
}

const WINDOWS = [
  [360, 640, "strip"],
  [900, 700, "beside"],
  [390, 844, "strip"],
  [1366, 650, "beside"],
];

// Firefox is slow to drive, so it takes only the two windows in which the game has to move.
test.each(BROWSER === "firefox" ? WINDOWS.slice(0, 2) : WINDOWS)(
  "at %i by %i a hint and a verdict cover no tile and no key (%s)",
  async (width, height, form) => {
    const game = await lifeline.openGame({ ...MID_GAME, viewport: { width, height } });
    const overlay = await Panel.overlay(game);
    await coversNothing(game, ".tab");
    const closed = await measure(game, ".tab");
    await overlay.press("Lifeline");
    await overlay.press(HINT);
    await overlay.press("Another hint");
    expect(await overlay.all("aside", "data-form")).toEqual([form]);
    await canBeRead(game, HINT_TEXT);
    await coversNothing(game);
    await screenshot(game.page, `room-${width}-hint-${BROWSER}`);

    await game.toggle("Dark Mode");
    for (const letter of "mount") await game.page.click(`[data-key=${letter}]`);
    await overlay.press(CHECK);
    await canBeRead(game, ".verdict:not([data-tone=pending])");
    await coversNothing(game);
    expect((await measure(game, ".frame")).tile.width / closed.tile.width).toBeGreaterThan(0.9);
    await screenshot(game.page, `room-${width}-verdict-${BROWSER}`);

    await overlay.press("Close Lifeline");
    expect(await measure(game, ".tab")).toEqual(closed);
  },
);

test("on a small screen the whole panel is a sheet that one tap puts away", async () => {
  const game = await lifeline.openGame({ ...MID_GAME, viewport: { width: 360, height: 640 } });
  const overlay = await Panel.overlay(game);
  await overlay.press("Lifeline");
  await overlay.press("Open the whole panel");
  await overlay.hints(1);
  await screenshot(game.page, `room-sheet-${BROWSER}`);
  expect(await overlay.violations()).toEqual([]);
  await overlay.press("Hide this panel");
  await canBeRead(game, HINT_TEXT);
  await coversNothing(game);
  expect(await overlay.violations()).toEqual([]);

  await overlay.press("Open the whole panel");
  await game.page.mouse.click(180, 600);
  expect((await game.state()).typed).toBe("");
  expect(await overlay.all("aside", "data-form")).toEqual(["strip"]);
  await game.play("mount");
});

test("a strip that was opened before the first row still covers nothing after it", async () => {
  const game = await lifeline.openGame({
    answer: "dress",
    hardMode: true,
    viewport: { width: 360, height: 664, hasTouch: true },
  });
  const overlay = await Panel.overlay(game);
  await overlay.press("Lifeline");
  await game.play("house", "least");
  await coversNothing(game);
  await overlay.press(HINT);
  await overlay.shows("Look for");
  await canBeRead(game, HINT_TEXT);
  await overlay.press("Another hint");
  await overlay.press("Show anyway");
  await expect.poll(() => overlay.text()).not.toMatch(/Show anyway|Look for/);
  await canBeRead(game, HINT_TEXT);
  await coversNothing(game);
});
