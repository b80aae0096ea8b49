import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { wrap } from "idb";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { NO_HELP } from "../../src/coach/help.ts";
import { readRecordFile, writeRecordFile } from "../../src/record/file.ts";
import { gameKey } from "../../src/record/format.ts";
import { openRecord } from "../../src/record/store.ts";
import { game, withReport } from "./games.ts";

const TODAY = game("2026-10-25", "crane moist knell");
const ARCHIVE = withReport(game("2022-02-02", "slate stale"), { line: "slate stale" });
const bytes = (text) => new TextEncoder().encode(text);

async function plant(factory, key, entry) {
  await openRecord(factory).read();
  const database = await wrap(factory.open("lifeline-record"));
  await database.put("games", entry, key);
  database.close();
}

test("a game that several tabs save at once is kept once, with all that any of them knew", async () => {
  const factory = new IDBFactory();
  const graded = withReport(TODAY);
  const accounts = [
    { ...TODAY, mode: "unknown", help: { ...NO_HELP, hints: 2 } },
    { ...graded, help: { ...NO_HELP, guess: true } },
    withReport(TODAY, { skill: 1 }),
    TODAY,
  ];
  await Promise.all(accounts.map((account) => openRecord(factory).save(account)));
  const help = { ...NO_HELP, hints: 2, guess: true };
  expect(await openRecord(factory).read()).toEqual({ games: [{ ...graded, help }], unreadable: [] });
});

test("games are in the order of their own days, and practice and other rows are other games", async () => {
  const record = openRecord(new IDBFactory());
  const others = [{ ...TODAY, kind: "practice" }, game(TODAY.day, "adieu knell"), TODAY];
  for (const each of [TODAY, ...others, ARCHIVE]) await record.save(each);
  expect((await record.read()).games).toEqual([ARCHIVE, ...others]);
  await record.remove(TODAY);
  expect([await record.find(TODAY), await record.find(ARCHIVE)]).toEqual([null, ARCHIVE]);
});

test.each([
  ["text", "oops"],
  ["a game without rows", { format: 1, game: { ...TODAY, rows: [] } }],
  ["a later format", { format: 2, game: TODAY, more: true }],
])(
  "%s in a game's place hides no other game, and is kept through a save, an export and an import",
  async (_, entry) => {
    const factory = new IDBFactory();
    const record = openRecord(factory);
    await plant(factory, gameKey(TODAY), entry);
    await record.save(ARCHIVE);
    const file = writeRecordFile(await record.read());
    await record.saveAll(readRecordFile(bytes(file)));
    expect(await record.read()).toEqual({ games: [ARCHIVE], unreadable: [entry] });
    await record.save(TODAY);
    expect(await record.read()).toEqual({ games: [ARCHIVE, TODAY], unreadable: [entry] });
    await record.erase();
    expect(await record.read()).toEqual({ games: [], unreadable: [] });
    await record.saveAll(readRecordFile(bytes(file)));
    expect(await record.read()).toEqual({ games: [ARCHIVE], unreadable: [entry] });
  },
);

test.each([
  ["is cut off", (store) => store.transaction.abort()],
  ["throws", () => JSON.parse("{")],
])("a write that %s halfway changes nothing, and can be made again", async (_, interrupt) => {
  const record = openRecord(new IDBFactory());
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (entry, key) {
    if (key === gameKey(TODAY)) interrupt(this);
    return put.call(this, entry, key);
  });
  onTestFinished(() => spy.mockRestore());
  const both = { games: [ARCHIVE, TODAY], unreadable: [] };
  await expect(record.saveAll(both)).rejects.toThrow();
  spy.mockRestore();
  expect((await record.read()).games).toEqual([]);
  expect([await record.saveAll(both), await record.saveAll(both)]).toEqual([2, 0]);
  expect(await record.read()).toEqual(both);
});

describe("a record's file", () => {
  const contents = { games: [ARCHIVE, TODAY], unreadable: [] };
  const text = writeRecordFile(contents);

  test.each([
    ["as exported", bytes(text)],
    [
      "indented, with a byte order mark and CRLF",
      bytes(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`),
    ],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("is read whole %s", (_, file) => {
    expect(readRecordFile(file)).toEqual({ ...contents, faults: [] });
  });

  test("of format 1 stays readable", () => {
    const help = '{"hints":0,"count":false,"words":false,"guess":false,"check":false}';
    const stored = `{"kind":"puzzle","day":"2026-10-25","rows":[{"guess":"crane","colours":"ggggg"}],"mode":"normal","help":${help},"report":null}`;
    const file = `{"lifeline":"record","format":1,"games":[${stored}],"unreadable":[]}`;
    expect(readRecordFile(bytes(file)).games).toEqual([game("2026-10-25", "crane")]);
  });

  test.each([
    ["a loss in five rows", "crane match patch batch latch", "watch", 5],
    ["a win in row 8", "crane match patch batch latch hatch catch watch", "watch", 8],
  ])("without a variant gives %s the rows that it had", (_, guesses, answer, maxGuesses) => {
    const games = [game("2026-10-25", guesses, { answer, kind: "other", variant: undefined })];
    const [read] = readRecordFile(bytes(writeRecordFile({ games, unreadable: [] }))).games;
    expect(read.variant).toEqual({ length: 5, maxGuesses });
  });

  test.each([
    ["", "not a record"],
    ["crane\nslate", "not a record"],
    ['{"games":[]}', "not a record"],
    [text.slice(0, 200), "cut short"],
    [text.replace('"format":1', '"format":2'), "format 2"],
    ['{"lifeline":"record","format":1}', "no list of games"],
  ])("that cannot be one is refused with the cause (%#)", (file, cause) => {
    expect(() => readRecordFile(bytes(file))).toThrow(cause);
  });

  test.each([
    ['"2026-10-25"', '"2026-02-30"', "Game 2 could not be read: its day is missing or wrong."],
    ['"moist"', '"<b>hi"', "Game 2 could not be read: its rows.1.guess is missing or wrong."],
    [
      '"moist","colours":"bbbbb"',
      '"moist","colours":"ggbbb"',
      expect.stringMatching(/^Game 2 .*Rows 2 and 3 contradict/),
    ],
  ])("with %s changed to %s gives the other game, and keeps the damaged one", (from, to, fault) => {
    const damaged = text.replace(from, to);
    expect(readRecordFile(bytes(damaged))).toEqual({
      games: [ARCHIVE],
      unreadable: [JSON.parse(damaged).games[1]],
      faults: [fault],
    });
  });
});
