// What the tests of the overlay's keyboard share, in a real browser and in the panel's harness.
import type { Game } from "./harness/game.ts";
import { until } from "./harness/until.ts";
import { openOverlay, type Panel } from "./panel.ts";

export const MID_GAME = { answer: "cloud", played: ["raise"] };
export const BY_HAND = "Enter a board by hand";

export async function start(lifeline, options = MID_GAME) {
  const game = await lifeline.openGame(options);
  return { game, overlay: await openOverlay(game), keyboard: game.page.keyboard };
}

/** Who has the keys, as the overlay tells the player. */
export const shownOwner = async (overlay: Panel) =>
  /to Lifeline/.test(await overlay.text(".key-owner")) ? "lifeline" : "game";

export async function openAndCloseMenu(lifeline, game: Game, overlay: Panel, name: string) {
  await overlay.press(name);
  const isOpen = async () => (await overlay.control(name)).evaluate((menu) => menu.matches(":open"));
  await until("the menu is open", isOpen);
  await lifeline.driver.closeMenu(game.page);
  await until("the menu is closed", async () => !(await isOpen()));
}
