import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GUESS, HINT, REVIEW } from "../browser/panel.ts";
import { WebHost } from "../browser/web-app.ts";
import { drawScreenshot, toPng } from "../picture/draw.ts";
import { App } from "./app.ts";
import { WebKit } from "./browser.ts";
import { findWebKit, INSTALL_WEBKIT } from "./find.ts";

const isMissing = findWebKit() === null;
if (isMissing) process.stderr.write(`The WebKit tests were skipped. On Debian or Ubuntu: ${INSTALL_WEBKIT}\n`);

// One player's game, in order.
describe.skipIf(isMissing)("in WebKit", () => {
  let host: WebHost;
  let webkit: WebKit;
  let app: App;

  beforeAll(async () => {
    host = await new WebHost().start();
    webkit = new WebKit();
    app = new App(await webkit.start(host));
  });
  afterAll(async () => {
    await webkit.close();
    host.remove();
  });

  test("a picture is read, a hint and the best guess are given, and there is one hub", async () => {
    await app.choosePicture(toPng(drawScreenshot({ board: "crane:bbbbb" })));
    await expect.poll(app.board).toBe("crane");
    await app.press("Normal mode");
    await app.shows("1 guess played · normal mode");
    await app.press(HINT);
    await expect.poll(() => app.all(".hints li")).toHaveLength(1);
    await app.press(GUESS);
    await expect.poll(() => app.text("[data-phase=done] .best-word")).toMatch(/^[a-z]{5}$/i);
    expect(await app.countHubs()).toBe(1);
  });

  test("a press after the worker has ended is answered", async () => {
    await app.type("moist:bbybg");
    await app.shows("2 guesses played");
    await app.endWorker();
    await app.press(HINT);
    await expect.poll(() => app.text("[data-card=hint].open")).toContain("end in IGHT");
    expect(await app.board()).toBe("cranemoist");
  });

  test("the game goes on after the database is lost, and it and the record outlive a reload", async () => {
    webkit.loseDatabase();
    await app.type("light:bgggg");
    await app.shows("3 guesses played");
    await app.type("fight:ggggg");
    await app.press(REVIEW);
    await expect.poll(() => app.all(".scores")).toHaveLength(1);
    expect(await app.all(".app-frame [role=alert]")).toEqual([]);

    await app.open("lab.html#record");
    await expect.poll(() => app.all(".record-games > li")).toHaveLength(1);
    await app.open("./");
    await expect.poll(app.board).toBe("cranemoistlightfight");
  });
});
