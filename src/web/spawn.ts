import script from "./worker.ts?worker&url";

let frame: HTMLIFrameElement | null = null;

/**
 * From now on each worker is started by a new, empty frame. In WebKit a document that has lost IndexedDB never gets
 * it back, nor do its workers, but a new document does.
 */
export function spawnFromFrames(): void {
  frame ??= document.createElement("iframe");
}

/** Starts the hub's worker. The one before it must have been ended. */
export function spawnWorker(): Worker {
  if (frame) {
    frame.remove();
    frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { hidden: true }));
  }
  const parent = (frame?.contentWindow ?? window) as typeof window;
  return new parent.Worker(new URL(script, location.href), { type: "module" });
}
