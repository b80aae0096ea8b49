// biome-ignore assist/source/organizeImports: The early reads must start first.
import { local, session } from "./early-reads.ts";
import browser from "webextension-polyfill";
import { fetchMeanings } from "../coach/meaning-files.ts";
import type { Hub } from "../hub/hub.ts";
import { type HubSetup, startHub } from "../hub/start.ts";
import { extraThreads, launchWorker } from "../hub/threads.ts";
import { openRecord } from "../record/store.ts";
import { admit } from "./admit.ts";
import { launchOffscreenWorker } from "./offscreen.ts";
import { openPage, welcome } from "./pages.ts";
import { peerFor } from "./peers.ts";
import { command, forgetClosedTabs } from "./tabs.ts";

/** The board that woke the worker comes first. */
const TIDY_AFTER_MS = 500;

const host: HubSetup["host"] = {
  keepAlive: () => void browser.runtime.getPlatformInfo(),
  loadMeanings: fetchMeanings,
  open: (page, at) => void openPage(page, at),
  threads: extraThreads(navigator.hardwareConcurrency, "Worker" in globalThis ? launchWorker : launchOffscreenWorker),
};

async function start(): Promise<Hub> {
  const started = await startHub({ host, local, session, record: openRecord(indexedDB), savesResults: true });
  setTimeout(() => void forgetClosedTabs(started), TIDY_AFTER_MS);
  return started;
}

const hub = start();

browser.runtime.onConnect.addListener((port) => {
  const grant = admit(port.name, port.sender, { id: browser.runtime.id, root: browser.runtime.getURL("") });
  if (!grant) {
    port.disconnect();
    return;
  }
  const send = (message: unknown): void => {
    try {
      port.postMessage(message);
    } catch {
      // The other end has gone, and the event that says so is on its way.
    }
  };
  // Events that come before the stores are loaded wait on this promise, in order.
  const joined = hub.then((ready) => ready.join(peerFor(grant, send)));
  port.onMessage.addListener((message) => void joined.then(({ receive }) => receive(message)));
  port.onDisconnect.addListener(() => {
    // Unless it is read, Chrome logs as an error that a page went into the back-forward cache.
    void browser.runtime.lastError;
    void joined.then(({ leave }) => leave());
  });
});

browser.runtime.onInstalled.addListener(({ reason }) => {
  if (reason === "install") void welcome();
});

// Firefox for Android has no keyboard shortcuts.
browser.commands?.onCommand.addListener((_, tab) => {
  if (tab?.id !== undefined) void command(tab.id, "toggle-overlay");
});

browser.storage.local.onChanged.addListener(() => void hub.then((ready) => ready.reloadPreferences()));
