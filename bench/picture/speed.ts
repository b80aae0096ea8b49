// Times `readPictureFile` in Chromium, from a file to its board, with the start of the worker and the decoding.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "puppeteer-core";
import { build } from "vite";
import { serveFolder } from "../../scripts/static-server.ts";
import { formatBoard } from "../../src/game/notation.ts";
import type { readPictureFile } from "../../src/picture/read-file.ts";
import { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { toJpeg } from "../../test/picture/degrade.ts";
import { drawScreenshot, toPng } from "../../test/picture/draw.ts";
import { printHead, printRow, summary } from "../browser/report.ts";
import { slowed } from "../web/slowdown.ts";

declare const reader: { readPictureFile: typeof readPictureFile };

const BOARD = "slate:bbyby radar:bgybb naked:bgbgg wimpy:bbbbb caged:bgbgg dazed:bgbgg";
const SAMPLE_MS = 5;

async function writeSite(folder: string): Promise<void> {
  const output = { entryFileNames: "reader.js" };
  await build({
    configFile: false,
    logLevel: "warn",
    worker: { format: "es" },
    build: {
      outDir: folder,
      emptyOutDir: true,
      rolldownOptions: { input: "src/picture/read-file.ts", preserveEntrySignatures: "strict", output },
    },
  });
  const script = 'import * as reader from "./reader.js"; window.reader = reader;';
  writeFileSync(join(folder, "index.html"), `<script type="module">${script}</script>`);
  const pixels = drawScreenshot({ board: BOARD, size: [390, 844], density: 3 });
  writeFileSync(join(folder, "PNG"), toPng(pixels));
  writeFileSync(join(folder, "JPEG"), toJpeg(pixels, 85));
}

async function timeReadings(page: Page, format: string, runs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < runs) {
    const { ms, rows } = await page.evaluate(async (name) => {
      const file = await (await fetch(name)).blob();
      const start = performance.now();
      return { ...(await reader.readPictureFile(file)), ms: performance.now() - start };
    }, format);
    if (formatBoard(rows) !== BOARD) throw new Error(`The board was read as ${formatBoard(rows)}`);
    times.push(ms);
  }
  return times;
}

async function processesOf(browser: Browser): Promise<{ id: number; cpuTime: number }[]> {
  return (await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo")).processInfo;
}

/** The most private memory that the browser's processes take beyond what they had, in megabytes. Linux only. */
async function addedMemory(browser: Browser, work: () => Promise<unknown>): Promise<number> {
  const processInfo = await processesOf(browser);
  const kilobytes = (id: number): number =>
    Number(/^RssAnon:\s+(\d+)/m.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  const total = (): number => processInfo.reduce((sum, { id }) => sum + kilobytes(id) * 0.001024, 0);
  const samples = [total()];
  const sampler = setInterval(() => samples.push(total()), SAMPLE_MS);
  await work().finally(() => clearInterval(sampler));
  return Math.max(...samples) - (samples[0] as number);
}

/** The milliseconds that all of the browser's threads have run. Unlike the clock, a busy machine hardly changes it. */
async function processorTime(browser: Browser): Promise<number> {
  return (await processesOf(browser)).reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

export async function reportSpeed(runs: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "lifeline-picture-"));
  await writeSite(folder);
  const server = await serveFolder({ folder, base: "/", port: 0 });
  const lifeline = new Lifeline("chrome");
  try {
    await lifeline.start({ installed: false });
    const { browser } = lifeline;
    const page = await lifeline.openTab();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    console.log(`\n${await browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
    console.log("Milliseconds to read six rows in 1170 x 2532 pixels, as median / 95th percentile / worst.");
    printHead("File", "Added memory", "Processor time", "Full speed", "In time", "Slowed four times", "In time");
    for (const format of ["PNG", "JPEG"]) {
      const memory = await addedMemory(browser, () => timeReadings(page, format, 1));
      const before = await processorTime(browser);
      const full = await timeReadings(page, format, runs);
      const used = ((await processorTime(browser)) - before) / runs;
      const slow = await slowed(browser.process()?.pid as number, 4, () => timeReadings(page, format, runs));
      printRow(
        format,
        `${Math.round(memory)} MB`,
        `${Math.round(used)}`,
        ...summary(full, 300),
        ...summary(slow, 1000),
      );
    }
  } finally {
    await lifeline.close();
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  }
}
