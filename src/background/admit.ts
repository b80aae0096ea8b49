import { LAB_PORT } from "../protocol/lab-messages.ts";
import { type Grant, tabOf } from "./grant.ts";

/** What the browser, not the sender, says about who opened a port. */
export interface Sender {
  readonly id?: string | undefined;
  readonly url?: string | undefined;
  readonly frameId?: number | undefined;
  readonly tab?: { readonly id?: number | undefined; readonly incognito?: boolean } | undefined;
}

/** Lets in the extension's own pages, and its content script for that script's own tab. Null for all else. */
export function admit(name: string, sender: Sender | undefined, own: { id: string; root: string }): Grant | null {
  if (sender?.id !== own.id) return null;
  const window = sender.tab?.incognito ? { isPrivate: true } : {};
  if (sender.url?.startsWith(own.root)) {
    if (tabOf(name) !== null || name === LAB_PORT) return { source: name, feeds: false };
    return /^own:[\w-]+$/.test(name) ? { source: name, feeds: true, ...window } : null;
  }
  const tab = sender.tab?.id;
  // On any site but the game's, the script is there only because the player clicked the toolbar button.
  const isPage = name === "page" && tab !== undefined && sender.frameId === 0;
  return isPage ? { source: `tab:${tab}`, feeds: true, ...window } : null;
}
