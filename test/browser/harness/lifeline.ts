import { fileURLToPath } from "node:url";
import type { Page } from "puppeteer-core";
import type { Browser } from "webextension-polyfill";
import type { BrowserKind } from "../../../src/cli/browser/find.ts";
import { startChrome } from "./chrome.ts";
import { type DeadEnd, startDeadEnd } from "./dead-end.ts";
import type { Driver } from "./driver.ts";
import { startFirefox } from "./firefox.ts";
import { Game, type GameOptions } from "./game.ts";
import { until } from "./until.ts";

declare const chrome: Browser;

export interface StartOptions {
  /** False leaves the extension out until `install` is called. */
  installed?: boolean;
}

/** A headless browser with the built extension in it and no way out to the network. */
export class Lifeline {
  /** Uncaught errors in any page that was opened here, the content script's included. */
  readonly errors: string[] = [];
  driver!: Driver;
  private deadEnd: DeadEnd | undefined;
  private tabs: Page[] = [];
  private utilityTab: Page | undefined;
  installed = false;

  constructor(readonly kind: BrowserKind) {}

  get browser() {
    return this.driver.browser;
  }

  /** The unpacked extension. LIFELINE_TEST_DIST names another folder to hold them, such as unzipped packages. */
  get folder() {
    return `${process.env.LIFELINE_TEST_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url))}/${this.kind}`;
  }

  async start({ installed = true }: StartOptions = {}) {
    this.deadEnd = await startDeadEnd();
    this.driver = await (this.kind === "chrome" ? startChrome(this.deadEnd) : startFirefox(this.deadEnd));
    if (installed) await this.install();
  }

  /** Installs the extension. A second call is an update, which leaves open tabs with an orphaned script. */
  async install(folder = this.folder) {
    await this.closeUtilityTab();
    const before = new Set(await this.browser.pages());
    await this.driver.install(folder);
    // A first install opens the welcome page, which would take the front from a test's own tab.
    if (!this.installed) {
      const opened = async () => (await this.browser.pages()).find((page) => !before.has(page));
      const welcome = await until<Page | undefined>("the welcome page opens", opened);
      await welcome.close();
    }
    this.installed = true;
  }

  async uninstall() {
    await this.closeUtilityTab();
    await this.driver.uninstall();
    this.installed = false;
  }

  private watch(page: Page) {
    return page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  /** An empty tab that `reset` leaves open. */
  async openLastingTab() {
    await this.closePopup();
    return this.watch(await this.browser.newPage());
  }

  /** An empty tab, which is not a game's. */
  async openTab() {
    const page = await this.openLastingTab();
    this.tabs.push(page);
    return page;
  }

  /** Opens the stand-in in a new tab. The first game after a reset starts with the site's storage empty. */
  async openGame(options: GameOptions) {
    const freshSite = this.tabs.length === 0;
    const game = new Game(await this.openTab(), { freshSite, ...options });
    await game.open();
    return game;
  }

  /** Opens one of the extension's pages, such as "src/lab/index.html#practice", in a new tab. */
  async openPage(path: string) {
    const page = await this.openTab();
    await this.driver.visit(page, path);
    return page;
  }

  /** Brings the tab to the front, clicks the toolbar button and gives the popup. An open popup is closed first. */
  async clickToolbar(tab: Game | Page) {
    const popup = this.watch(await this.driver.clickToolbar(tab instanceof Game ? tab.page : tab));
    await until("the popup is loaded", () => popup.evaluate(() => document.readyState === "complete"));
    return popup;
  }

  /** Presses Alt+Period as the browser's own shortcut, which opens or closes the overlay in that tab. */
  async pressShortcut(game: Game) {
    await game.page.bringToFront();
    await this.driver.pressShortcut(game.page);
  }

  closePopup() {
    return this.driver.closePopup();
  }

  stopWorker() {
    return this.driver.stopWorker();
  }

  /** Runs a function where `chrome.storage` and the other extension APIs are, in a tab in the background. */
  async inExtension<Args extends unknown[], Result>(run: (...args: Args) => Result, ...args: Args) {
    if (!this.utilityTab) {
      this.utilityTab = await this.browser.newPage({ background: true });
      await this.driver.visit(this.utilityTab, "icons/16.png");
    }
    return this.utilityTab.evaluate(run as (...args: unknown[]) => Result, ...args);
  }

  /** Collects the garbage of the tab that `inExtension` uses, and not the worker's. Only Chromium can. */
  async tidyUtilityTab() {
    const session = await this.utilityTab?.createCDPSession();
    await session?.send("HeapProfiler.collectGarbage");
    await session?.detach();
  }

  private async closeUtilityTab() {
    await this.utilityTab?.close();
    this.utilityTab = undefined;
  }

  /** Closes what was opened, and leaves the extension as it is when new. */
  async reset() {
    await this.closePopup();
    for (const page of this.tabs.splice(0)) if (!page.isClosed()) await page.close();
    if (!this.installed) return;
    // A change to the storage wakes the worker, so it is cleared first. A busy worker can still write after that.
    await this.clearStorage();
    await this.stopWorker();
    await this.clearStorage();
  }

  private clearStorage() {
    return this.inExtension(async () => {
      await chrome.storage.session.clear();
      for (const { name = "" } of await indexedDB.databases()) {
        await new Promise((resolve) => indexedDB.deleteDatabase(name).addEventListener("success", resolve));
      }
      await chrome.storage.local.clear();
    });
  }

  async close() {
    await this.driver?.browser.close();
    this.deadEnd?.close();
  }
}
