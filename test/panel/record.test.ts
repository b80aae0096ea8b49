import { expect, test } from "vitest";
import { writeRecordFile } from "../../src/record/file.ts";
import { dayOf } from "../../src/words/days.ts";
import { Lab } from "../browser/lab.ts";
import { erase, importFile, listed } from "../browser/record-page.ts";
import { game, withReport } from "../record/games.ts";
import { screenshot, useLifeline } from "./harness/index.ts";

const lifeline = useLifeline();

test("a long record has its pictures, grades what it lacks, keeps practice apart and fits a phone", async () => {
  const plays = ["crane moist knell", "adieu story round rigid", "slate stale", "crane sloth dumpy buggy buzzy"];
  const games = Array.from({ length: 60 }, (_, index) =>
    withReport(game(dayOf(1800 + index), plays[index % 7] ?? plays[index % 2]), {
      skill: 50 + ((index * 37) % 30) + Math.floor(index / 3),
      line: plays[index % 3],
      slips: [{ habit: index % 3 ? "ignored-clue" : "long-shot", cost: 0.3 }],
    }),
  );
  games.push(game(dayOf(1860), "crane match patch batch latch hatch", { answer: "watch" }));
  games.push(withReport(game(dayOf(1860), "mummy", { kind: "practice" })));
  const lab = await Lab.open(lifeline, "record");
  await importFile(lab, "long.json", writeRecordFile({ games: [...games, { day: "soon" }], unreadable: [] }));
  await lab.says(/Imported 62 games.*Game 63 could not be read/);
  await lab.says(/You won 60 of 61 games.*had ruled out 40 times.*1 entry could not be read/s);
  await lab.press(/^Lost/);
  await lab.says("Lost to the _ATCH trap");
  await lab.press("Explain each row");
  expect(await lab.violationsInBothThemes()).toEqual([]);
  await screenshot(lab.page, "record");

  await lab.page.setViewport({ width: 360, height: 2600 });
  await lab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await screenshot(lab.page, "record-phone");
  expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await lab.press("Practice games");
  await expect.poll(() => listed(lab)).toEqual(["MUMMY in 1"]);
  await lab.press("Keep a record of my games");
  await lab.says("The record is off");
  await erase(lab);
});
