import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { until, useLifeline } from "../harness/index.ts";
import { GUESS, openOverlay, setSettings } from "../panel.ts";

/** Half of Firefox's own, to save time. */
const IDLE_LIMIT_MS = 15_000;

const lifeline = useLifeline({ firefoxPrefs: { "extensions.background.idle.timeout": IDLE_LIMIT_MS } });

test("a long search outlives the idle limit, and an idle worker does not", async () => {
  await setSettings(lifeline, { list: "all" });
  const game = await lifeline.openGame({ answer: "stare", played: ["fuzzy"] });
  const overlay = await openOverlay(game);
  await overlay.press(GUESS);
  await until("the search is under way", () => overlay.has("[data-phase=running]"));

  // What is tested is that time passes and nothing happens.
  await pause(1.25 * IDLE_LIMIT_MS);
  expect(await overlay.has("[data-phase=running]")).toBe(true);
  expect(await overlay.text()).not.toContain("restarted");

  await game.page.close();
  await until("the idle worker is stopped", async () => !(await lifeline.driver.workerIsRunning()));
});
