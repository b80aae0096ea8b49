import { expect, test } from "vitest";
import { writeRecordFile } from "../../src/record/file.ts";
import { dayOf } from "../../src/words/days.ts";
import { Lab } from "../browser/lab.ts";
import { erase, importFile, listed } from "../browser/record-page.ts";
import { gameMarkup, visitOtherSite } from "../other-sites/index.ts";
import { game, withReport } from "../record/games.ts";
import { openOverlay, openPopup, screenshot, useLifeline } from "./harness/index.ts";
import { hidden, LAPTOP } from "./screens.ts";

const lifeline = useLifeline();
const PLAYS = ["crane moist knell", "adieu story round rigid", "slate stale", "crane sloth dumpy buggy buzzy"];
const LOST = "crane match patch batch latch hatch";

test("a long record has its pictures, reviews what it lacks, keeps other games apart and fits a phone", async () => {
  const games = Array.from({ length: 60 }, (_, index) =>
    withReport(game(dayOf(1700 + index), PLAYS[index % 7] ?? PLAYS[index % 2]), {
      skill: 50 + ((index * 37) % 30) + Math.floor(index / 3),
      line: PLAYS[index % 3],
      slips: [{ habit: index % 3 ? "ignored-clue" : "long-shot", cost: 0.3 }],
    }),
  );
  games.push(game(dayOf(1699), LOST, { answer: "watch" }));
  games.push(withReport(game(dayOf(1760), "mummy", { kind: "practice" })));
  games.push(withReport(game(dayOf(1760), "tree", { kind: "practice", variant: { length: 4, maxGuesses: 6 } })));
  const lab = await Lab.open(lifeline, "record");
  await importFile(lab, "long.json", writeRecordFile({ games: [...games, { day: "soon" }], unreadable: [] }));
  await lab.says(/Imported 63 games.*Game 64 could not be read/);
  await lab.says(/Wins in a row60.*You won 60 of 61 games.*had ruled out 4\d times.*1 entry could not be read/s);
  await lab.press("The rows, costliest first");
  expect(await lab.all(".record-cases > li")).toHaveLength(5);
  await lab.press(/^Show only losses/);
  await lab.press(/^Lost/);
  await lab.says("_ATCH");
  await lab.type("What was the answer?", "watch");
  await lab.says(/Lost to WATCH.*How Lifeline would have played/s);
  await lab.press("Another day…");
  expect(await lab.violationsInBothThemes()).toEqual([]);

  await lab.page.setViewport({ width: 360, height: 640 });
  expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await lab.press("Practice games");
  await expect.poll(() => listed(lab)).toEqual(["MUMMY in 1"]);
  await lab.press("4 letters");
  await lab.reload();
  await expect.poll(() => listed(lab)).toEqual(["TREE in 1"]);
  await lab.press("Keep a record of my games");
  await lab.says("The record is off");
  await erase(lab);
});

test("a spreadsheet's games come in with their answers, and one can be moved, deleted and brought back", async () => {
  const past = () => lifeline.inExtension(async () => (await chrome.storage.local.get("past")).past?.answers ?? []);
  const lab = await Lab.open(lifeline, "record");
  await importFile(lab, "games.csv", "date,guesses\n2024-03-12,slate stale\n2024-03-13,slat\n");
  await lab.says(/Imported 1 game.*Row 3 was left out: guess 1: "slat" has length 4/);
  await expect.poll(past).toEqual([{ word: "stale", date: "2024-03-12" }]);
  await lab.press(/^STALE in 2/);
  await lab.press("Another day…");
  await lab.press("Move it");
  await expect.poll(past).toEqual([{ word: "stale", date: "2024-03-11" }]);
  await lab.press("Delete");
  await expect.poll(past).toEqual([]);
  await lab.press("Undo");
  await lab.says("STALE in 2 Mar 11, 2024");
  await expect.poll(past).toEqual([{ word: "stale", date: "2024-03-11" }]);
});

test("the panel asks about a second game for a day, and the record opens at the kind that was played last", async () => {
  const lab = await Lab.open(lifeline, "record");
  await importFile(lab, "games.csv", `date,answer,guesses\n2024-01-01,watch,${LOST}\n`);
  await lab.says("Imported 1 game.");
  const played = ["raise", "tumpy", "cloud"];
  const archive = await lifeline.openGame({
    answer: "cloud",
    played,
    path: "/games/wordle/2024-01-01",
    viewport: LAPTOP,
  });
  const overlay = await openOverlay(archive);
  await overlay.shows(/Two games for Jan 1, 2024.*Imported.*From the game/s);
  expect([await overlay.violations(), await hidden(overlay, "Height")]).toEqual([[], 0]);
  await screenshot(archive.page, "record-dispute");
  await overlay.press(/^Keep both/);
  await overlay.shows("See your record");
  await lab.page.bringToFront();
  await lab.reload();
  await expect.poll(() => listed(lab)).toEqual(["CLOUD in 3"]);
});

test("a game that is already finished on another site is shown only once the player says that it is theirs", async () => {
  const markup = gameMarkup("two faces", { answer: "cloud", played: ["raise", "cloud"] });
  const popup = await openPopup(lifeline, await visitOtherSite(await lifeline.openTab(), markup));
  await popup.shows("This page has a finished game");
  expect(await popup.has(".tile")).toBe(false);
  await screenshot(popup.page, "record-finished");
  await popup.press("It’s my game");
  await popup.shows(/Solved in 2.*See your record/s);
});
