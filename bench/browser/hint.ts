import type { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { inNewBrowser } from "./process.ts";
import { drawRows, type FirstRow, POPULAR, printHead, printRow, summary } from "./report.ts";

const HINT_MS = 300;

declare const self: { hintMs: Promise<number> };

/** Runs in the game's page. It times the next click, up to the frame that shows a hint or a warning. */
function watchForHint(): void {
  const root = document.querySelector("lifeline-overlay")?.shadowRoot as ShadowRoot;
  self.hintMs = new Promise((resolve) => {
    const presses: number[] = [];
    root.addEventListener("click", ({ timeStamp }) => presses.push(timeStamp), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      if (!root.querySelector(".hints li, .trap-warning")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - (presses[0] ?? 0)));
    }).observe(root, { childList: true, subtree: true });
  });
}

/** A new worker is awake, as the row has started it, but has not loaded the clues nor given a hint yet. */
async function timeHint(lifeline: Lifeline, row: FirstRow, hardMode: boolean, newWorker: boolean): Promise<number> {
  const game = await lifeline.openGame({ answer: row.answer, hardMode });
  if (newWorker) await lifeline.stopWorker();
  await game.play(row.opener);
  await game.page.locator("lifeline-overlay >>> .tab").click();
  const button = await game.page.waitForSelector("lifeline-overlay >>> [data-card=hint] .ask");
  await game.page.evaluate(watchForHint);
  await button?.click();
  const ms = await game.page.evaluate(() => self.hintMs);
  await game.page.close();
  return ms;
}

/** First rows leave the most words, so their hints take longest. */
export function measureHint(options: { seed: number; boards: number }): Promise<void> {
  console.log("\nMilliseconds from the press to the first hint on screen, right after a popular opener.");
  printHead("Worker", "Mode", "Median / 95% / worst", "In time");
  return inNewBrowser(async (lifeline) => {
    for (const newWorker of [true, false]) {
      for (const hardMode of [false, true]) {
        const times: number[] = [];
        for (const row of drawRows(POPULAR, options)) times.push(await timeHint(lifeline, row, hardMode, newWorker));
        printRow(newWorker ? "new" : "warm", hardMode ? "hard" : "normal", ...summary(times, HINT_MS));
      }
    }
  });
}
