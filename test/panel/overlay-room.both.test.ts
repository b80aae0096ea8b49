import { test } from "vitest";
import { coversNothing } from "./covering.ts";
import { HINT, Panel, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

const MID_GAME = { answer: "cloud", played: ["raise"] };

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
