// The extension's process in Chromium. Its memory is read from /proc, so this works only on Linux.
import { readFileSync } from "node:fs";
import type { Browser } from "webextension-polyfill";
import { SETTINGS_VERSION, type Settings } from "../../src/protocol/settings.ts";
import { Lifeline } from "../../test/browser/harness/lifeline.ts";
import { until } from "../../test/browser/harness/until.ts";

declare const chrome: Browser;

const SAMPLE_MS = 100;

export const CAN_WATCH = process.platform === "linux";

/** `folder` has another build of the extension, to be used in place of this checkout's. */
export async function inNewBrowser<T>(use: (lifeline: Lifeline) => Promise<T>, folder?: string): Promise<T> {
  const lifeline = new Lifeline("chrome");
  try {
    await lifeline.start({ installed: false });
    await lifeline.install(folder);
    return await use(lifeline);
  } finally {
    await lifeline.close();
  }
}

export async function store(lifeline: Lifeline, settings: Partial<Settings>, more: object = {}): Promise<void> {
  const items = { settings: { version: SETTINGS_VERSION, ...settings }, ...more };
  await lifeline.inExtension((stored) => chrome.storage.local.set(stored), items);
}

export interface ExtensionProcess {
  /** Its private memory. */
  megabytes(): number;
  /** The processor time of all its threads so far. */
  seconds(): Promise<number>;
  /** The most private memory that it holds while `during` runs. */
  peak(during: () => Promise<void>): Promise<number>;
}

export async function extensionProcess(lifeline: Lifeline): Promise<ExtensionProcess> {
  const session = await lifeline.browser.target().createCDPSession();
  const hostsExtension = ({ id }: { id: number }): boolean =>
    readFileSync(`/proc/${id}/cmdline`, "utf8").includes("--extension-process");
  const find = (): Promise<{ id: number; cpuTime: number }> =>
    until("the extension has a process", async () =>
      (await session.send("SystemInfo.getProcessInfo")).processInfo.find(hostsExtension),
    );
  const { id } = await find();
  const megabytes = (): number => {
    const sizes = readFileSync(`/proc/${id}/status`, "utf8").matchAll(/^(?:RssAnon|VmSwap):\s+(\d+)/gm);
    return [...sizes].reduce((sum, [, kB]) => sum + Number(kB) * 0.001024, 0);
  };
  return {
    megabytes,
    seconds: async () => (await find()).cpuTime,
    async peak(during): Promise<number> {
      let most = megabytes();
      const sampler = setInterval(() => {
        most = Math.max(most, megabytes());
      }, SAMPLE_MS);
      await during().finally(() => clearInterval(sampler));
      return most;
    },
  };
}
