import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { ORIGIN } from "../stand-in/site.ts";
import { BROWSER, chromiumTest, useLifeline } from "./harness/index.ts";
import { openOverlay, openPopup, Panel } from "./panel.ts";

const lifeline = useLifeline();

chromiumTest("through a whole game, the tab asks for nothing that the game alone does not", async () => {
  const game = await lifeline.openGame({ answer: "cloud", lax: true });
  const overlay = await openOverlay(game);
  await game.play("raise", "tumpy");
  await overlay.hints();
  await overlay.words();
  await overlay.bestGuess();
  await game.play("cloud");
  await overlay.review();
  const own = /^\/(games\/wordle\/index\.html|games-assets\/\w+\.(js|css)|svc\/wordle\/v2\/\d+\.json|favicon\.ico)$/;
  const asked = game.requests.filter((address) => !address.startsWith("data:"));
  expect(asked.length).toBeGreaterThan(0);
  expect(asked.filter((address) => !own.test(address.replace(ORIGIN, "")))).toEqual([]);
});

test("the browser lets no request out of the extension, not even one that a page could make", async () => {
  const heard = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}`;
  const ask = (url) =>
    fetch(url, { mode: "no-cors" }).then(
      () => "sent",
      () => "refused",
    );

  const tab = await lifeline.openTab();
  await tab.goto(`${address}/page`);
  expect(await tab.evaluate(ask, `${address}/from-page`)).toBe("sent");
  const popup = await openPopup(lifeline, tab);
  expect(await popup.page.evaluate(ask, `${address}/from-popup`)).toBe("refused");
  // Firefox's worker is a page like the popup, under the same policy.
  if (BROWSER === "chrome") {
    const [extension] = (await lifeline.browser.extensions()).values();
    const [worker] = await extension.workers();
    expect(await worker.evaluate(ask, `${address}/from-worker`)).toBe("refused");
    await worker.client.detach();
  }
  expect(heard.filter((path) => path.startsWith("/from-"))).toEqual(["/from-page"]);
});

chromiumTest("the answer, which the page offers, changes nothing and gets nowhere", async () => {
  const panels = [];
  // Both give these rows the same colours. The second is in no word list, so it could only come from the page.
  for (const answer of ["cloud", "qzxuj"]) {
    const game = await lifeline.openGame({ answer, played: ["raise", "tumpy"] });
    const offered = await game.page.evaluate(() => [window.gameData.solution, localStorage["nyt-wordle-state"]]);
    expect(offered).toEqual([answer, `{"solution":"${answer}"}`]);
    const popup = await openPopup(lifeline, game);
    const hints = await popup.hints();
    panels.push({
      hints,
      words: await popup.words(),
      count: await popup.card("count"),
      guess: await popup.bestGuess(),
    });
    expect(await popup.markup()).not.toContain("qzxuj");
    expect(game.requests.filter((address) => address.includes("/svc/"))).toHaveLength(1);
  }
  expect(panels[1]).toEqual(panels[0]);
  const kept = await lifeline.inExtension(() =>
    Promise.all([chrome.storage.local.get(), chrome.storage.session.get()]),
  );
  expect(JSON.stringify(kept)).toContain("tumpy");
  expect(JSON.stringify(kept)).not.toContain("qzxuj");
});

// Only Chromium lets a test into the content script's own world.
if (BROWSER === "chrome") {
  test("of the game's storage, only the keys that hold the mode are read", async () => {
    const game = await lifeline.openGame({ answer: "cloud" });
    const overlay = await openOverlay(game);
    const [world] = game.page.extensionRealms();
    await world.evaluate(() => {
      const storage = localStorage;
      window.keysRead = new Set();
      const read = (key) => window.keysRead.add(key) && storage.getItem(key);
      const spy = new Proxy(storage, { get: (_, name) => (name === "getItem" ? read : read(name)) });
      Object.defineProperty(window, "localStorage", { value: spy });
    });
    await game.play("raise", "tumpy");
    await overlay.bestGuess();
    expect(await world.evaluate(() => [...window.keysRead].sort())).toEqual([
      "games-settings-wordleV2/ANON",
      "games-state-wordleV2/ANON",
    ]);
  });
}

test("the page can neither message the worker nor load the extension's files", async () => {
  const game = await lifeline.openGame({ answer: "cloud", lax: true });
  await Panel.overlay(game);
  expect(await game.page.evaluate(() => [typeof window.chrome?.runtime, typeof window.browser])).toEqual([
    "undefined",
    "undefined",
  ]);
  const loads = (address) =>
    game.page.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => true,
          () => false,
        ),
      address,
    );
  expect(await loads("/games-assets/style.css")).toBe(true);
  for (const file of ["manifest.json", "icons/16.png", "src/content/index.js", "src/popup/index.html"]) {
    expect(await loads(lifeline.driver.address(file)), file).toBe(false);
  }
  // Firefox logs each refusal as an error, a moment later.
  const refusal = expect.stringContaining("may not load or link to moz-extension:");
  await expect.poll(() => lifeline.errors).toEqual(Array(BROWSER === "firefox" ? 4 : 0).fill(refusal));
  lifeline.errors.length = 0;
});

chromiumTest("the overlay is on the game's addresses, and on no other page of the site", async () => {
  for (const path of ["/games/connections", "/games/wordle-bot"]) {
    const game = await lifeline.openGame({ answer: "cloud", path });
    await openPopup(lifeline, game);
    expect(await game.page.$("lifeline-overlay"), path).toBeNull();
  }
  for (const path of ["/games/wordle", "/games/wordle?ref=menu", "/games/wordle/", "/games/create/wordle/token"]) {
    const overlay = await openOverlay(await lifeline.openGame({ answer: "cloud", path }));
    expect(await overlay.state(), path).toBe("playing");
  }
});
