import { expect, test } from "vitest";
import { HINT, openOverlay, Panel, screenshot, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

/** How many of these parts of the page are under the overlay's panel, or not wholly in the window. */
function hiddenParts(game, selector) {
  return game.page.evaluate((selector) => {
    const own = document.querySelector("lifeline-overlay").shadowRoot.querySelector(".frame").getBoundingClientRect();
    const boxes = [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
    const isUnder = (box) =>
      box.right > own.left && box.left < own.right && box.bottom > own.top && box.top < own.bottom;
    const isOutside = (box) => box.left < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    return `${boxes.filter((box) => isUnder(box) || isOutside(box)).length} of ${boxes.length}`;
  }, selector);
}

test.each([
  [800, 600],
  [390, 664],
])("at %i × %i the game's message is in sight, and goes back when the panel closes", async (width, height) => {
  const game = await lifeline.openGame({ answer: "cloud", viewport: { width, height } });
  const overlay = await Panel.overlay(game);
  await overlay.press("Lifeline");
  // As in the game, it floats in the middle of the window, outside the element that holds the board and the keys.
  await game.page.evaluate(() => {
    const message = Object.assign(document.createElement("div"), { id: "message", textContent: "Not in word list" });
    message.style.cssText =
      "position:absolute; top:8%; left:50%; transform:translateX(-50%); padding:13px; background:#ccc";
    document.body.append(message);
  });
  await expect.poll(() => hiddenParts(game, "#message")).toBe("0 of 1");
  await screenshot(game.page, `message-${width}`);
  await lifeline.pressShortcut(game);
  const middle = () =>
    game.page.$eval("#message", (each) => {
      const { left, right } = each.getBoundingClientRect();
      return Math.round((left + right) / 2);
    });
  await expect.poll(middle).toBe(width / 2);
});

test.each([
  [667, 375, "under the board", ""],
  [844, 390, "under the board", ""],
  [667, 375, "overlapping the board", "position:relative; top:-70px"],
  [844, 390, "overlapping the board", "position:relative; top:-70px"],
])("at %i × %i the whole panel covers no key, with the keys %s", async (width, height, name, style) => {
  const game = await lifeline.openGame({ answer: "cloud", played: ["raise"], viewport: { width, height } });
  await game.page.$eval(
    "[aria-label=Keyboard]",
    (keys, style) => {
      keys.style.cssText = style;
    },
    style,
  );
  const overlay = await openOverlay(game);
  await overlay.press(HINT);
  await expect.poll(() => hiddenParts(game, "[data-key], [role=img]")).toBe("0 of 58");
  expect(await game.page.$eval("lifeline-overlay", (host) => host.shadowRoot.querySelector("aside").dataset.form)).toBe(
    "beside",
  );
  await screenshot(game.page, `sideways-${width}-${name.split(" ")[0]}`);
});
