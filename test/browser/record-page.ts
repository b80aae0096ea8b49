import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { until } from "./harness/until.ts";
import type { Lab } from "./lab.ts";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lifeline-record-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const listed = (lab: Lab) => lab.all(".record-game b");

export async function importFile(lab: Lab, name: string, text: string) {
  const path = join(newFolder(), name);
  writeFileSync(path, text);
  await (await lab.control("Import")).uploadFile(path);
}

export async function exportFile(lab: Lab, button = "Export a backup") {
  const downloadPath = newFolder();
  const session = await lab.page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
  await lab.press(button);
  // The browser reserves the name with an empty file, and then moves the whole download there.
  return until("the file is saved", () => {
    const name = readdirSync(downloadPath).find((each) => /\.(json|csv)$/.test(each));
    return name && readFileSync(join(downloadPath, name), "utf8");
  });
}

export async function erase(lab: Lab) {
  await lab.press("Erase…");
  await lab.press("Erase everything");
  await lab.says("No games yet");
}
