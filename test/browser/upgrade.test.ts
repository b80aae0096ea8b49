import { expect, onTestFinished, test } from "vitest";
import { EXPORT, EXTENSION, plantDatabases, WEB_APP } from "../releases/stored.ts";
import { useLifeline } from "./harness/index.ts";
import { Lab } from "./lab.ts";
import { Panel } from "./panel.ts";
import { exportFile, importFile, listed } from "./record-page.ts";
import { WebHost } from "./web-app.ts";

const lifeline = useLifeline();

async function expectOptions(page, pastAnswers: RegExp) {
  const options = new Panel(page);
  await expect.poll(() => options.text("body")).toMatch(pastAnswers);
  expect(await (await options.control("Strategy")).evaluate((select) => select.value)).toBe("average");
}

test("the extension opens what version 1.1 stored, and reviews its games again", async () => {
  await lifeline.inExtension(plantDatabases, EXTENSION.databases);
  await lifeline.inExtension((items) => chrome.storage.local.set(items), EXTENSION.local);
  await expectOptions(await lifeline.openPage("src/options/index.html"), /[23] past answers/);
  const lab = await Lab.open(lifeline, "record");
  await expect.poll(() => listed(lab)).toEqual(["TIGHT in 4", "FIGHT in 4", "Lost"]);
  await importFile(lab, "old.json", EXPORT);
  await lab.says("Imported 0 games. 5 were here already.");
  await lab.press(/^Lost/);
  await expect.poll(() => lab.text("main")).not.toContain("games to go");
  const { format, games } = JSON.parse(await exportFile(lab));
  expect([format, games.length, games[0].reviewVersion > 1]).toEqual([2, 5, true]);
});

test("the web app opens what version 1.1 stored, and takes in the extension's export", async () => {
  const host = await new WebHost().start();
  onTestFinished(() => host.remove());
  const page = await lifeline.openTab();
  await page.goto(`${host.address}manifest.webmanifest`);
  await page.evaluate(plantDatabases, WEB_APP.databases);
  await page.goto(host.address);
  await new Panel(page).shows(/Solved in 4.*normal mode.*Skill/s);
  await page.goto(`${host.address}options.html`);
  await expectOptions(page, /[34] past answers/);
  await page.goto(`${host.address}lab.html#record`);
  const lab = new Lab(page);
  await expect.poll(() => listed(lab)).toEqual(["FIGHT in 4", "CLOUD in 3"]);
  await importFile(lab, "old.json", EXPORT);
  await lab.says(/Two games for Jan 1, 2024.*Imported 4 games. 1 was here already./s);
});
