import type { FromThread, StartThread } from "../solver/types.ts";

/** Each takes some 40 MB beside the player's other tabs, and a game's searches are too short to use more. */
const MOST_EXTRA = 3;

/** The extra threads that a host can give to a search. */
export interface ExtraThreads {
  readonly count: number;
  readonly start: StartThread;
}

/** Has a worker serve the port, and gives the function that ends it. */
export type LaunchWorker = (port: MessagePort) => () => void;

/** For a host that can start a worker itself. */
export function launchWorker(port: MessagePort): () => void {
  const worker = new Worker(new URL("../solver/threads/worker.ts", import.meta.url), { type: "module" });
  // The search ends rightly without it, so its failure is not passed on as the host's.
  worker.onerror = (event): void => event.preventDefault();
  worker.postMessage(null, [port]);
  return () => worker.terminate();
}

export function extraThreads(cores: number, launch: LaunchWorker): ExtraThreads {
  const start: StartThread = (length, onMessage) => {
    const { port1, port2 } = new MessageChannel();
    const end = launch(port2);
    port1.onmessage = ({ data }: MessageEvent<FromThread>): void => onMessage(data);
    port1.postMessage(length);
    return {
      send: (message) => port1.postMessage(message),
      stop(): void {
        port1.close();
        end();
      },
    };
  };
  return { count: Math.min(cores - 1, MOST_EXTRA), start };
}
