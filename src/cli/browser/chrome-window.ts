import { launchBrowser } from "./launch.ts";
import { type PlayWindow, PRACTICE, type WindowRequest } from "./window.ts";

export async function openChrome({ extension, profile, browserArgs }: WindowRequest): Promise<PlayWindow> {
  const browser = await launchBrowser("chrome", {
    // Puppeteer's own arguments are for tests: they turn off much that a person's browser should have.
    ignoreDefaultArgs: true,
    args: [
      `--user-data-dir=${profile}`,
      "--remote-debugging-pipe",
      "--no-first-run",
      "--no-default-browser-check",
      ...browserArgs,
      "about:blank",
    ],
    defaultViewport: null,
    networkEnabled: false,
    // Its handlers kill the browser, which loses what the profile has not yet written.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  const id = await browser.installExtension(extension);
  return {
    browser,
    async showPractice(tab): Promise<void> {
      await tab.goto(`chrome-extension://${id}/${PRACTICE}`);
    },
  };
}
