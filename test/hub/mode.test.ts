import { expect, test } from "vitest";
import { Rig } from "./rig.ts";

const ROW = "raise:ybbbb";
const TRAP = "crane:ybybb match:bgggg patch:bgggg watch:bgggg";
const chip = (hard) => ({ type: "mode", hard });
const always = (hardMode) => ({ type: "settings", change: { hardMode } });

async function byHand(settings = {}) {
  const rig = await Rig.start(settings);
  return { rig, popup: await rig.popup(1) };
}

test("of the chip and the setting, the later choice wins", async () => {
  const page = await (await Rig.start()).page(1, ROW);
  const modes = [];
  for (const action of [chip(true), always("off"), chip(true), always("auto"), always("off")]) {
    await page.act(action);
    modes.push(page.screen.mode);
  }
  expect(modes).toEqual(["hard", "normal", "hard", "normal", "normal"]);
});

test("a correction lasts for its game and over a restart, until the game itself shows otherwise", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, ROW, { hardMode: null });
  await page.act(chip(true));
  await rig.restart();
  await page.read(`${ROW} court:bbbyb`, { hardMode: null });
  expect(page.screen.mode).toBe("hard");
  await page.read(`${ROW} court:bbbyb nymph:bbbbb`, { hardMode: null });
  expect(page.screen.mode).toBe("normal");
});

test("the next day's puzzle in the same tab starts afresh, even after the same first row", async () => {
  const page = await (await Rig.start()).page(1, ROW, { day: "2026-03-09" });
  await page.act(chip(true));
  await page.show("count");
  await page.read(ROW, { day: "2026-03-10" });
  expect(page.screen).toMatchObject({ mode: "normal", count: null });
});

test("a correction in one tab leaves another on the same board alone", async () => {
  const rig = await Rig.start();
  const pages = [await rig.page(1, ROW), await rig.page(2, ROW)];
  await pages[0].act(chip(true));
  expect(pages.map(({ screen }) => screen.mode)).toEqual(["hard", "normal"]);
});

test.for([true, false])("a practice game with hard mode %s keeps it, whatever is chosen", async (hard) => {
  const rig = await Rig.start({ hardMode: hard ? "off" : "on" });
  const practice = rig.panel("own:practice-1", true);
  await practice.read(ROW, { puzzle: "practice-0.5", hardMode: hard });
  await practice.act(chip(!hard));
  expect(practice.screen.mode).toBe(hard ? "hard" : "normal");
});

test("by hand the mode is unknown until it is given, and is then remembered for later games", async () => {
  const { rig, popup } = await byHand();
  await popup.enter(TRAP);
  expect(popup.screen.mode).toBe("unknown");
  await popup.act(chip(false), { type: "allow", what: "guess" });
  await popup.show("guess");
  await rig.run();
  expect(popup.screen.guess.pick).toMatchObject({ worstCase: 2, candidate: false });

  rig.session.items = {};
  await rig.restart();
  const later = await rig.popup(2);
  await later.enter(ROW);
  expect(later.screen.mode).toBe("normal");
  expect((await rig.page(3, ROW, { hardMode: null })).screen.mode).toBe("unknown");
});

test("a pasted game starts afresh and goes by its own header, and Undo brings back the game before", async () => {
  const { popup } = await byHand({ alwaysCount: true });
  const first = { began: 1, hard: true };
  await popup.enter(ROW, first);
  await popup.act(chip(false), { type: "safest", on: true });
  const state = () => [popup.screen.mode, popup.screen.count.scope.list];
  await popup.enter("crane:bybbb", first);
  expect(state()).toEqual(["normal", "all"]);
  await popup.enter("stare:bbbyb", { began: 2, hard: true });
  expect(state()).toEqual(["hard", "likely"]);
  await popup.enter("crane:bybbb", first);
  expect(state()).toEqual(["normal", "all"]);
});

test("a board that was read from a page can be copied into hand entry, once", async () => {
  const rig = await Rig.start();
  await rig.page(1, ROW, { puzzle: "other", visual: true, hardMode: null });
  const popup = await rig.popup(1);
  await popup.act({ type: "correct" }, { type: "correct" });
  expect(popup.view.draft).toMatchObject({ rows: [{ guess: "raise", colours: "ybbbb" }], revision: 1 });
});
