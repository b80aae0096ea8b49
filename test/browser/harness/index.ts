import { mkdirSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { BrowserKind } from "../../../src/cli/browser/find.ts";
import { Lifeline, type StartOptions } from "./lifeline.ts";

export type { Game } from "./game.ts";
export { until } from "./until.ts";

/** The browser that this run of the file is for. vitest.config.ts sets it. */
export const BROWSER = process.env.LIFELINE_TEST_BROWSER as BrowserKind;

/** One browser for the tests of a file or a `describe`. Each test starts afresh, and fails on an uncaught error. */
export function useLifeline(options?: StartOptions) {
  const lifeline = new Lifeline(BROWSER);
  beforeAll(() => lifeline.start(options));
  afterEach(async () => {
    const errors = lifeline.errors.splice(0);
    await lifeline.reset();
    expect(errors).toEqual([]);
  });
  afterAll(() => lifeline.close());
  return lifeline;
}

/** Saves a picture of a page or the popup as .cache/screenshots/NAME.png. */
export async function screenshot(page: Page, name: string) {
  mkdirSync(".cache/screenshots", { recursive: true });
  await page.screenshot({ path: `.cache/screenshots/${name}.png` });
}
