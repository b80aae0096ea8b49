import { expect } from "vitest";
import type { Game } from "./harness/index.ts";

/** Counts the tiles and keys that are out of the window or under that part of the overlay, and measures the game. */
export function measure(game: Game, selector: string) {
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

export async function coversNothing(game: Game, selector = ".frame") {
  await expect.poll(() => measure(game, selector)).toMatchObject({ parts: 30 + 28, hidden: 0 });
}
