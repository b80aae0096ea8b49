// Measures the built web app in Chromium at a phone's size: its first load, and its guarantees on a slowed processor.
import { cpus } from "node:os";
import { Command } from "commander";
import type { Page } from "puppeteer-core";
import { colour } from "../../src/game/colours.ts";
import { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { keptOffline, PHONE, WebHost } from "../../test/browser/web-app.ts";
import { drawRows, POPULAR, printHead, printRow, summary, wholeNumber } from "../browser/report.ts";
import { timeGuarantee } from "./guarantee.ts";
import { slowed, timeLoopInWorker } from "./slowdown.ts";

const MOST_BYTES = 600_000;
const GUARANTEE_MS = 1000;
const LIMIT_MS = 15_000;

const options = new Command("npm run bench:web --")
  .option("--boards <n>", "boards for each line of the table; 0 for no timing", wholeNumber, 25)
  .option("--seed <n>", "which boards are drawn", wholeNumber, 1)
  .option("--slowdown <n>", "how many times slower the processor is made", wholeNumber, 4)
  .parse()
  .opts<{ boards: number; seed: number; slowdown: number }>();

async function click(page: Page, selector: string): Promise<void> {
  await (await page.waitForSelector(selector))?.evaluate((control) => (control as HTMLElement).click());
}

async function timeBoards(page: Page, hard: boolean, justOpened: boolean): Promise<number[]> {
  const times: number[] = [];
  for (const { opener, answer } of drawRows(POPULAR, options)) {
    await click(page, ".entry-tools .link:last-child");
    await page.waitForFunction(() => document.querySelector(".played")?.textContent?.startsWith("0 "));
    if (justOpened) await page.reload();
    await page.waitForSelector(".add .field");
    const board = `Wordle 1 X/6${hard ? "*" : ""} ${opener}:${colour(opener, answer)}`;
    times.push(await page.evaluate(timeGuarantee, board, LIMIT_MS));
  }
  return times.map(Math.round);
}

async function timeAll(page: Page, group: number): Promise<void> {
  const atFullSpeed = await timeLoopInWorker(page);
  await slowed(group, options.slowdown, async () => {
    const measured = (await timeLoopInWorker(page)) / atFullSpeed;
    console.log(`\nA fixed loop in the app's worker takes ${measured.toFixed(1)} times as long as at full speed.`);
    console.log(
      `Milliseconds from a first row to its guarantee, as median / 95th percentile / worst, seed ${options.seed}.`,
    );
    printHead("Mode", "App", "Guarantee", "In time");
    for (const hard of [false, true]) {
      for (const justOpened of [false, true]) {
        const times = await timeBoards(page, hard, justOpened);
        printRow(hard ? "hard" : "normal", justOpened ? "just opened" : "in use", ...summary(times, GUARANTEE_MS));
      }
    }
  });
}

const host = await new WebHost().start();
const lifeline = new Lifeline("chrome");
try {
  await lifeline.start({ installed: false });
  console.log(`${await lifeline.browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  const page = await lifeline.openTab();
  await page.setViewport(PHONE);
  await page.goto(host.address);
  await page.waitForSelector(".add .field");
  await keptOffline(page);
  const bytes = host.requests.reduce((sum, request) => sum + (request.bytes ?? 0), 0);
  console.log(
    `\nFirst load, until it works offline: ${host.requests.length} requests, ${Math.round(bytes / 1000)} kB with gzip.`,
  );
  if (bytes >= MOST_BYTES) throw new Error(`The first load must stay under ${MOST_BYTES / 1000} kB`);

  const group = lifeline.browser.process()?.pid;
  if (process.platform === "win32" || !group) console.log("The processor can be slowed only on Linux and macOS.");
  else if (options.boards > 0) await timeAll(page, group);
} finally {
  await lifeline.close();
  host.remove();
}
