import type { Page } from "puppeteer-core";
import { launchBrowser } from "../../../src/cli/browser/launch.ts";
import type { DeadEnd } from "./dead-end.ts";
import type { Driver } from "./driver.ts";
import { until } from "./until.ts";

/** They spare the processor: the address bar's own pages, an emulated GPU, and the animations of the window itself. */
const LEAN = [
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  "--disable-gpu",
  "--animation-duration-scale=0",
  "--process-per-site",
];

export async function startChrome(deadEnd: DeadEnd): Promise<Driver> {
  const args = [...deadEnd.chromeArgs, ...LEAN, "--window-size=1280,900", "--screen-info={1600x1000}"];
  const browser = await launchBrowser("chrome", { args, defaultViewport: null });
  const session = await browser.target().createCDPSession();
  const firstTab = await until("there is a tab", async () => (await browser.pages())[0]);
  const workers = await firstTab.createCDPSession();
  await workers.send("ServiceWorker.enable");
  let id = "";
  let popup: Page | undefined;

  const address = (path: string) => `chrome-extension://${id}/${path}`;

  async function targets() {
    const { targetInfos } = await session.send("Target.getTargets");
    return targetInfos.filter((target) => target.url.startsWith(address("")));
  }

  const findWorker = async () => (await targets()).find((target) => target.type === "service_worker");

  async function closePopup() {
    const open = popup;
    popup = undefined;
    if (!open || open.isClosed()) return;
    // It may be closing already, as it does when another tab comes to the front.
    await open.close().catch(() => {});
    await until("the popup is closed", () => open.isClosed());
  }

  return {
    browser,
    address,
    closePopup,
    async install(folder) {
      id = await browser.installExtension(folder);
      await until("the worker has started", findWorker);
    },
    uninstall: () => browser.uninstallExtension(id),
    async visit(page, path) {
      await page.goto(address(path));
    },
    async clickToolbar(page) {
      await closePopup();
      await page.bringToFront();
      const before = new Set(browser.targets());
      await page.triggerExtensionAction(
        await until("it is installed", async () => (await browser.extensions()).get(id)),
      );
      const target = await browser.waitForTarget((each) => !before.has(each) && each.url().includes("/popup/"));
      popup = await target.asPage();
      return popup;
    },
    async pressShortcut(page) {
      // Only an event with a native key code is offered to the browser's shortcuts.
      const key = { key: ".", code: "Period", modifiers: 1, windowsVirtualKeyCode: 190, nativeVirtualKeyCode: 60 };
      const keyboard = await page.createCDPSession();
      for (const type of ["rawKeyDown", "keyUp"] as const)
        await keyboard.send("Input.dispatchKeyEvent", { ...key, type });
      await keyboard.detach();
    },
    closeMenu: (page) => page.keyboard.press("Escape"),
    workerIsRunning: async () => (await findWorker()) !== undefined,
    async stopWorker() {
      await workers.send("ServiceWorker.stopAllWorkers");
    },
  };
}
