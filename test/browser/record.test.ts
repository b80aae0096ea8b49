import { expect, test } from "vitest";
import { holdRecord, recordedGames } from "./hard-knocks/record.ts";
import { until, useLifeline } from "./harness/index.ts";
import { Lab } from "./lab.ts";
import { openPopup } from "./panel.ts";
import { erase, exportFile, importFile, listed } from "./record-page.ts";

const lifeline = useLifeline();

test("a game is kept once through two tabs and a restart, and comes back whole from its export", async () => {
  const first = await lifeline.openGame({ answer: "knell" });
  await first.play("audio", "stern", "knell");
  await lifeline.stopWorker();
  await lifeline.openGame({ answer: "knell" });
  await first.page.bringToFront();
  await first.reload();
  const lab = await Lab.open(lifeline, "record");
  await lab.says(/KNELL in 3.*skill \d+ · luck \d+/);

  await lifeline.install();
  const again = await Lab.open(lifeline, "record");
  await again.says("You won 1 of 1 game, 1 on your own.");
  expect(await again.markup()).not.toContain("turning point");
  await again.press(/^KNELL in 3/);
  await again.press("Explain each row");
  await again.says(/opener/, ".record-details");

  const file = await exportFile(again);
  await erase(again);
  await importFile(again, "backup.json", file);
  await again.says("Imported 1 game.");
  await importFile(again, "backup.json", file);
  await again.says("Imported 0 games. 1 was here already.");
  await importFile(again, "cut.json", file.slice(0, 100));
  await again.says("cut.json was not imported. The file is damaged or cut short");
  expect(await listed(again)).toEqual(["KNELL in 3"]);
  expect(await exportFile(again)).toBe(file);
  await erase(again);
});

test("a game whose write to the record is cut short by a stop is recorded once, unasked", async () => {
  const played = ["raise", "tumpy"];
  await lifeline.openGame({ answer: "raise", played: ["raise"], path: "/games/wordle/2024-01-01" });
  await until("the record exists", async () => (await recordedGames(lifeline))[0]);
  const release = await holdRecord(lifeline);
  const games = [];
  for (const _ of [1, 2]) games.push(await lifeline.openGame({ answer: "cloud", played, storage: "none" }));
  for (const game of games) await game.play("cloud");
  const states = () => lifeline.inExtension(async () => Object.values(await chrome.storage.session.get()));
  await until("both writes have begun", async () => (await states()).filter((each) => each.rows?.length === 3)[1]);
  await lifeline.stopWorker();
  await release();
  const recorded = () => recordedGames(lifeline);
  await expect.poll(recorded).toMatchObject([{ day: "2024-01-01" }, { rows: { length: 3 } }]);
  await (await openPopup(lifeline, games[0])).review();
  await expect.poll(recorded).toMatchObject([{ day: "2024-01-01" }, { report: { skill: expect.any(Number) } }]);
});
