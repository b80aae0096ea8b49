import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { writeServiceWorker } from "../../scripts/web-config.ts";
import { colour } from "../../src/game/colours.ts";
import { BROWSER, chromiumTest, until, useLifeline } from "./harness/index.ts";
import { Panel } from "./panel.ts";
import { keptOffline, PHONE, WebHost } from "./web-app.ts";

const lifeline = useLifeline({ installed: false });
let host: WebHost;

beforeEach(async () => {
  host = await new WebHost().start();
});
afterEach(() => host.remove());

/** The web app in a tab of a phone's size. In Chromium it is worked by touch. */
class App extends Panel {
  static async open(path = "") {
    const page = await lifeline.openTab();
    await page.setViewport(BROWSER === "chrome" ? PHONE : { width: PHONE.width, height: PHONE.height });
    if (BROWSER === "chrome") page.mouse.click = (x, y) => page.touchscreen.tap(x, y);
    await page.goto(host.address + path);
    return new App(page);
  }

  /** Follows a link in the bar of tabs. */
  async go(tab: string) {
    const link = await until(`there is a tab ${tab}`, () => this.page.$(`.app-tabs a::-p-text(${tab})`));
    const { x, y } = await link.clickablePoint();
    await this.page.mouse.click(x, y);
    await expect.poll(() => this.text(".app-tabs [aria-current]").catch(() => "")).toBe(tab);
  }

  /** Types a word, and taps each letter until it has the colour that the answer gives it. */
  async play(word: string, answer: string) {
    await this.control("Word");
    const row = (await this.all(".entered li")).length + 1;
    await this.type("Word", `${word}\n`);
    for (const [place, wanted] of [...colour(word, answer)].entries()) {
      const name = `Row ${row}, letter ${place + 1}:`;
      const shown = async () => (await this.all(`[aria-label^='${name}'] .tile`, "className"))[0]?.at(-1);
      for (let now = await until("the row is there", shown); now !== wanted; now = await shown()) {
        await this.press(new RegExp(`^${name}`));
        await until("the colour changes", async () => (await shown()) !== now);
      }
    }
  }

  /** Types a word with its colours, which is far quicker. */
  async enter(word: string, answer: string) {
    await this.type("Word", `${word}:${colour(word, answer)}\n`);
  }

  board = async () => (await this.all(".entered .tile")).join("").toLowerCase();
}

function commandLineGuess(board: string[]) {
  const command = ["dist/cli/lifeline.js", "solve", "--everyday", "--json", ...board];
  const { guess, familiar } = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
  // The panel leads with a familiar word that is as safe.
  return familiar?.guess ?? guess;
}

/** A game of three rows, with advice before the last and a review after it. */
async function playGame(app: App, words: string[], firstRow: "play" | "enter" = "enter") {
  const answer = words[2];
  if (await app.board()) await app.press("Clear");
  await expect.poll(app.board).toBe("");
  await app[firstRow](words[0], answer);
  if (await app.has(".mode-question")) await app.press("Normal mode");
  await app.shows("normal mode");
  await app.enter(words[1], answer);
  await app.shows("2 guesses played · normal mode");
  expect(await app.bestGuess()).toBe(
    commandLineGuess(words.slice(0, 2).map((word) => `${word}:${colour(word, answer)}`)),
  );
  // The record has one puzzle a day, so a header gives each game a day of its own.
  const game = words.map((word) => `${word}:${colour(word, answer)}`).join(" ");
  await app.paste("Word", `Wordle ${1000 + answer.charCodeAt(0)} 3/6 ${game}`);
  await app.shows("Solved in 3");
  await app.review();
}

async function recorded(app: App, count: number) {
  await app.go("Record");
  await expect.poll(async () => (await app.all(".record-games > li")).length).toBe(count);
  await app.go("Your game");
}

/** Makes the host serve another version, in which every script has a new name, as after a change to it. */
async function publishUpdate() {
  const assets = join(host.folder, "assets");
  for (const folder of [assets, host.folder]) {
    for (const name of readdirSync(folder).filter((each) => /\.(js|html)$/.test(each) && each !== "sw.js")) {
      const text = readFileSync(join(folder, name), "utf8").replaceAll(
        /[\w-]+-[\w-]{8}\.js/g,
        (file) => `next-${file}`,
      );
      writeFileSync(join(folder, name), text);
      if (folder === assets && !name.startsWith("next-")) renameSync(join(assets, name), join(assets, `next-${name}`));
    }
  }
  await writeServiceWorker(host.folder);
}

