import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { drawScreenshot, toPng } from "../picture/draw.ts";
import { GAME, THREE_ROWS } from "../ui/hand.ts";
import { screenshot, until, useLifeline } from "./harness/index.ts";
import { CHECK, HINT, Panel } from "./panel.ts";
import { keptOffline, PHONE, WebHost } from "./web-app.ts";

const lifeline = useLifeline({ installed: false });
let host: WebHost;

beforeEach(async () => {
  host = await new WebHost().start();
});
afterEach(() => host.remove());

class App extends Panel {
  taps = 0;

  /** `prepare` runs in each page before the app does. */
  static async open({ offline = false, prepare = () => {} } = {}) {
    const app = new App(await lifeline.openTab());
    const { page } = app;
    await page.setViewport(PHONE);
    await page.evaluateOnNewDocument(prepare);
    page.mouse.click = (x, y) => page.touchscreen.tap(x, y).then(() => void app.taps++);
    await page.goto(host.address);
    if (offline) {
      await keptOffline(page);
      host.stop();
      await page.reload();
    }
    await app.control("Word");
    return app;
  }

  /** Choosing the file in the phone's picker counts as a tap. */
  async pick(file: Buffer) {
    const path = join(host.folder, "screenshot.png");
    writeFileSync(path, file);
    const [picker] = await Promise.all([this.page.waitForFileChooser(), this.press("Read a screenshot")]);
    await picker.accept([path]);
    this.taps++;
  }

  board = async () => (await this.all(".entered .tile").catch(() => [])).join("").toLowerCase();
}

const picture = (screen) => toPng(drawScreenshot({ size: [300, 520], ...screen }));

test("offline, three taps lead from a screenshot to a hint, and later ones carry the game on", async () => {
  const app = await App.open({ offline: true });
  await screenshot(app.page, "phone-empty");
  await app.pick(picture({ board: THREE_ROWS }));
  await app.shows("3 guesses played");
  await app.press(HINT);
  await until("there is a hint or a warning", () => app.card("hint"));
  expect([await app.board(), app.taps]).toEqual(["cranemoistlight", 3]);
  await screenshot(app.page, "phone-hint");
  await app.press("Hard mode");

  await app.pick(Buffer.from("not a picture"));
  await expect.poll(() => app.text(".editor [role=alert]")).toContain("picture");
  expect(await app.board()).toBe("cranemoistlight");

  await app.pick(picture({ board: `${THREE_ROWS} tight:bgggg`, typed: "fight", toast: true }));
  await app.shows("4 guesses played · hard mode");
  await app.control(CHECK);
});

test("a picture or text is shared to the installed app, offline, and is not kept", async () => {
  const app = await App.open({ offline: true });
  // Android opens the app by posting a form as the manifest describes it.
  const share = async (given: string | number[]) => {
    const { share_target: target } = await app.page.evaluate(async () => (await fetch("manifest.json")).json());
    const sender = await lifeline.openTab();
    const post = ({ method, enctype, params }, action, given) => {
      const form = Object.assign(document.createElement("form"), { method, enctype, action });
      const field = form.appendChild(document.createElement(typeof given === "string" ? "textarea" : "input"));
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(given)], "screenshot.png", { type: "image/png" }));
      if (typeof given === "string") Object.assign(field, { name: params.text, value: given });
      else Object.assign(field, { type: "file", name: params.files[0].name, files: chosen.files });
      document.body.appendChild(form).submit();
    };
    await sender.setViewport(PHONE);
    await sender.evaluate(post, target, new URL(target.action, host.address).href, given);
    return new App(sender);
  };
  const opened = await share([...picture({ board: THREE_ROWS, toast: true })]);
  await expect.poll(opened.board).toMatch(/^cr.nemoistlight$/);
  await opened.shows("hard to read");
  await screenshot(opened.page, "phone-unsure");
  expect([await opened.has(".card"), await opened.violations()]).toEqual([false, []]);
  await opened.press(/^(It’s|They’re) right/);
  await opened.shows("3 guesses played");

  const again = await share(GAME.replaceAll(" ", "\n"));
  await expect.poll(again.board).toBe("cranemoistlightfight");
  expect(await again.page.evaluate(async () => (await (await caches.open("lifeline-shared")).keys()).length)).toBe(0);
});

