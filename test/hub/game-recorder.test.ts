import { expect, onTestFinished, test, vi } from "vitest";
import { NO_HELP } from "../../src/coach/help.ts";
import { gamesIn, startSmall as start } from "./record-rig.ts";

const DAILY = { day: "2026-03-10" };
const ROWS = ["raise:bbbbb", "tumpy:bybbb", "cloud:ggggg"];
const after = (count) => ROWS.slice(0, count).join(" ");
const WON = after(3);

test("a finished game is recorded once, with its scores, whatever the tabs, reloads and restarts", async () => {
  const rig = await start();
  const page = await rig.page(1, WON, DAILY);
  await rig.page(2, WON, DAILY);
  await rig.run();
  await rig.restart();
  await page.read("", { ...DAILY, flipping: true });
  await page.read(WON, DAILY);
  expect(rig.searching).toBe(false);
  await rig.page(3, WON, DAILY);
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([
    { kind: "puzzle", ...DAILY, mode: "normal", help: NO_HELP, report: { skill: expect.any(Number) } },
  ]);
  expect(page.screen.review).toBe(null);
});

test("the help of every row counts, also from a tab that was closed with the browser", async () => {
  const rig = await start();
  const morning = await rig.page(1, after(1), DAILY);
  await morning.act({ type: "hints", count: 2 });
  await rig.run();
  await morning.act({ type: "reveal", what: "hints", shown: false });
  await morning.show("hints", "count");
  morning.link.close();
  rig.session.items = {};
  await rig.restart();
  const evening = await rig.page(2, after(2), DAILY);
  await evening.act({ type: "hints", count: 1 });
  await rig.run();
  await evening.read(WON, DAILY);
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([{ help: { ...NO_HELP, hints: 3, count: true } }]);
});

test("each kind of game goes under its own day, and a board that is only shown nowhere", async () => {
  const rig = await start();
  const readings = [{ puzzle: "2024-05-01", day: "2024-05-01" }, { puzzle: "custom" }, { puzzle: "practice-1" }];
  for (const [tab, more] of [...readings, { puzzle: "welcome" }, { puzzle: "record", day: "2020-01-01" }].entries())
    await rig.page(tab, WON, more);
  await rig.run();
  expect((await gamesIn(rig)).map(({ day, kind }) => `${day} ${kind}`).sort()).toEqual([
    "2024-05-01 puzzle",
    "2026-03-10 other",
    "2026-03-10 practice",
  ]);
});

test("a game of another size is recorded with its size", async () => {
  const rig = await start();
  const variant = { length: 5, maxGuesses: 2 };
  await rig.page(1, after(2), { puzzle: "custom", variant });
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([{ kind: "other", variant }]);
});

test("a game finished with the record off stays out until it is asked for, and an erased one does not come back", async () => {
  const rig = await start({ record: false });
  const page = await rig.page(1, after(2), DAILY);
  await page.show("count");
  await page.read(WON, DAILY);
  await rig.run();
  expect([await gamesIn(rig), rig.local.items.help]).toEqual([[], undefined]);
  await page.act({ type: "settings", change: { record: true } });
  await rig.page(2, WON, DAILY);
  await rig.run();
  expect([await gamesIn(rig), page.view.record]).toEqual([[], { kind: "left-out" }]);
  await page.act({ type: "claim" });
  await rig.run();
  expect(await gamesIn(rig)).toHaveLength(1);
  await rig.record.erase();
  await rig.restart();
  await page.read(WON, DAILY);
  await rig.page(3, WON, DAILY);
  await page.show("review");
  await rig.run();
  expect(await gamesIn(rig)).toEqual([]);
});

test("a game whose scores take too long is recorded without, and gets them when its review is opened", async () => {
  const rig = await start();
  rig.pace = 1000;
  const pages = [await rig.page(1, WON, DAILY), await rig.page(2, "blunt:ggggg", { day: "2026-03-11" })];
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([{ report: null }, { report: null }]);
  await rig.record.edit({ type: "delete", id: (await gamesIn(rig))[1].id });
  rig.pace = 0.1;
  for (const page of pages) await page.show("review");
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([{ ...DAILY, report: { skill: expect.any(Number) } }]);
});

test("a finished game that is mended by hand replaces its entry and its answer, but never a page's own", async () => {
  const rig = await start();
  const popup = await rig.popup(1);
  const kept = async () => [(await gamesIn(rig)).map(({ rows }) => rows.at(-1).guess), rig.local.items.past?.answers];
  for (const board of [`${after(2)} could:ggggg`, after(2), WON]) {
    await popup.enter(board, DAILY);
    await rig.run();
  }
  const expected = [["cloud"], [{ word: "cloud", date: DAILY.day }]];
  expect(await kept()).toEqual(expected);
  for (const board of [WON, after(2)]) {
    await popup.enter(board, { ...DAILY, began: 2 });
    await rig.run();
  }
  expect(await kept()).toEqual(expected);
});

test("a write that a stop of the worker cuts short is made by the next worker, unasked", async () => {
  const rig = await start();
  const stuck = vi.spyOn(rig.record, "record").mockReturnValue(new Promise(() => {}));
  await rig.page(1, WON, DAILY);
  await vi.waitFor(() => expect(stuck).toHaveBeenCalled());
  await rig.deliver();
  stuck.mockRestore();
  await rig.restart();
  await vi.waitFor(async () => {
    await rig.run();
    expect(await gamesIn(rig)).toMatchObject([{ report: { skill: expect.any(Number) } }]);
  }, 30_000);
});

test("a record that the browser refuses stops nothing else, is owned up to, and can be tried again", async () => {
  const warned = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warned.mockRestore());
  const rig = await start();
  const refusal = vi.spyOn(rig.record, "record").mockRejectedValue(new Error("Quota exceeded"));
  const page = await rig.page(1, WON, DAILY);
  await page.show("review");
  await rig.run();
  expect(page.view).toMatchObject({ busy: false, screen: { review: { report: { skill: expect.any(Number) } } } });
  expect(page.view.record).toEqual({ kind: "failed" });
  refusal.mockRestore();
  await page.act({ type: "claim" });
  await rig.run();
  expect([page.view.record.kind, (await gamesIn(rig)).length]).toEqual(["kept", 1]);
});
