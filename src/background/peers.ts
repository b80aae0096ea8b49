import browser from "webextension-polyfill";
import type { Peer } from "../hub/peer.ts";
import { type Grant, tabOf } from "./grant.ts";
import { command, setBadge } from "./tabs.ts";

/** Setting a badge takes a worker that has just started some milliseconds, which a panel needs more. */
const BADGE_AFTER_MS = 150;

/** Describes a port to the hub, which knows nothing of tabs and badges. */
export function peerFor(grant: Grant, send: Peer["send"]): Peer {
  const tab = tabOf(grant.source);
  if (tab === null) return { ...grant, send };
  if (grant.feeds)
    return {
      ...grant,
      send,
      returns: true,
      showCount: (count) => void setTimeout(() => setBadge(tab, count), BADGE_AFTER_MS),
    };
  const isPrivate = browser.tabs.get(tab).then(
    ({ incognito }) => incognito === true,
    () => false,
  );
  return { ...grant, send, isPrivate, requestBoard: () => command(tab, "read-again") };
}
