import { afterEach, beforeAll, expect } from "vitest";
import { sharedBrowser } from "../../browser/harness/index.ts";
import { InPageLifeline } from "./lifeline.ts";
import { Stage } from "./stage.ts";

export { BROWSER, chromiumTest, type Game, screenshot, until } from "../../browser/harness/index.ts";
export * from "../../browser/panel.ts";

let stage: Promise<Stage> | undefined;

/**
 * Lifeline's pages and its overlay against a hub in the same page. Each test has a new hub and empty storage, and fails
 * on an uncaught error. With `installed: false`, no content script runs on the game's pages.
 */
export function useLifeline({ installed = true } = {}) {
  const lifeline = new InPageLifeline(installed);
  beforeAll(async () => {
    lifeline.real = await sharedBrowser();
    stage ??= Stage.open(lifeline.real);
    lifeline.stage = await stage;
    await lifeline.stage.page.bringToFront();
  });
  afterEach(async () => {
    await lifeline.reset();
    expect(lifeline.errors.splice(0)).toEqual([]);
  });
  return lifeline;
}
