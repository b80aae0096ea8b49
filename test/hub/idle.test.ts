import { expect, test } from "vitest";
import { colour } from "../../src/game/colours.ts";
import { LISTS } from "../../src/words/lists.ts";
import { gamesIn } from "./record-rig.ts";
import { Rig } from "./rig.ts";

/** On the whole dictionary in hard mode, this takes far longer than any test. */
const ENDLESS = "fuzzy:bbbbb";
const ALL_HARD = { list: "all", hardMode: "on" };

/** Runs until all searches rest, and gives the time that this took by the worker's clock. */
async function msUntilRest(rig) {
  const began = rig.clock;
  await rig.run(() => rig.clock - began > 10_000);
  return rig.clock - began;
}

async function slowRig(settings = ALL_HARD) {
  const rig = await Rig.start(settings);
  rig.pace = 20;
  return rig;
}

test.for(["minimax", "odds", "fewest-left:3"])("unasked, %s soon rests, and a new worker lets it", async (strategy) => {
  const rig = await slowRig({ ...ALL_HARD, strategy });
  const page = await rig.page(1, ENDLESS);
  await msUntilRest(rig);
  expect([rig.searching, page.view.busy]).toEqual([false, false]);
  await rig.restart();
  await page.read(ENDLESS, { typed: "a" });
  expect(rig.searching).toBe(false);
  await page.show("guess");
  expect([rig.searching, page.screen.guess.phase]).toEqual([true, "running"]);
});

test("a second tab on the same board has the first one's result at once", async () => {
  const rig = await Rig.start();
  await (await rig.page(1, "raise:bbbbb tumpy:bybbb")).show("guess");
  await rig.run();
  const second = await rig.page(2, "raise:bbbbb tumpy:bybbb");
  await second.show("guess");
  expect([second.screen.guess.phase, rig.searching]).toEqual(["done", false]);
});

test("a search rests when its popup is closed or its overlay put away, and goes on when that is back", async () => {
  const rig = await slowRig();
  const page = await rig.page(1, ENDLESS);
  await page.act({ type: "looking", on: false });
  const popup = await rig.popup(1);
  await popup.show("guess");
  expect(await msUntilRest(rig)).toBeGreaterThan(10_000);
  popup.link.close();
  await msUntilRest(rig);
  expect(rig.searching).toBe(false);
  await page.act({ type: "looking", on: true });
  expect(rig.searching).toBe(true);
});

test("the word for the hints is sought once the panel is open, and not before", async () => {
  const rig = await Rig.start({ list: "classic" });
  const page = await rig.page(1, "raise:bbbbb tumpy:bybbb");
  await page.act({ type: "looking", on: false });
  const isSaved = () => JSON.stringify(rig.session.items).includes("to-try");
  await rig.run();
  expect(isSaved()).toBe(false);
  await page.act({ type: "looking", on: true });
  await rig.run();
  expect(isSaved()).toBe(true);
});

test.for([
  ["raise:bbbyg stole:ggggg", true],
  ["raise:bbbbb cloud:ggggg", false],
])("%s is reviewed unasked: %s", async ([board, isReviewed]) => {
  const rig = await Rig.start({ list: "classic" });
  rig.pace = 0.1;
  const page = await rig.page(1, board, { day: "2026-03-10" });
  await rig.run();
  expect((await gamesIn(rig)).map(({ report }) => report !== null)).toEqual([isReviewed]);
  await page.show("review");
  await rig.run();
  expect(await gamesIn(rig)).toMatchObject([{ report: { skill: expect.any(Number) } }]);
});

test("runners-up are sought only while they are open and in sight", async () => {
  const rig = await Rig.start({ list: "classic" });
  const page = await rig.page(1, "raise:bbbbb");
  await page.show("guess");
  await rig.run();
  await page.act({ type: "unfold", id: "figures", shown: true });
  expect(rig.searching).toBe(true);
  await page.act({ type: "looking", on: false });
  await rig.run();
  expect(page.screen.guess.pick.figures).toMatchObject({ ranking: "running", runnersUp: [] });
});

test("slow look-ups in the lab do not hold up the game in play", async () => {
  const slices = [];
  for (const lookUps of [[], ["qqqqq", "xxxxx", "jjjjj"]]) {
    const rig = await Rig.start({ list: "classic" });
    for (const word of lookUps) rig.connect("lab", false).postMessage({ type: "rate", word, hard: false });
    await msUntilRest(rig);
    const page = await rig.page(1, "vivid:bbbbb moult:bbbbb");
    await page.show("guess");
    let count = 0;
    await rig.run(() => page.screen.guess.phase === "done" || ++count > 3000);
    slices.push(count);
  }
  expect(slices[1]).toBe(slices[0]);
});

test("stored results do not pile up over many workers, and the latest are the ones that stay", async () => {
  const rig = await Rig.start({ list: "classic" });
  const boards = LISTS.classic.answers
    .slice(0, 40)
    .map((answer) => ["raise", "count"].map((guess) => `${guess}:${colour(guess, answer)}`).join(" "));
  const stored = () => Object.keys(rig.session.items).filter((key) => key.startsWith("result/"));
  const latest = [];
  for (const [tab, board] of boards.entries()) {
    const before = stored();
    await rig.page(tab, board);
    await rig.run();
    latest.push(...stored().filter((key) => !before.includes(key)));
    rig.session.items = Object.fromEntries(Object.entries(rig.session.items).sort());
    await rig.restart();
  }
  expect(latest.length).toBeGreaterThan(30);
  // The 24 spare results, and the last board's guarantee and word to try.
  expect(stored().length).toBeLessThanOrEqual(24 + 2);
  expect(stored()).toEqual(expect.arrayContaining(latest.slice(-20)));
});
