// The web app's counterpart of the extension's worker: it runs the hub for one page.
import { fetchMeanings } from "../coach/meaning-files.ts";
import type { Hub } from "../hub/hub.ts";
import { startHub } from "../hub/start.ts";
import { LAB_PORT } from "../protocol/lab-messages.ts";
import { openRecord } from "../record/store.ts";
import { AREAS, type Area, storageArea } from "./storage.ts";
import { type FromWorker, GOODBYE, type ToWorker } from "./worker-messages.ts";

const tell = (message: FromWorker): void => postMessage(message);

/** Each tab has a hub of its own. They share the storage, and tell each other when they have changed it. */
const otherTabs = new BroadcastChannel("lifeline-stored");

function start(): Promise<Hub> {
  return startHub({
    host: {
      open: (page, at) => tell({ type: "open", page, at }),
      loadMeanings: fetchMeanings,
    },
    local: storageArea("lasting", () => otherTabs.postMessage("lasting")),
    session: storageArea("passing", () => otherTabs.postMessage("passing")),
    record: openRecord(indexedDB),
  });
}

/** It stays pending after a failure, which the page reports. Messages wait on it, in order. */
const hub = new Promise<Hub>((resolve) => {
  start().then(resolve, (error) => tell({ type: "failed", cause: String(error) }));
});

function reload(area: Area): void {
  void hub.then((ready) => (area === "lasting" ? ready.reloadPreferences() : ready.reloadDraft()));
}

otherTabs.addEventListener("message", ({ data }: MessageEvent<Area>) => reload(data));

addEventListener("message", ({ data, ports: [port] }: MessageEvent<ToWorker>) => {
  if (data.type === "shown" || !port) return AREAS.forEach(reload);
  void hub.then((ready) => {
    const visit = ready.join({
      source: data.name,
      feeds: data.name !== LAB_PORT,
      send: (message) => port.postMessage(message),
    });
    port.onmessage = (event) => (event.data === GOODBYE ? visit.leave() : visit.receive(event.data));
  });
});
