import { rmSync } from "node:fs";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { writeServiceWorker } from "../../scripts/web-config.ts";
import { filesOf, historyOf, savedCopies, startVolunteers, type Volunteers } from "../words/volunteers.ts";
import { chromiumTest, screenshot, useLifeline } from "./harness/index.ts";
import { Panel } from "./panel.ts";
import { keptOffline, PHONE, WebHost } from "./web-app.ts";

const lifeline = useLifeline({ installed: false });
const FILES = savedCopies() ?? filesOf(historyOf(100));
const [answers, words] = [JSON.parse(FILES.json).results.map(({ word }) => word), FILES.words.trim().split(/\s+/)].map(
  (all) => new Set(all).size.toLocaleString("en-US"),
);
const EVERYTHING = new RegExp(`Downloaded: ${answers} past answers, up to [^.]+, and ${words} words`);
const GET = "Get the latest words";

let site: Volunteers;
beforeEach(async () => {
  site = await startVolunteers(FILES);
});
afterEach(() => site.stop());

async function tapOnce(panel: Panel) {
  await expect.poll(() => panel.text(".latest")).toContain(new URL(site.origin).host);
  expect(site.requests).toEqual([]);
  await panel.press(GET);
  await expect.poll(() => panel.text(".latest")).toMatch(EVERYTHING);
  expect(site.requests.map(({ method, headers }) => [method, headers.cookie, headers.referer])).toEqual(
    Array(3).fill(["GET", undefined, undefined]),
  );
  site.stop();
}

test("one tap on the welcome page brings every word, and they are there after a restart, offline", async () => {
  const folder = site.copyOf(lifeline.folder);
  await lifeline.install(folder);
  try {
    await tapOnce(new Panel(await lifeline.openPage("src/welcome/index.html")));
    await lifeline.stopWorker();
    const game = await lifeline.openGame({ answer: "janky", played: ["lanky", "march", "jived"] });
    const popup = new Panel(await lifeline.clickToolbar(game));
    await popup.words();
    await popup.shows(/janky/i);
    const options = new Panel(await lifeline.openPage("src/options/index.html"));
    await expect.poll(() => options.text(".latest")).toMatch(EVERYTHING);
  } finally {
    await lifeline.reset();
    await lifeline.uninstall();
    rmSync(folder, { recursive: true });
  }
});

chromiumTest(
  "one tap on the web app's first screen does the same, and its settings show why a file is refused",
  async () => {
    const host = new WebHost();
    onTestFinished(() => host.remove());
    site.redirect(host.folder);
    await writeServiceWorker(host.folder);
    await host.start();
    const page = await lifeline.openTab();
    await page.setViewport(PHONE);
    await page.goto(host.address);
    await keptOffline(page);
    await screenshot(page, "latest-web-offer");
    await tapOnce(new Panel(page));
    await screenshot(page, "latest-web-done");
    host.stop();
    await page.goto(`${host.address}options.html`);
    await expect.poll(() => new Panel(page).text(".latest")).toMatch(EVERYTHING);

    // The last control of the page is just above the bar of tabs, and the reason for a refusal comes below it.
    await page.$$eval("input[type=file]", (inputs) => {
      const input = inputs.at(-1);
      input.scrollIntoView({ block: "end" });
      const picked = new DataTransfer();
      picked.items.add(new File(['["cigar", "reb'], "cut.json"));
      input.files = picked.files;
      input.dispatchEvent(new Event("change"));
    });
    await expect.poll(() => new Panel(page).text(".import-outcome")).toMatch(/cut short\?$/);
    const [reason, tabs] = await Promise.all(
      [".import-outcome", ".app-tabs"].map(async (part) => (await page.$(part)).boundingBox()),
    );
    expect(reason.y + reason.height).toBeLessThanOrEqual(tabs.y);
  },
);
