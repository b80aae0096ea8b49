import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { until, useLifeline } from "../harness/index.ts";
import { GUESS, openOverlay, Panel, setSettings } from "../panel.ts";

/** Half of Firefox's own, to save time. */
const IDLE_LIMIT_MS = 15_000;

const lifeline = useLifeline({ firefoxPrefs: { "extensions.background.idle.timeout": IDLE_LIMIT_MS } });

test("a long search outlives the idle limit, and an idle worker does not", async () => {
  await setSettings(lifeline, { list: "all" });
  const game = await lifeline.openGame({ answer: "stare", played: ["fuzzy"] });
  await Panel.overlay(game);

  // With nothing on show the worker has no news to send, so only its own effort keeps it alive.
  await pause(1.5 * IDLE_LIMIT_MS);
  const overlay = await openOverlay(game);
  await overlay.press(GUESS);
  await until("the search shows as running", () => overlay.has("[data-phase=running]"));
  expect(await overlay.text()).not.toContain("restarted");

  await game.page.close();
  await until("the idle worker is stopped", async () => !(await lifeline.driver.workerIsRunning()));
});
