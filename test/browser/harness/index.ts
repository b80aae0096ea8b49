import { mkdirSync } from "node:fs";
import type { Page } from "puppeteer-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import type { BrowserKind } from "../../../src/cli/browser/find.ts";
import { afterLastFile } from "../../worker-end.ts";
import { Lifeline } from "./lifeline.ts";

export type { Game } from "./game.ts";
export { until } from "./until.ts";

/** The browser that this run of the file is for. vitest.config.ts sets it. */
export const BROWSER = process.env.LIFELINE_TEST_BROWSER as BrowserKind;

/** In a file for both browsers, a test that runs in Firefox only with ALL_IN_FIREFOX=1, since Firefox is slow to drive. */
export const chromiumTest = BROWSER === "chrome" || process.env.ALL_IN_FIREFOX ? test : () => {};

let shared: Promise<Lifeline> | undefined;

/** One browser for all the test files that a process runs. */
export function sharedBrowser() {
  shared ??= (async () => {
    const lifeline = new Lifeline(BROWSER);
    await lifeline.start({ installed: false });
    afterLastFile(() => lifeline.close());
    return lifeline;
  })();
  return shared;
}

/**
 * The built extension in a browser. Each test starts afresh, and fails on an uncaught error. With `installed: false`,
 * the extension is left out until `install` is called.
 */
export function useLifeline({ installed = true } = {}): Lifeline {
  let lifeline: Lifeline;
  beforeEach(async () => {
    lifeline = await sharedBrowser();
    if (lifeline.installed !== installed) await (installed ? lifeline.install() : lifeline.uninstall());
  });
  afterEach(async () => {
    const errors = lifeline.errors.splice(0);
    await lifeline.reset();
    expect(errors).toEqual([]);
  });
  return new Proxy({} as Lifeline, {
    get: (_, name) => lifeline[name],
    set: (_, name, value) => Reflect.set(lifeline, name, value),
  });
}

/** With SCREENSHOTS=1, saves a picture of a page or the popup as .cache/screenshots/NAME.png. */
export async function screenshot(page: Page, name: string, options: { fullPage?: boolean } = {}) {
  if (!process.env.SCREENSHOTS) return;
  mkdirSync(".cache/screenshots", { recursive: true });
  await page.screenshot({ ...options, path: `.cache/screenshots/${name}.png` });
}
