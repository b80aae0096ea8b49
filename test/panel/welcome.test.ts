import { expect, test } from "vitest";
import { CHECK, Panel, screenshot, setSettings, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

async function openWelcome(viewport) {
  const page = await lifeline.openTab();
  await page.setViewport(viewport);
  await lifeline.driver.visit(page, "src/welcome/index.html");
  return new Panel(page).shows("2 guesses played");
}

test("the welcome page makes its promise, and its board can be played to a review, by keyboard alone", async () => {
  await setSettings(lifeline, { checkAsTyped: true });
  // A laptop's window at 200% zoom.
  const welcome = await openWelcome({ width: 683, height: 325 });
  const { keyboard } = welcome.page;
  expect(await welcome.text("main")).toMatch(
    /never reads the answer.*lifebuoy.*Get the latest words.*Warn me before a trap/,
  );
  await welcome.tabTo("Your next guess");
  await keyboard.type("qqqqq\n");
  await expect.poll(() => welcome.text(".sample")).toContain("not in Lifeline’s dictionary");
  await welcome.shows("2 guesses played");
  for (const _ of "qqqqq") await keyboard.press("Backspace");
  await keyboard.type("found");
  // There is no tab here to carry the sign, so the panel shows it.
  await expect.poll(() => welcome.text("[data-card=check]:not(.open) .verdict")).toMatch(/Fine|wasteful|Excellent/);
  await welcome.tabTo(CHECK);
  await keyboard.press("Enter");
  await welcome.shows("FOUND fits every clue");
  expect(await welcome.violations()).toEqual([]);

  await welcome.tabTo("Your next guess", true);
  await keyboard.type("\nhound\n");
  await welcome.tabTo("Review my game");
  await keyboard.press("Space");
  await welcome.shows(/Solved in 4.*Skill \d+/);
  expect(await welcome.all("html", "scrollWidth")).toEqual(await welcome.all("html", "clientWidth"));
  expect(await lifeline.inExtension(() => chrome.storage.local.get("past"))).toEqual({});
});

test("on a touch screen of 360 px every control takes 44 px each way, and nothing is cut off", async () => {
  const welcome = await openWelcome({ width: 360, height: 640, hasTouch: true, isMobile: true });
  const measure = async () => {
    const small = await welcome.page.$$eval("button, a, input, select, textarea", (controls) =>
      controls
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map((each) => each.outerHTML),
    );
    expect(small).toEqual([]);
    expect(await welcome.all("html", "scrollWidth")).toEqual([360]);
  };
  await welcome.hints(2);
  await measure();
  await welcome.words();
  await measure();
  await welcome.bestGuess();
  await welcome.press("Why this word?");
  await welcome.shows("Runners-up");
  await measure();
  await screenshot(welcome.page, "welcome-touch");
  await welcome.press("Settings");
  await measure();
});
