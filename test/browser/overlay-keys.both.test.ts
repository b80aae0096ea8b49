import { expect, test } from "vitest";
import { chromiumTest, useLifeline } from "./harness/index.ts";
import { BY_HAND, openAndCloseMenu, shownOwner, start } from "./overlay-keys.ts";
import type { Panel } from "./panel.ts";

const lifeline = useLifeline();

const letters = async (overlay: Panel) => (await overlay.all(".entered .tile")).join("");

test("a word typed after a click in hand entry is not played in the game", async () => {
  const { game, overlay, keyboard } = await start(lifeline);
  await lifeline.stopWorker();
  await overlay.press(BY_HAND);
  // The worker is still starting, so hand entry is not on show yet.
  await keyboard.press("Backspace");
  await overlay.type("Word", "crane");
  await overlay.press("Add");
  await keyboard.type("ybybb");
  await overlay.press(/^Row 1, letter 5/);
  await keyboard.type("match\n");
  expect(await game.state()).toMatchObject({ words: ["raise"], keys: [] });
  expect(await letters(overlay)).toBe("CRANEMATCH");
  expect(await shownOwner(overlay)).toBe("lifeline");

  await game.page.mouse.click(20, 400);
  expect(await shownOwner(overlay)).toBe("game");
  await game.play("mount");
  expect(await letters(overlay)).toBe("CRANEMATCH");
});

chromiumTest("a letter typed after a menu was closed unchanged goes to the game, and changes no setting", async () => {
  const { game, overlay, keyboard } = await start(lifeline);
  await overlay.press("Settings");
  await openAndCloseMenu(lifeline, game, overlay, "Word list");
  await keyboard.type("c");
  expect([await overlay.all("select", "value"), (await game.state()).typed]).toEqual([
    ["minimax", "likely", "auto"],
    "c",
  ]);
});
