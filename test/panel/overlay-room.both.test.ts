import { expect, test } from "vitest";
import { type Game, HINT, Panel, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise"] };
/** Counts the tiles and keys that are out of the window or under that part of the overlay, and measures the game. */
function measure(game: Game, selector: string) {
  return game.page.evaluate((selector) => {
    const own = document.querySelector("lifeline-overlay").shadowRoot.querySelector(selector).getBoundingClientRect();
    const boxes = [...document.querySelectorAll("[role=img], [data-key]")].map((each) => each.getBoundingClientRect());
    const inSight = (box) =>
      box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    const under = (box) => box.right > own.left && box.left < own.right && box.bottom > own.top && box.top < own.bottom;
    const hidden =
      own.width > 0 && inSight(own) ? boxes.filter((box) => under(box) || !inSight(box)).length : "no overlay";
    return { parts: boxes.length, hidden, tile: boxes[0].toJSON() };
  }, selector);
}

async function coversNothing(game: Game, selector = ".frame") {
  await expect.poll(() => measure(game, selector)).toMatchObject({ parts: 30 + 28, hidden: 0 });
}

test("it keeps clear of the game as the window changes, and as the page is drawn anew in other markup", async () => {
  const game = await lifeline.openGame({ ...MID_GAME, wrappers: 2, classSeed: 7 });
  const overlay = await Panel.overlay(game);
  await game.page.$$eval("main, [role=group]", (all) => {
    for (const each of all) for (const name of ["id", "aria-roledescription"]) each.removeAttribute(name);
  });
  await overlay.press("Lifeline");
  await overlay.press(HINT);
  // The last two are a phone held sideways, and a laptop's window at 200% zoom.
  for (const [width, height] of [
    [1024, 720],
    [768, 1024],
    [500, 560],
    [844, 390],
    [640, 330],
  ]) {
    await game.page.setViewport({ width, height });
    await coversNothing(game);
    await game.rerender();
    await coversNothing(game);
  }
});