const scriptOf = (page: Page) => page.evaluate(() => document.querySelector("script").src).catch(() => "");

test("a game is advised on, reviewed and recorded: online, offline, and after an update", async () => {
  const app = await App.open();
  const asked: string[] = [];
  app.page.on("request", (request) => asked.push(request.url()));
  await playGame(app, ["crane", "moist", "spoil"], "play");
  await recorded(app, 1);

  await keptOffline(app.page);
  host.stop();
  await app.page.goto(`${host.address}?from=home`);
  await expect.poll(app.board).toBe("cranemoistspoil");
  await playGame(app, ["slate", "round", "merry"]);
  await recorded(app, 2);

  await publishUpdate();
  await host.start();
  await app.page.reload();
  await app.press("Update");
  await expect.poll(() => scriptOf(app.page)).toContain("/next-");
  host.stop();
  await expect.poll(app.board).toBe("slateroundmerry");
  await playGame(app, ["audio", "stern", "plant"]);
  await recorded(app, 3);

  expect(asked.length).toBeGreaterThan(0);
  expect(asked.filter((address) => !address.startsWith(host.address) && !address.startsWith("data:"))).toEqual([]);
  expect(host.requests.filter(({ bytes }) => bytes === null)).toEqual([]);
});

chromiumTest("two tabs share one board and lose none of each other's settings", async () => {
  const first = await App.open();
  await first.enter("crane", "spoil");
  await first.press("Hard mode");
  await first.shows("1 guess played · hard mode");
  const second = await App.open();
  await second.enter("moist", "spoil");
  await second.shows("2 guesses played · hard mode");
  await second.go("Settings");
  await second.choose("Word list", "classic");

  await first.page.bringToFront();
  await expect.poll(first.board).toBe("cranemoist");
  await first.go("Settings");
  await first.choose("Strategy", "average");
  const chosen = (app: App) => async () =>
    (await app.all("select", "value")).filter((value) => /classic|average/.test(value)).length;
  await expect.poll(chosen(second)).toBe(2);
  await expect.poll(chosen(await App.open("options.html"))).toBe(2);
});

chromiumTest("nothing is shown unasked, and the browser lets no request out", async () => {
  const app = await App.open();
  await app.enter("guava", "guano");
  await app.press("Normal mode");
  await app.shows("1 guess played · normal mode");
  expect(await app.markup()).not.toMatch(/guano|guard/);
  expect((await app.words()).toSorted()).toEqual(["guano", "guard"]);

  const other = await new WebHost().start();
  const ask = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "refused",
    );
  const results = [await app.page.evaluate(ask, host.address), await app.page.evaluate(ask, other.address)];
  other.remove();
  expect([...results, other.requests]).toEqual(["sent", "refused", []]);
  // Firefox logs the refusal as an error.
  if (BROWSER === "firefox")
    await expect.poll(() => lifeline.errors.splice(0).join()).toContain("Content-Security-Policy");
});

chromiumTest("a solver that cannot start is reported", async () => {
  const assets = join(host.folder, "assets");
  writeFileSync(
    join(
      assets,
      readdirSync(assets).find((name) => /^kernels-(?![467]-).*\.wasm$/.test(name)),
    ),
    "not WebAssembly",
  );
  const app = await App.open();
  await expect.poll(() => app.text(".app-frame [role=alert]")).toContain("solver could not start");
});

if (BROWSER === "chrome") {
  test("it can be installed, and every page fits the smallest phone and passes axe-core", async () => {
    const app = await App.open();
    await app.page.setViewport({ ...PHONE, width: 360, height: 640 });
    await app.enter("crane", "spoil");
    await keptOffline(app.page);
    const session = await app.page.createCDPSession();
    expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    for (const [tab, part] of [
      ["Record", "main h2"],
      ["Lab", ".panel [data-card]"],
      ["Settings", "select"],
      ["Your game", ".panel [data-card]"],
    ]) {
      await app.go(tab);
      await until(`${tab} is drawn`, () => app.has(part));
      expect(await app.page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(360);
      expect(await app.violations(), tab).toEqual([]);
    }
  });
}
