// The hidden page that starts workers for Chrome's service worker; see offscreen.ts.
import { launchWorker } from "../hub/threads.ts";

/** One slow search often follows another, so the page stays this long after its last worker. */
const LINGER_MS = 2000;
/** The service worker may be stopped before it has asked for any. */
const UNUSED_MS = 60_000;

let running = 0;
let closing = setTimeout(close, UNUSED_MS);

navigator.serviceWorker.onmessage = async ({ data: lock, ports: [port] }: MessageEvent<string>): Promise<void> => {
  clearTimeout(closing);
  running++;
  await navigator.locks.request(lock, launchWorker(port as MessagePort));
  if (--running === 0) closing = setTimeout(close, LINGER_MS);
};
