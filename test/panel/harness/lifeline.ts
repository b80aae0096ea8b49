import type { Page } from "puppeteer-core";
import { Game, type GameOptions } from "../../browser/harness/game.ts";
import type { Lifeline } from "../../browser/harness/lifeline.ts";
import type { Stage } from "./stage.ts";
import { addressOf, openFrameTab } from "./tab.ts";

/** Lifeline's source, running in the frames of one tab. Its methods do what those of the real `Lifeline` do. */
export class InPageLifeline {
  real!: Lifeline;
  stage!: Stage;
  private popup: Page | undefined;

  constructor(private readonly installed: boolean) {}

  get browser() {
    return this.real.browser;
  }

  get errors() {
    return this.real.errors;
  }

  readonly driver = {
    address: addressOf,
    visit: (page: Page, path: string) => page.goto(addressOf(path)),
    closeMenu: (page: Page) => this.real.driver.closeMenu(page),
  };

  private async open(isPopup: boolean) {
    await this.closePopup();
    return openFrameTab(this.stage, { isPopup, installed: this.installed, closePopup: () => this.closePopup() });
  }

  /** An empty tab, which is not a game's. */
  async openTab() {
    const page = await this.open(false);
    await page.goto("about:blank");
    return page;
  }

  async openGame(options: GameOptions) {
    // Flips take time, so those on loading are left to the tests of the readers and to tests that hold them.
    const noFlipOnLoad = this.installed && options.holdFrom === undefined;
    const game = new Game(await this.open(false), { noFlipOnLoad, ...options });
    await game.open();
    return game;
  }

  /** Opens one of the extension's pages, such as "src/lab/index.html#practice", in a new tab. */
  async openPage(path: string) {
    const page = await this.open(false);
    await this.driver.visit(page, path);
    return page;
  }

  /** Brings the tab to the front, and gives the popup. */
  async clickToolbar(tab: Game | Page) {
    await (tab instanceof Game ? tab.page : tab).bringToFront();
    this.popup = await this.open(true);
    await this.driver.visit(this.popup, "src/popup/index.html");
    return this.popup;
  }

  async pressShortcut(game: Game) {
    await game.page.bringToFront();
    await this.stage.call("pressShortcut", game.page.tabId);
  }

  async closePopup() {
    await this.popup?.close();
    this.popup = undefined;
  }

  /** Ends the hub. The next port starts another, which knows only what was stored. */
  stopWorker() {
    return this.stage.call("stopWorker");
  }

  /** The pages that Lifeline has asked the browser to open, such as "src/options/index.html". None is opened. */
  requestedPages(): Promise<string[]> {
    return this.stage.page.evaluate(() => window.fakeBrowser.requestedPages);
  }

  /** Runs a function where `chrome.storage` and the record's database are. */
  inExtension<Args extends unknown[], Result>(run: (...args: Args) => Result, ...args: Args) {
    return this.stage.page.evaluate(run as (...args: unknown[]) => Result, ...args);
  }

  reset() {
    this.popup = undefined;
    return this.stage.reset();
  }
}
