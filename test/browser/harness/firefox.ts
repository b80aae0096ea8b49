import type { Page } from "puppeteer-core";
import { launchBrowser } from "../../../src/cli/browser/launch.ts";
import type { DeadEnd } from "./dead-end.ts";
import type { Driver } from "./driver.ts";
import { until } from "./until.ts";

/**
 * WebDriver BiDi has no command for a toolbar button or a background page, and does not list popups. These run in
 * the browser's own window instead, which --remote-allow-system-access opens to the tests' throwaway profile.
 */
const IN_WINDOW = {
  host: "return extension.uuid;",
  click: `
    const { ExtensionParent } = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
    const action = ExtensionParent.apiManager.global.browserActionFor(extension);
    CustomizableUI.addWidgetToArea(action.widget.id, CustomizableUI.AREA_NAVBAR);
    action.widget.forWindow(window).node.querySelector(".unified-extensions-item-action-button").click();`,
  // Gives the open popup an id, as a tab has, so that the usual commands reach it.
  popupId: `
    const popup = [...extension.views].find((view) => view.viewType === "popup")?.xulBrowser;
    if (popup?.closest("panel")?.state !== "open" || popup.classList.contains("webextension-preload-browser")) return "";
    const { NavigableManager: ids } = ChromeUtils.importESModule("chrome://remote/content/shared/NavigableManager.sys.mjs");
    popup.permanentKey ??= {};
    const id = ids.getIdForBrowser(popup);
    ids.getBrowserById = (wanted) => (wanted === id ? popup : Object.getPrototypeOf(ids).getBrowserById.call(ids, wanted));
    return id;`,
  closePopup: `
    const popups = [...extension.views].filter((view) => view.viewType === "popup");
    for (const popup of popups) popup.xulBrowser?.closest("panel")?.hidePopup();
    return popups.length === 0;`,
  shortcut: `
    const keyboard = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
    keyboard.beginInputTransactionForTests(window);
    const alt = new KeyboardEvent("", { key: "Alt", code: "AltLeft", keyCode: KeyboardEvent.DOM_VK_ALT });
    const period = new KeyboardEvent("", { key: ".", code: "Period", keyCode: KeyboardEvent.DOM_VK_PERIOD });
    for (const key of [alt, period]) keyboard.keydown(key);
    for (const key of [period, alt]) keyboard.keyup(key);`,
  closeMenu: `
    const menu = document.getElementById("ContentSelectDropdown")?.menupopup;
    if (menu?.state !== "open") return false;
    menu.hidePopup();
    return true;`,
  workerState: "return extension.backgroundState;",
  stopWorker: `
    if (extension.backgroundState !== "stopped") await extension.terminateBackground({ disableResetIdleForTest: true });`,
};

/** They spare the processor. Animations are tested in Chromium. */
const LEAN = {
  "ui.prefersReducedMotion": 1,
  "xul.panel-animations.enabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.ipc.keepProcessesAlive.web": 1,
  "browser.newtab.preload": false,
  "browser.pagethumbnails.capturing_disabled": true,
  "places.history.enabled": false,
};

// What the driver needs of Puppeteer's insides, which is why its minor version is pinned.
interface Connection {
  // biome-ignore lint/suspicious/noExplicitAny: each command has a result of its own shape
  send(command: string, parameters: object): Promise<{ result: any }>;
  emit(event: string, parameters: object): void;
}
const frameOf = (page: Page) => page.mainFrame() as unknown as { _id: string; isolatedRealm(): { sandbox: string } };

export async function startFirefox(deadEnd: DeadEnd): Promise<Driver> {
  const browser = await launchBrowser("firefox", {
    args: ["--remote-allow-system-access", "--width=1280", "--height=900"],
    extraPrefsFirefox: { ...deadEnd.firefoxPrefs, ...LEAN },
    defaultViewport: null,
  });
  const { connection } = browser as unknown as { connection: Connection };
  const tree = await connection.send("browsingContext.getTree", { "moz:scope": "chrome", maxDepth: 0 });
  const [{ context, clientWindow }] = tree.result.contexts;
  let id = "";
  let host = "";
  let popup: object | undefined;

  async function inWindow(body: string) {
    const expression = `(async ({ extension }) => {${body}})(WebExtensionPolicy.getByID("${id}") ?? {})`;
    const { result } = await connection.send("script.evaluate", {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (result.type !== "success") throw new Error(result.exceptionDetails.text);
    return result.result.value;
  }

  const address = (path: string) => `moz-extension://${host}/${path}`;
  const workerIsRunning = async () => (await inWindow(IN_WINDOW.workerState)) === "running";

  /** Puppeteer's waits need the page's realms, which Firefox does not announce for an extension's page. */
  async function announceRealms(page: Page) {
    const frame = frameOf(page);
    for (const sandbox of [undefined, frame.isolatedRealm().sandbox]) {
      const target = { context: frame._id, sandbox };
      const { result } = await connection.send("script.evaluate", { expression: "0", target, awaitPromise: false });
      connection.emit("script.realmCreated", { ...target, type: "window", realm: result.realm, origin: address("") });
    }
  }

  async function closePopup() {
    if (!popup) return;
    await until("the popup is closed", () => inWindow(IN_WINDOW.closePopup));
    connection.emit("browsingContext.contextDestroyed", popup);
    popup = undefined;
  }

  return {
    browser,
    address,
    closePopup,
    workerIsRunning,
    async install(folder) {
      id = await browser.installExtension(folder);
      host = await inWindow(IN_WINDOW.host);
      await until("the worker has started", workerIsRunning);
    },
    uninstall: () => browser.uninstallExtension(id),
    setPreference: (name, value) =>
      inWindow(`Services.prefs.${value === null ? "clearUserPref" : "setIntPref"}("${name}", ${value});`),
    async visit(page, path) {
      // Firefox sends no load event for an extension's page, so `goto` would never return.
      const url = address(path);
      await connection.send("browsingContext.navigate", { context: frameOf(page)._id, url, wait: "none" });
      const loaded = () =>
        page.evaluate(() => location.protocol === "moz-extension:" && document.readyState === "complete");
      await until(`${path} is loaded`, () => loaded().catch(() => false));
      await announceRealms(page);
    },
    async clickToolbar(page) {
      await closePopup();
      await page.bringToFront();
      await inWindow(IN_WINDOW.click);
      const popupId = await until("the popup is open", () => inWindow(IN_WINDOW.popupId));
      popup = {
        context: popupId,
        parent: null,
        userContext: "default",
        url: address("src/popup/index.html"),
        clientWindow,
      };
      connection.emit("browsingContext.contextCreated", popup);
      const opened = (await browser.pages()).find((each) => frameOf(each)._id === popupId) as Page;
      await announceRealms(opened);
      return opened;
    },
    pressShortcut: () => inWindow(IN_WINDOW.shortcut),
    closeMenu: () => until("the menu is open", () => inWindow(IN_WINDOW.closeMenu)),
    stopWorker: () => inWindow(IN_WINDOW.stopWorker),
  };
}
