import { expect, onTestFinished, test, vi } from "vitest";
import { REVIEW_VERSION } from "../../src/coach/review/schema.ts";
import { formatBoard } from "../../src/game/notation.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { readRecordFile, writeRecordFile } from "../../src/record/file.ts";
import { needsReview } from "../../src/record/format.ts";
import { boardOf, gamesIn, handPanel, pastOf } from "../hub/record-rig.ts";
import { Rig } from "../hub/rig.ts";
import { EXPORT, EXTENSION, plantDatabases, WEB_APP } from "./stored.ts";

const TODAY = "2026-12-29";
const storedGames = ({ databases }) => Object.values(databases["lifeline-record"].stores.games).map(({ game }) => game);

async function upgraded({ databases, local }) {
  const rig = new Rig();
  const app = databases["lifeline-app"]?.stores;
  rig.local.items = structuredClone(local ?? app.lasting);
  rig.session.items = structuredClone(app?.passing ?? {});
  Object.assign(rig, { today: TODAY, pace: 1000 });
  await plantDatabases(databases, rig.databases);
  await rig.restart();
  return rig;
}

test("the extension's record opens whole, with both games of one day, and its export adds nothing to it", async () => {
  const rig = await upgraded(EXTENSION);
  const contents = await rig.record.read();
  expect(contents).toMatchObject({
    games: storedGames(EXTENSION).map((game) => ({ ...game, variant: WORDLE, disputed: false })),
    unreadable: [],
  });
  expect(contents.games.map(needsReview)).toEqual([true, true, true, true, true]);
  const file = readRecordFile(Buffer.from(EXPORT), TODAY);
  expect(file).toEqual({ ...contents, faults: [] });
  expect((await rig.record.import(file)).result).toEqual({ added: 0, disputed: 0 });
  for (const text of [EXPORT, writeRecordFile(contents)]) {
    const { record } = new Rig();
    await record.import(readRecordFile(Buffer.from(text), TODAY));
    expect(await record.read()).toEqual(contents);
  }
});

test("the extension's settings, past answers and help log hold, and its games are not recorded twice", async () => {
  const rig = await upgraded(EXTENSION);
  const again = await rig.page(1, boardOf("crane moist light fight"), { day: TODAY });
  await rig.page(2, boardOf("raise cloud"), { puzzle: "2024-02-02", day: "2024-02-02" });
  await rig.page(3, boardOf("raise cloud"), { puzzle: "practice-0.5" });
  await rig.run();
  expect(again.view).toMatchObject({ settings: { strategy: "average" }, past: { count: 3 }, record: { kind: "kept" } });
  const games = await gamesIn(rig);
  expect([games.length, games[1].day, games[1].help.hints]).toEqual([6, "2024-02-02", 1]);
  await (await handPanel(rig)).editRecord({ type: "delete", id: again.view.record.game.id });
  expect(pastOf(rig)).toEqual(["2023-03-04 guard", "2023-03-05 vivid", "2024-02-02 cloud", `${TODAY} tight`]);
});

test.for([false, true])("the web app's board is the game that it recorded, erased or not (%s)", async (isErased) => {
  const stored = structuredClone(WEB_APP);
  if (isErased) stored.databases["lifeline-record"].stores.games = {};
  const rig = await upgraded(stored);
  const hand = await handPanel(rig);
  await rig.run();
  expect(hand.view).toMatchObject({ screen: { kind: "over", mode: "normal" }, past: { count: 3 } });
  expect(formatBoard(hand.screen.rows)).toBe(boardOf("crane moist light fight"));
  expect(await gamesIn(rig)).toMatchObject(storedGames(stored));
});

test("a migration that is stopped half way loses nothing, and goes on", async () => {
  const rig = await upgraded(EXTENSION);
  const { createIndex } = IDBObjectStore.prototype;
  const stop = vi.spyOn(IDBObjectStore.prototype, "createIndex").mockImplementation(function (name, ...rest) {
    const index = createIndex.call(this, name, ...rest);
    if (name === "board") this.transaction.abort();
    return index;
  });
  onTestFinished(() => stop.mockRestore());
  await expect(rig.record.read()).rejects.toThrow();
  stop.mockRestore();
  for (const game of await gamesIn(rig)) {
    expect(await gamesIn(rig)).toMatchObject(storedGames(EXTENSION));
    await rig.record.review({ ...game, reviewVersion: REVIEW_VERSION });
  }
  expect((await gamesIn(rig)).map(needsReview)).toEqual([false, false, false, false, false]);
});
