import { expect, test } from "vitest";
import type { GameOptions } from "../browser/harness/game.ts";
import { openOverlay, openPopup, type Panel, screenshot, setSettings } from "./harness/index.ts";

export const LAPTOP = { width: 1366, height: 650 };
export const ONE_ROW = { answer: "cloud", played: ["raise"] };
export const MID_GAME = { answer: "cloud", played: ["raise", "tumpy"] };
export const WON = { answer: "night", played: ["crane", "moist", "fight", "night"] };

export async function unfoldGuess(panel: Panel) {
  await panel.bestGuess();
  await panel.press("Why this word?");
  await panel.press("Show this group");
  await panel.shows("Runners-up");
}

export async function unfoldReview(panel: Panel) {
  await panel.review();
  await panel.press("Explain each row");
  await panel.press("How Lifeline would have played");
}

interface Screen {
  game: GameOptions;
  settings?: object;
  /** Runs in the game's page, to damage it. */
  spoil?(): void;
  /** Letters that are typed in the game and not entered. */
  typed?: string;
  /** What the player does in the panel. */
  ask?(panel: Panel): Promise<unknown>;
  says: string | RegExp;
  /** More is unfolded than one card, so it may scroll. */
  long?: boolean;
  /** Looks at it in the popup too, which shows what the overlay has revealed. "ask again" is for folds of its own. */
  popup?: boolean | "ask again";
}

export async function arrange(lifeline, state: Omit<Screen, "says">) {
  if (state.settings) await setSettings(lifeline, state.settings);
  const game = await lifeline.openGame({ ...state.game, viewport: LAPTOP });
  if (state.spoil) await game.page.evaluate(state.spoil);
  if (state.typed) await game.type(state.typed);
  return game;
}

/** How many pixels of the panel's content are out of sight. */
export async function hidden(panel: Panel, size: "Width" | "Height") {
  const [[all], [seen]] = await Promise.all(["scroll", "client"].map((kind) => panel.all(".content", kind + size)));
  return all - seen;
}

/** A test for each screen: what it says, whether it fits a laptop's window, and what axe-core says of it. */
export function testScreens(lifeline, screens: Record<string, Screen>) {
  test.for(Object.keys(screens))("the screen '%s'", async (name) => {
    const state = screens[name];
    const game = await arrange(lifeline, state);
    const overlay = await openOverlay(game);
    await state.ask?.(overlay);
    await overlay.shows(state.says);
    expect(await overlay.violations()).toEqual([]);
    await screenshot(game.page, name);
    expect(await hidden(overlay, "Width")).toBe(0);
    if (!state.long) expect(await hidden(overlay, "Height")).toBe(0);
    if (!state.popup) return;

    const popup = await openPopup(lifeline, game);
    if (state.popup === "ask again") await state.ask(popup);
    await popup.shows(state.says);
    expect(await popup.violations()).toEqual([]);
  });
}
