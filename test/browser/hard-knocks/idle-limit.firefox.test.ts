import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { until, useLifeline } from "../harness/index.ts";
import { GUESS, openOverlay, setSettings } from "../panel.ts";

/** Half of Firefox's own, to save time. */
const IDLE_LIMIT_MS = 15_000;

const lifeline = useLifeline();

test("a long search outlives the idle limit, and its worker is stopped once nobody looks", async () => {
  const setIdleLimit = (ms) => lifeline.driver.setPreference("extensions.background.idle.timeout", ms);
  await setIdleLimit(IDLE_LIMIT_MS);
  onTestFinished(() => setIdleLimit(null));
  await setSettings(lifeline, { list: "all" });
  const game = await lifeline.openGame({ answer: "stare", played: ["fuzzy"] });
  const overlay = await openOverlay(game);
  await overlay.press(GUESS);

  // Firefox does not count messages to a page as activity, so only the worker's own effort keeps it alive.
  await pause(1.2 * IDLE_LIMIT_MS);
  await until("the search shows as running", () => overlay.has("[data-phase=running]"));
  expect(await overlay.text()).not.toContain("restarted");

  // With another tab in front, nobody is waiting for the search.
  await (await lifeline.openTab()).bringToFront();
  await until("the idle worker is stopped", async () => !(await lifeline.driver.workerIsRunning()));
});
