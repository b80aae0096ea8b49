// Imports a player's history into the built extension in Chromium, and measures the page while the games are reviewed.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import type { Page } from "puppeteer-core";
import { inNewBrowser } from "./browser/process.ts";
import { percentile, wholeNumber } from "./browser/report.ts";

const command = new Command("npm run bench:record --")
  .argument("[file]", "a spreadsheet of games", "../shared/lists/player-games.csv")
  .option("--seconds <n>", "how long to watch the reviews at most", wholeNumber, 30)
  .parse();
const file = resolve(command.processedArgs[0]);

const textOf = (page: Page, selector: string): Promise<string> =>
  page.$eval(selector, (element) =>
    Array.from(element.querySelectorAll("p, dt, dd"), (each) => each.textContent).join(" | "),
  );

const waitingOn = async (page: Page): Promise<number> =>
  Number(/([\d,]+) games to go/.exec(await textOf(page, "[aria-label='Your games']"))?.[1]?.replace(",", "") ?? 0);

/** Milliseconds from when a click on the list was due, a quarter of a second from now, to the frame that shows it. */
function timeClick(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const due = performance.now() + 250;
    await new Promise((done) => setTimeout(done, 250));
    document.querySelector<HTMLElement>("button.record-game")?.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - due;
  });
}

async function measure(page: Page, seconds: number): Promise<void> {
  const input = await page.waitForSelector("input[type=file]");
  const began = performance.now();
  await input?.uploadFile(file);
  await page.waitForSelector(".record-outcome ::-p-text(mported)");
  const imported = performance.now();
  console.log(`${await textOf(page, ".record-outcome")} That took ${Math.round(imported - began)} ms.`);
  for (const title of ["Your streak", "Guesses"]) console.log(await textOf(page, `[aria-label='${title}']`));
  const before = await waitingOn(page);
  const clicks: number[] = [];
  while (performance.now() - imported < 1000 * seconds && (await waitingOn(page)) > 0)
    clicks.push(await timeClick(page));
  const [reviewed, spent] = [before - (await waitingOn(page)), (performance.now() - imported) / 1000];
  const times = [0.5, 0.95, 1].map((share) => Math.round(percentile(clicks, share))).join(" / ");
  console.log(`${reviewed} games were reviewed in ${Math.round(spent)} s.`);
  console.log(`Meanwhile a click showed after ${times} ms (median / 95th percentile / worst of ${clicks.length}).`);
  console.log(await textOf(page, "[aria-label='The habit that costs most']"));
}

if (!existsSync(file)) console.log(`Skipped: there is no ${file}.`);
else {
  await inNewBrowser(async (lifeline) =>
    measure(await lifeline.openPage("src/lab/index.html#record"), command.opts().seconds),
  );
}
