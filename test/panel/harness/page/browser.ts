// Plays the browser's part for the extension, inside one page: its tabs, its storage, its ports and its worker.
import manifest from "../../../../manifest.json" with { type: "json" };
import { nextTask, portPair, storageArea } from "./messaging.ts";
import { FrameTab } from "./tabs.ts";

const ID = "lifeline";
const getURL = (path: string) => `${location.origin}/extension/${path}`;

const tabs = new Map<number, FrameTab>();
const badges = new Map<number, string>();
/** The paths of the pages that the extension has asked the browser to open. */
const requestedPages: string[] = [];
let front: FrameTab | undefined;
let worker: ReturnType<typeof startWorker> | undefined;

const storage = {
  session: storageArea(),
  local: storageArea(() => {
    worker?.storageChanged();
    for (const tab of tabs.values()) tab.onStorageChanged.fire();
  }),
};

const api = {
  storage,
  runtime: {
    id: ID,
    getURL,
    getManifest: () => manifest,
    openOptionsPage: async () => void requestedPages.push(manifest.options_ui.page),
  },
  tabs: {
    query: async ({ active }) => (active ? [front] : [...tabs.values()]).map(({ id }) => ({ id })),
    get: async (id) => ({ id, url: tabs.get(id).url }),
    create: async ({ url }) => void requestedPages.push(url.replace(getURL(""), "")),
    async sendMessage(id, message) {
      await nextTask();
      return tabs.get(id).onMessage.fire(message, { id: ID }).find(Boolean);
    },
  },
  scripting: { executeScript: async ({ target }) => tabs.get(target.tabId).run("content") },
  action: {
    setBadgeBackgroundColor: async () => {},
    setBadgeText: async ({ tabId, text }) => void badges.set(tabId, text),
    getBadgeText: async ({ tabId }) => badges.get(tabId) ?? "",
  },
};
Object.assign(window, { extensionApi: api, chrome: api });
// These modules take the API as they load.
const { isGamePage, pressShortcut, startWorker } = await import("./worker.ts");

function apiFor(tab: FrameTab) {
  function connect({ name }) {
    const [own, far] = portPair(tab.window, window);
    tab.ports.push(own);
    worker ??= startWorker(api);
    worker.accept(far, name, { id: ID, url: tab.url, frameId: 0, tab: { id: tab.id } });
    return own;
  }
  return {
    ...api,
    runtime: { ...api.runtime, connect, onMessage: tab.onMessage },
    storage: { ...storage, local: { ...storage.local, onChanged: tab.onStorageChanged } },
  };
}

/** What the tests call, through ../lifeline.ts. */
window.fakeBrowser = {
  requestedPages,
  pressShortcut,
  open(isPopup: boolean) {
    const tab = new FrameTab(isPopup);
    tabs.set(tab.id, tab);
    if (!isPopup) this.bringToFront(tab.id);
    return tab.id;
  },
  async load(id: number, url: string, html: string, program: string | undefined, installed: boolean) {
    const tab = tabs.get(id);
    // The stand-in asks its server for the answer, and makes no use of it.
    await tab.load(url, html, program === "stand-in" ? { fetch: async () => {} } : {});
    tab.window.extensionApi = apiFor(tab);
    if (program) await tab.run(program);
    if (installed && isGamePage(url)) await tab.run("content");
    return tab.frame;
  },
  bringToFront(id: number) {
    front = tabs.get(id);
    for (const tab of tabs.values()) tab.setInFront(tab === front);
  },
  close(id: number) {
    tabs.get(id).unload();
    tabs.delete(id);
    front?.frame?.contentWindow?.focus();
  },
  stopWorker() {
    worker?.stop();
    worker = undefined;
  },
  async reset() {
    this.stopWorker();
    for (const id of tabs.keys()) this.close(id);
    requestedPages.length = 0;
    localStorage.clear();
    await Promise.all([storage.local.clear(), storage.session.clear()]);
    for (const { name } of await indexedDB.databases()) {
      await new Promise((resolve) => indexedDB.deleteDatabase(name).addEventListener("success", resolve));
    }
  },
};
