import type { Browser, Page } from "puppeteer-core";

/** What has to be done differently in each browser. */
export interface Driver {
  browser: Browser;
  /** Installs the extension, or updates it if it is there. */
  install(folder: string): Promise<void>;
  uninstall(): Promise<void>;
  /** Sets one of Firefox's numeric preferences, or with null puts its default back. */
  setPreference?(name: string, value: number | null): Promise<void>;
  /** The address of one of the extension's files. */
  address(path: string): string;
  /** Shows one of the extension's files in the tab. */
  visit(page: Page, path: string): Promise<void>;
  clickToolbar(page: Page): Promise<Page>;
  closePopup(): Promise<void>;
  /** Presses Alt+Period where the browser hears it. The keys that Puppeteer sends go to the page alone. */
  pressShortcut(page: Page): Promise<void>;
  /** Closes the open menu of a `select` without picking anything. */
  closeMenu(page: Page): Promise<void>;
  workerIsRunning(): Promise<boolean>;
  stopWorker(): Promise<void>;
}
