// Tabs and the popup, each as a frame of the one real tab.
import { sharedAxe } from "./axe.ts";
import { Listeners } from "./messaging.ts";

/** Frames of one tab would share a `sessionStorage`. */
function ownSessionStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

let opened = 0;

export class FrameTab {
  readonly id = ++opened;
  private readonly sessionStorage = ownSessionStorage();
  private inFront = true;
  frame: HTMLIFrameElement | undefined;
  /** The address that it was given, which may be on another site than its frame is. */
  url = "about:blank";
  ports = [];
  onMessage = new Listeners();
  onStorageChanged = new Listeners();

  constructor(readonly isPopup: boolean) {}

  get window() {
    return this.frame.contentWindow;
  }

  /** Shows this markup in a new frame. Writing it takes a fraction of the time of a navigation. */
  async load(url: string, html: string, globals: object) {
    this.unload();
    this.url = url;
    this.frame = Object.assign(document.createElement("iframe"), { className: this.isPopup ? "popup" : "tab" });
    // Firefox lets a frame change its address only once it has loaded one.
    if (navigator.userAgent.includes("Firefox")) this.frame.src = "/blank";
    await new Promise((onload) => document.body.append(Object.assign(this.frame, { onload })));
    const { window } = this;
    window.document.open();
    const { origin, host, pathname, search, hash } = new URL(url);
    const path = (origin === location.origin ? "" : `/${host || "other"}/`) + pathname + search + hash;
    window.history.replaceState(null, "", path);
    Object.assign(window, globals, { axe: sharedAxe });
    Object.defineProperty(window, "sessionStorage", { value: this.sessionStorage });
    Object.defineProperties(window.document, {
      hidden: { get: () => !this.inFront },
      visibilityState: { get: () => (this.inFront ? "visible" : "hidden") },
    });
    window.document.write(html);
    window.document.close();
    this.setInFront(this.inFront);
  }

  private addScript(text: string) {
    const { document } = this.window;
    document.head.appendChild(Object.assign(document.createElement("script"), { text })).remove();
    return this.window;
  }

  /** Runs one of the programs of bundle.ts. */
  run(program: string) {
    return (this.window.programs ?? this.addScript(sources.bundle).programs)[program]();
  }

  setInFront(inFront: boolean) {
    const changed = inFront !== this.inFront;
    this.inFront = inFront;
    if (!this.frame) return;
    this.frame.style.visibility = inFront ? "" : "hidden";
    if (inFront) this.window.focus();
    if (changed) this.window.document.dispatchEvent(new Event("visibilitychange"));
  }

  unload() {
    for (const port of this.ports.splice(0)) port.disconnect();
    this.onMessage = new Listeners();
    this.onStorageChanged = new Listeners();
    this.frame?.remove();
  }
}
