import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { CDPSession, MediaFeature, Page, Viewport } from "puppeteer-core";
import type { Lifeline } from "../../browser/harness/lifeline.ts";
import { ORIGIN } from "../../stand-in/site.ts";
import { buildBundle, IN_FRAMES, IN_TAB } from "./bundle.ts";

export const WINDOW: Viewport = { width: 1280, height: 760 };

const HTML = `<!doctype html><html lang="en"><title>Lifeline's tests</title><link rel="icon" href="data:,">
  <meta name="color-scheme" content="light dark">
  <style>
    iframe { position: fixed; top: 0; left: 0; border: 0; width: 100%; height: 100%; background: Canvas }
    .popup { width: 360px; height: 600px }
  </style>
  <body>`;

/** The one real tab, which lasts for all the tests of a process. It has the game's origin, and so have its frames. */
export class Stage {
  private viewport = "";

  private constructor(
    readonly page: Page,
    /** Only Chromium has one. */
    private readonly session: CDPSession | null,
  ) {}

  static async open(real: Lifeline) {
    const [page, bundle, browser] = await Promise.all([
      real.openLastingTab(),
      buildBundle(IN_FRAMES),
      buildBundle(IN_TAB),
    ]);
    await page.setRequestInterception(true);
    page.on("request", (request) => {
      const body = { [`${ORIGIN}/`]: HTML, [`${ORIGIN}/blank`]: "<!doctype html>" }[request.url()];
      (body ? request.respond({ contentType: "text/html", body }) : request.abort()).catch(() => {});
    });
    await page.goto(`${ORIGIN}/`);
    const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
    await page.evaluate(
      (sources) => {
        window.sources = sources;
        document.head.append(Object.assign(document.createElement("script"), { text: sources.browser }));
        return window.programs.browser();
      },
      { bundle, browser, axe },
    );
    const stage = new Stage(page, real.kind === "chrome" ? await page.createCDPSession() : null);
    await stage.reset();
    return stage;
  }

  /** Calls a method of page/browser.ts. */
  call(method: string, ...args: unknown[]) {
    return this.page.evaluate((method, args) => window.fakeBrowser[method](...args), method, args);
  }

  async resize({ width, height, deviceScaleFactor = 1, hasTouch = false }: Viewport) {
    const wanted = JSON.stringify([width, height, deviceScaleFactor, hasTouch]);
    if (wanted === this.viewport) return;
    this.viewport = wanted;
    await this.page.setViewport({ width, height, deviceScaleFactor });
    // Puppeteer's own way to turn touch on reloads the page.
    await this.session?.send("Emulation.setTouchEmulationEnabled", { enabled: hasTouch });
  }

  async reset() {
    await this.call("reset");
    await this.emulateMediaFeatures([]);
  }

  /** Motion is reduced unless a test says otherwise, since each frame of an animation has to be painted. */
  async emulateMediaFeatures(features: MediaFeature[]) {
    if (this.session)
      await this.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }, ...features]);
  }
}
