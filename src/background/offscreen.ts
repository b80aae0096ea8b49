// Chrome's service worker cannot start a worker, so a hidden page does it. The page ends each worker when it gets the
// lock that the service worker holds for it, which the browser also frees if it stops the service worker.

declare const chrome: {
  readonly offscreen: {
    createDocument(options: { url: string; reasons: string[]; justification: string }): Promise<void>;
  };
};
declare const clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<PageClient[]> };

interface PageClient {
  readonly url: string;
  postMessage(lock: string, ports: MessagePort[]): void;
}

const PAGE = "src/background/offscreen.html";

/** There can be only one such page, so the workers that start together share one request for it. */
let opening: Promise<PageClient | undefined> | null = null;

async function findPage(): Promise<PageClient | undefined> {
  return (await clients.matchAll({ includeUncontrolled: true })).find(({ url }) => url.endsWith(PAGE));
}

async function findOrCreatePage(): Promise<PageClient | undefined> {
  const open = await findPage();
  if (open) return open;
  const justification = "To search a slow board on more than one core.";
  await chrome.offscreen.createDocument({ url: PAGE, reasons: ["WORKERS"], justification });
  return findPage();
}

export function launchOffscreenWorker(port: MessagePort): () => void {
  const lock = `thread ${crypto.randomUUID()}`;
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  opening ??= findOrCreatePage().finally(() => {
    opening = null;
  });
  const holdFor = (page: PageClient | undefined): Promise<unknown> =>
    navigator.locks.request(lock, () => {
      page?.postMessage(lock, [port]);
      return ended;
    });
  opening.then(holdFor).catch(console.warn);
  return end;
}