test("six letters load when they are first played, and then work offline", async () => {
  const app = await App.open();
  await keptOffline(app.page);
  const late = () => host.requests.map(({ path }) => path).filter((path) => /-[467]-.{8}\.\w+$/.test(path));
  expect(late()).toEqual([]);
  await app.paste("Word", "salter:bbybbb");
  await app.hints(1);
  host.stop();
  await (await app.page.createCDPSession()).send("Network.clearBrowserCache");
  await app.page.reload();
  await app.paste("Word", "clingy:ygbbbb");
  await app.shows("2 guesses played");
  expect(await app.hints(1)).toHaveLength(1);
  expect(
    late()
      .map((path) => /(\w+-\d)-.{8}\./.exec(path)[1])
      .sort(),
  ).toEqual(["kernels-6", "meanings-6", "words-6"]);
});

test("a database that stays lost is reported, and the game is kept through a reload", async () => {
  const app = await App.open();
  await app.type("Word", "crane bbbbb");
  await app.shows("1 guess played");
  await keptOffline(app.page);
  // A later version's database is one that this version cannot open.
  await app.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("lifeline-app", 2).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await app.type("Word", "moist bbybg");
  await expect.poll(() => app.text(".app-frame [role=alert]")).toContain("not saving");
  await app.shows("2 guesses played");
  await screenshot(app.page, "phone-unsaved");
  await app.page.reload();
  await expect.poll(app.board).toBe("cranemoist");
  await app.control("Try again");

  await app.page.evaluate(
    () => new Promise((resolve) => (indexedDB.deleteDatabase("lifeline-app").onsuccess = resolve)),
  );
  await app.press("Try again");
  await expect.poll(() => app.page.evaluate(() => sessionStorage.getItem("lifeline-unstored"))).not.toContain("moist");
  expect([await app.board(), await app.has(".app-frame [role=alert]")]).toEqual(["cranemoist", false]);
});

test("an installed iPhone app clears the notch, tells of its own storage, and asks to keep it after a tap", async () => {
  const prepare = () => {
    navigator.standalone = true;
    const match = matchMedia.bind(window);
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
    navigator.storage.persist = async () => (window.askedToPersist = true);
  };
  const app = await App.open({ prepare });
  const session = await app.page.createCDPSession();
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
  await expect.poll(() => app.text(".welcome")).toContain("Games from Safari are not in this app");
  expect(await app.page.$eval(".masthead", (masthead) => masthead.getBoundingClientRect().top)).toBe(47);
  await screenshot(app.page, "phone-notch");
  await keptOffline(app.page);
  expect(await app.page.evaluate(() => window.askedToPersist)).toBe(undefined);
  await app.type("Word", "crane moist light fight\n");
  expect(await app.page.evaluate(() => window.askedToPersist)).toBe(true);
  await app.press("That was the answer");
  await app.shows("Solved in 4");
});

test("Safari on a phone offers the export before the install, and Safari on a Mac gives no phone advice", async () => {
  const prepare = () => {
    navigator.standalone = false;
  };
  const app = await App.open({ prepare });
  await app.type("Word", "hello ggggg");
  await app.shows("Solved in 1");
  await app.press("Clear");
  await expect.poll(() => app.text(".welcome")).toContain("The installed app starts empty, so export your record");
  await app.page.setViewport({ width: 1200, height: 800 });
  await app.page.reload();
  await app.control("Word");
  expect(await app.text(".welcome")).not.toContain("Home Screen");
});
