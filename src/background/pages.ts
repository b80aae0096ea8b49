import browser from "webextension-polyfill";
import type { Page } from "../protocol/messages.ts";

const PATHS: Readonly<Record<Page, string>> = {
  lab: "src/lab/index.html#practice",
  record: "src/lab/index.html#record",
  options: "src/options/index.html",
  welcome: "src/welcome/index.html",
};

export async function openPage(page: Page, at?: string): Promise<void> {
  try {
    if (page === "options") return await browser.runtime.openOptionsPage();
  } catch {
    // Firefox for Android has had faults here. A plain tab does as well.
  }
  await browser.tabs.create({ url: browser.runtime.getURL(at ? `${PATHS[page]}?${at}` : PATHS[page]) });
}

/** Opens the welcome page, once for a profile: a browser that is given the extension at each start installs it anew. */
export async function welcome(): Promise<void> {
  if ((await browser.storage.local.get("welcomed")).welcomed) return;
  await browser.storage.local.set({ welcomed: { version: 1 } });
  await openPage("welcome");
}
