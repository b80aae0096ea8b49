// The web app's counterpart of the extension's worker: it runs the hub for one page.
import { fetchMeanings } from "../coach/meaning-files.ts";
import type { Hub } from "../hub/hub.ts";
import { startHub } from "../hub/start.ts";
import { extraThreads, launchWorker } from "../hub/threads.ts";
import { LAB_PORT } from "../protocol/lab-messages.ts";
import { openRecord } from "../record/store.ts";
import { DatabaseArea } from "./storage.ts";
import { AREAS, type Area, type FromWorker, GOODBYE, type ToWorker, type Unstored } from "./worker-messages.ts";

const tell = (message: FromWorker): void => postMessage(message);

/** Each tab has a hub of its own. They share the storage, and tell each other when they have changed it. */
const otherTabs = new BroadcastChannel("lifeline-stored");

function start(unstored: Unstored): Promise<Hub> {
  const storageArea = (area: Area): DatabaseArea =>
    new DatabaseArea(area, unstored[area] ?? [], {
      onWritten: () => otherTabs.postMessage(area),
      onUnstored: (entries, isFailing) => tell({ type: "unstored", area, entries, isFailing }),
    });
  return startHub({
    host: {
      open: (page, at) => tell({ type: "open", page, at }),
      loadMeanings: fetchMeanings,
      threads: extraThreads(navigator.hardwareConcurrency, launchWorker),
    },
    local: storageArea("lasting"),
    session: storageArea("passing"),
    record: openRecord(indexedDB),
  });
}

/** It stays pending after a failure, which the page reports. Messages wait on it, in order. */
const hub = new Promise<Hub>((resolve) => {
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    if (data.type !== "start") return;
    tell({ type: "pong" });
    start(data.unstored).then(resolve, (error) => tell({ type: "failed", cause: String(error) }));
  });
});

function reload(area: Area): void {
  void hub.then((ready) => (area === "lasting" ? ready.reloadPreferences() : ready.reloadDraft()));
}

otherTabs.addEventListener("message", ({ data }: MessageEvent<Area>) => reload(data));

addEventListener("message", ({ data, ports: [port] }: MessageEvent<ToWorker>) => {
  if (data.type === "ping") tell({ type: "pong" });
  if (data.type === "shown") AREAS.forEach(reload);
  if (data.type !== "connect" || !port) return;
  void hub.then((ready) => {
    const connection = ready.join({
      source: data.name,
      feeds: data.name !== LAB_PORT,
      send: (message) => port.postMessage(message),
    });
    port.onmessage = (event) => (event.data === GOODBYE ? connection.leave() : connection.receive(event.data));
  });
});
