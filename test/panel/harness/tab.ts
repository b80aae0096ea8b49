import { readFileSync } from "node:fs";
import type { Frame, Page, Viewport } from "puppeteer-core";
import { ORIGIN } from "../../stand-in/site.ts";
import { PAGES } from "./bundle.ts";
import { type Stage, WINDOW } from "./stage.ts";

export const addressOf = (path: string) => `${ORIGIN}/extension/${path}`;

const OF_FRAME =
  /^(evaluate(Handle)?|\$\$?(eval)?|waitFor(Function|Selector)|click|tap|hover|focus|type|select|content)$/;
const LINKED_FILES = /<link [^>]*>|<script [^>]*src=[^>]*><\/script>/g;

interface TabOptions {
  isPopup: boolean;
  /** Whether the content script runs on the game's pages. */
  installed: boolean;
  closePopup(): Promise<void>;
}

/**
 * A frame of the stage that passes for a Puppeteer page. What concerns a document goes to the frame, and the rest,
 * such as the keyboard and the mouse, to the real tab.
 */
export async function openFrameTab(stage: Stage, { isPopup, installed, closePopup }: TabOptions): Promise<Page> {
  const id = await stage.call("open", isPopup);
  let frame: Frame;
  let address = "";
  let viewport = WINDOW;
  let closed = false;
  let onRequest: (request: object) => void;

  /** The markup at an address: one of the extension's pages, or what the listener for requests responds with. */
  function find(url: string): Promise<{ html: string; program?: string }> {
    const program = PAGES.find((page) => url.startsWith(addressOf(page)));
    if (program) return Promise.resolve({ html: readFileSync(program, "utf8").replace(LINKED_FILES, ""), program });
    if (!onRequest) return Promise.resolve({ html: "<!doctype html>" });
    return new Promise((resolve, reject) =>
      onRequest({
        url: () => url,
        isNavigationRequest: () => true,
        abort: async () => reject(new Error(`Nothing is served at ${url}`)),
        async respond({ body }) {
          if (!body.includes("/games-assets/main.js")) resolve({ html: body });
          else resolve({ html: body.replace(LINKED_FILES, ""), program: "stand-in" });
        },
      }),
    );
  }

  const own = {
    tabId: id,
    async goto(url: string) {
      const { html, program } = await find(url);
      const load = (...args) => window.fakeBrowser.load(...args);
      const element = await stage.page.evaluateHandle(load, id, url, html, program, installed);
      address = url;
      frame = await element.contentFrame();
      await element.dispose();
    },
    reload: async () => own.goto(address.replace(/#.*/, "") + (await frame.evaluate(() => location.hash))),
    url: () => address,
    mainFrame: () => frame,
    async setRequestInterception() {},
    on(event: string, listener) {
      if (event !== "request" || onRequest) throw new Error(`Only a real tab can be watched for "${event}" events`);
      onRequest = listener;
    },
    async bringToFront() {
      if (isPopup) return;
      await closePopup();
      await stage.resize(viewport);
      await stage.call("bringToFront", id);
    },
    emulateMediaFeatures: (features = []) => stage.emulateMediaFeatures(features),
    viewport: () => viewport,
    setViewport(wanted: Viewport) {
      viewport = wanted;
      return stage.resize(viewport);
    },
    async screenshot({ fullPage = false, ...options } = {}) {
      const size = await frame.evaluate(() => ({
        width: innerWidth,
        height: Math.max(document.body.scrollHeight, document.body.offsetHeight),
      }));
      if (isPopup) return stage.page.screenshot({ ...options, clip: { x: 0, y: 0, ...size } });
      await stage.resize(fullPage ? { ...viewport, height: Math.max(size.height, viewport.height) } : viewport);
      return stage.page.screenshot(options).finally(() => stage.resize(viewport));
    },
    isClosed: () => closed,
    async close() {
      if (!closed) await stage.call("close", id);
      closed = true;
    },
  };

  if (!isPopup) await stage.resize(viewport);
  return new Proxy(own, {
    get(_, name) {
      if (name in own) return own[name];
      const target = OF_FRAME.test(String(name)) ? frame : stage.page;
      return typeof target[name] === "function" ? target[name].bind(target) : target[name];
    },
  });
}
