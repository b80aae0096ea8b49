// The web app's counterpart of extension/connect.ts, which the build replaces with it. Each page has a worker.
import type { Page, Port, PortName } from "../protocol/messages.ts";
import { type FromWorker, GOODBYE, type ToWorker } from "./worker-messages.ts";

export const HOST = "web";

export const ADDRESSES: Readonly<Record<Page | "play", string>> = {
  play: "./",
  record: "lab.html#record",
  lab: "lab.html#practice",
  options: "options.html",
  welcome: "./",
};

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const tell = (message: ToWorker, ...ports: MessagePort[]): void => worker.postMessage(message, ports);

/** Resolves to the cause if the worker cannot start. */
export const failure = new Promise<string>((resolve) => {
  worker.addEventListener("error", ({ message }) => resolve(message ?? "Its script could not be loaded"));
  worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => {
    if (data.type === "open") location.assign(ADDRESSES[data.page] + (data.at ? `?${data.at}` : ""));
    else resolve(data.cause);
  });
});

// A phone freezes a tab that is out of sight, which then misses what other tabs store.
document.addEventListener("visibilitychange", () => document.hidden || tell({ type: "shown" }));

export function connect(name: PortName): Port {
  const { port1: port, port2: farEnd } = new MessageChannel();
  tell({ type: "connect", name }, farEnd);
  return {
    postMessage: (message) => port.postMessage(message),
    disconnect(): void {
      port.postMessage(GOODBYE);
      port.close();
    },
    onMessage: {
      addListener(listener): void {
        port.addEventListener("message", ({ data }) => listener(data));
        port.start();
      },
    },
    // Unlike an extension's worker, this one lives as long as its page.
    onDisconnect: { addListener: () => {} },
  };
}
