import browser from "webextension-polyfill";
import { isGamePage } from "../extension/game-page.ts";
import type { Hub } from "../hub/hub.ts";
import type { Absence } from "../hub/peer.ts";
import type { PageCommand } from "../protocol/messages.ts";
import { tabOf } from "./grant.ts";

const BADGE_COLOUR = "#0f4c68";

/**
 * Gives a tab's content script a command. A tab with no script gets one here, as the toolbar click or the shortcut
 * has just granted: a game tab from before the install or the last update, or any other page, to be read by its looks.
 */
export async function command(tab: number, message: PageCommand): Promise<Absence | null> {
  const answered = async (): Promise<boolean> =>
    (await browser.tabs.sendMessage(tab, message).catch(() => false)) === true;
  if (await answered()) return null;
  const url = (await browser.tabs.get(tab).catch(() => null))?.url;
  const isGame = isGamePage(url);
  // Only the game's page has an overlay.
  if (!isGame && (message === "toggle-overlay" || !/^(https?|file):/.test(url ?? ""))) return "elsewhere";
  // Firefox's manifest holds whole addresses where Chrome's holds paths.
  const files = (browser.runtime.getManifest().content_scripts?.[0]?.js ?? []).map(
    (file) => new URL(file, browser.runtime.getURL("")).pathname,
  );
  await browser.scripting.executeScript({ target: { tabId: tab }, files }).catch(() => null);
  if (await answered()) return null;
  return isGame ? "needs-reload" : "elsewhere";
}

export function setBadge(tabId: number, count: number | null): void {
  // A badge has room for four signs.
  const text = count === null ? "" : count > 9999 ? `${Math.floor(count / 1000)}k` : String(count);
  // The tab may have closed just now.
  browser.action.setBadgeText({ tabId, text }).catch(() => {});
  if (text) void browser.action.setBadgeBackgroundColor({ color: BADGE_COLOUR });
}

/** Done when the worker starts, since listening for closed tabs would wake it for every tab of every site. */
export async function forgetClosedTabs(hub: Hub): Promise<void> {
  const open = new Set((await browser.tabs.query({})).map(({ id }) => id));
  hub.forgetSources((source) => {
    const tab = tabOf(source);
    return tab !== null && !open.has(tab);
  });
}
