import { expect, test } from "vitest";
import { Rig } from "./rig.ts";

const TODAY = "2026-03-10";
const FOUR = "trill:bgggg";
const learning = (...answers) => ({ type: "learn-past", answers });

async function chanceOf(word, page) {
  await page.act({ type: "allow", what: "words" });
  await page.show("words");
  return new Map(page.screen.words.words).get(word);
}

test("a past answer is less likely in the Times' puzzles after its day, and nowhere else", async () => {
  const rig = await Rig.start();
  const readings = [{ day: TODAY }, { puzzle: "2026-03-01", day: "2026-03-01" }, { puzzle: "other" }];
  const pages = [];
  for (const [index, more] of readings.entries()) pages.push(await rig.page(index + 1, FOUR, more));
  const chances = async () => {
    const found = [];
    for (const page of pages) found.push(await chanceOf("drill", page));
    return found;
  };
  const before = await chances();
  await pages[0].act(learning({ word: "drill", date: "2026-03-01" }));
  const [today, ...others] = await chances();
  expect(today).toBeLessThan(before[0] / 2);
  expect(others).toEqual(before.slice(1));
  expect(pages.map(({ view }) => view.past.count)).toEqual([1, 0, 1]);
});

test("they are stored with a version and without today's, outlast a restart, and can all be removed", async () => {
  const rig = await Rig.start();
  const page = await rig.page(1, FOUR, { day: TODAY });
  const yesterday = { word: "quirk", date: "2026-03-09" };
  const action = learning(yesterday, { word: "frill", date: TODAY }, { word: "frill", date: null });
  await page.act(action, action);
  expect(rig.local.items.past).toEqual({ version: 1, answers: [yesterday] });
  await rig.restart();
  await page.read(FOUR, { day: TODAY });
  expect(page.view.past).toEqual({ count: 1, latest: "2026-03-09" });
  expect(JSON.stringify(page.views)).not.toMatch(/quirk|frill/);
  await page.act({ type: "forget-past" });
  expect([page.view.past.count, rig.local.items.past]).toEqual([0, undefined]);
});

test("entries and fields that this version cannot read are left out, and kept", async () => {
  const rig = await Rig.start();
  const unread = [{ word: "<b>", date: null }, { word: "drill", date: "2026-02-30" }, 7];
  const known = { word: "quirk", date: "2026-03-01" };
  rig.local.items.past = { version: 2, source: "x", answers: [...unread, known] };
  await rig.restart();
  const page = await rig.page(1, FOUR, { day: TODAY });
  expect(page.view.past.count).toBe(1);
  const added = { word: "frill", date: "2026-03-02" };
  await page.act(learning(added));
  expect(rig.local.items.past).toEqual({ version: 2, source: "x", answers: [...unread, known, added] });
});

test("a daily game that is won adds its answer for the days after, and only once", async () => {
  const rig = await Rig.start({ record: false });
  const won = `${FOUR} drill:ggggg`;
  const page = await rig.page(1, won, { day: TODAY });
  for (const puzzle of ["custom", "other", "practice-1", "welcome"]) await rig.page(2, "frill:ggggg", { puzzle });
  await rig.run();
  expect(rig.local.items.past.answers).toEqual([{ word: "drill", date: TODAY }]);
  expect([page.view.past.count, (await rig.page(3, "", { day: "2026-03-11" })).view.past.count]).toEqual([0, 1]);
  await page.act({ type: "forget-past" });
  await rig.restart();
  await page.read(won, { day: TODAY });
  await rig.run();
  expect(rig.local.items.past).toBe(undefined);
});
