// All that the harness imports from src. It does what src/background/index.ts does, but can be stopped and run again.
import { admit } from "../../../../src/background/admit.ts";
import { openPage } from "../../../../src/background/pages.ts";
import { peerFor } from "../../../../src/background/peers.ts";
import { command } from "../../../../src/background/tabs.ts";
import { meaningOf } from "../../../../src/coach/meanings.ts";
import { workerDefaults } from "../../../../src/hub/host.ts";
import { startHub } from "../../../../src/hub/start.ts";
import { openRecord } from "../../../../src/record/store.ts";
import { betweenChecks } from "./axe.ts";

export { isGamePage } from "../../../../src/extension/game-page.ts";

export const pressShortcut = (tab: number) => command(tab, "toggle-overlay");

export function startWorker({ runtime, storage }) {
  let running = true;
  const leavers = new Set<() => void>();
  /** Once the worker is stopped, a call does nothing and is never answered. */
  const untilStopped = (target) =>
    new Proxy(target, { get: (_, name) => (running ? target[name] : () => new Promise(() => {})) });
  const { defer } = workerDefaults();
  const hub = startHub({
    host: {
      loadMeanings: async () => meaningOf,
      open: (page, at) => void openPage(page, at),
      defer: (slice, delayMs) => defer(() => betweenChecks(() => running && slice()), delayMs),
    },
    local: untilStopped(storage.local),
    session: untilStopped(storage.session),
    record: untilStopped(openRecord(indexedDB)),
    savesResults: true,
  });

  return {
    accept(port, name: string, sender: object) {
      const grant = admit(name, sender, { id: runtime.id, root: runtime.getURL("") });
      if (!grant) return port.disconnect();
      const send = (message) => port.open && port.postMessage(message);
      const joined = hub.then((ready) => ready.join(peerFor(grant, send)));
      const leave = () => {
        leavers.delete(leave);
        port.disconnect();
        void joined.then((peer) => peer.leave());
      };
      leavers.add(leave);
      port.onMessage.addListener((message) => void joined.then(({ receive }) => receive(message)));
      port.onDisconnect.addListener(leave);
    },
    storageChanged: () => void hub.then((ready) => ready.reloadPreferences()),
    stop() {
      running = false;
      for (const leave of leavers) leave();
    },
  };
}
