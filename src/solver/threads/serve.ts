import { nextTurn } from "../next-turn.ts";
import type { FromThread, ToThread } from "./messages.ts";
import { ThreadServer } from "./server.ts";

/** A thread's end of its line to the search: a worker's global scope, a message port or a broadcast channel. */
export interface ThreadPort {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: FromThread): void;
}

/** The main loop of an extra thread. The first message says which kernels it needs, and goes to `prepare`. */
export function serveSearch<Kernels>(port: ThreadPort, prepare: (kernels: Kernels) => unknown): void {
  const server = new ThreadServer((message) => port.postMessage(message));
  const inbox: ToThread[] = [];
  let wake = (): void => {};
  port.onmessage = async (first: MessageEvent<Kernels>) => {
    port.onmessage = ({ data }: MessageEvent<ToThread>) => {
      inbox.push(data);
      wake();
    };
    await prepare(first.data);
    for (;;) {
      for (const message of inbox.splice(0)) server.receive(message);
      if (server.step()) await nextTurn();
      else {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
    }
  };
}
