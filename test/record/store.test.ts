import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { wrap } from "idb";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { NO_HELP } from "../../src/coach/help.ts";
import { readRecordFile, writeRecordFile } from "../../src/record/file.ts";
import { openRecord } from "../../src/record/store.ts";
import { game, withReport } from "./games.ts";

const TODAY = game("2026-10-25", "crane moist knell");
const ARCHIVE = withReport(game("2022-02-02", "slate stale"), { line: "slate stale" });
const bytes = (text) => new TextEncoder().encode(text);
const read = (file) => readRecordFile(file, "2026-12-29");
const save = (record, ...games) => record.import({ games, unreadable: [] });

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
  await Promise.all(
    accounts.map((account) =>
      openRecord(factory).record({ board: "b", game: account, helpElsewhere: [], changed: {}, add: "always" }),
    ),
  );
  const help = { ...NO_HELP, hints: 2, guess: true };
  expect(await openRecord(factory).read()).toEqual({ games: [{ ...graded, help }], unreadable: [] });
});

test("games are in the order of their days and ends, and an import never takes a day from another game", async () => {
  const record = openRecord(new IDBFactory());
  const practice = [3, 2, 1].map((ended) => ({ ...TODAY, kind: "practice", id: `p${4 - ended}`, ended }));
  const rival = game(TODAY.day, "adieu knell", { ended: 9 });
  await save(record, TODAY, ...practice, ARCHIVE);
  expect((await save(record, rival, { ...TODAY, id: "elsewhere" }, ARCHIVE)).result).toEqual({ added: 1, disputed: 0 });
  const late = game(ARCHIVE.day, "adieu stale", { ended: 9 });
  expect((await save(record, late)).result).toEqual({ added: 1, disputed: 1 });
  expect((await record.read()).games).toEqual([
    ARCHIVE,
    { ...late, disputed: true },
    TODAY,
    ...practice.toReversed(),
    rival,
  ]);
});

test("two games that a file gives one id are both kept", async () => {
  const record = openRecord(new IDBFactory());
  await save(record, ARCHIVE, { ...TODAY, id: ARCHIVE.id });
  expect((await record.read()).games.map(({ day }) => day)).toEqual([ARCHIVE.day, TODAY.day]);
});

test("a review is stored only with the game that it was made for", async () => {
  const record = openRecord(new IDBFactory());
  const lost = game("2026-01-03", "crane match patch batch latch hatch", { answer: "watch" });
  await save(record, lost, TODAY);
  await record.edit({ type: "answer", id: lost.id, word: "watch" }, { type: "delete", id: TODAY.id });
  for (const each of [lost, TODAY]) await record.review(withReport(each));
  expect((await record.read()).games).toEqual([{ ...lost, answer: "watch" }]);
});

test("a connection that is lost in the middle of a write is made again", async () => {
  const record = openRecord(new IDBFactory());
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  });
  onTestFinished(() => spy.mockRestore());
  await save(record, TODAY);
  expect((await record.read()).games).toEqual([TODAY]);
});

test.each([
  ["text", "oops"],
  ["a game without rows", { format: 1, game: { ...TODAY, rows: [] } }],
  ["a later format", { format: 3, game: TODAY, more: true }],
])(
  "%s in a game's place hides no other game, and is kept through a save, an export and an import",
  async (_, entry) => {
    const factory = new IDBFactory();
    const record = openRecord(factory);
    await plant(factory, TODAY.id, entry);
    await save(record, ARCHIVE);
    const file = writeRecordFile(await record.read());
    await record.import(read(bytes(file)));
    expect(await record.read()).toEqual({ games: [ARCHIVE], unreadable: [entry] });
    await save(record, TODAY);
    expect(await record.read()).toEqual({ games: [ARCHIVE, TODAY], unreadable: [entry] });
    await record.erase();
    expect(await record.read()).toEqual({ games: [], unreadable: [] });
    await record.import(read(bytes(file)));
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
    if (key === TODAY.id) interrupt(this);
    return put.call(this, entry, key);
  });
  onTestFinished(() => spy.mockRestore());
  const both = { games: [ARCHIVE, TODAY], unreadable: [] };
  await expect(record.import(both)).rejects.toThrow();
  spy.mockRestore();
  expect((await record.read()).games).toEqual([]);
  expect([await record.import(both), await record.import(both)].map(({ result }) => result.added)).toEqual([2, 0]);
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
    expect(read(file)).toEqual({ ...contents, faults: [] });
  });

  test.each(["puzzle", "other"])("with a game of one unfinished row, of the kind %s, names it", (kind) => {
    const games = [game("2026-10-25", "crane", { answer: "knell", kind, variant: undefined })];
    expect(read(bytes(writeRecordFile({ games, unreadable: [] })))).toMatchObject({
      games: [],
      faults: ["Game 1 could not be read: it is not finished."],
    });
  });

  test.each([
    ["a loss in five rows", "crane match patch batch latch", "watch", 5],
    ["a win in row 8", "crane match patch batch latch hatch catch watch", "watch", 8],
  ])("without a variant gives %s the rows that it had", (_, guesses, answer, maxGuesses) => {
    const games = [game("2026-10-25", guesses, { answer, kind: "other", variant: undefined })];
    const [first] = read(bytes(writeRecordFile({ games, unreadable: [] }))).games;
    expect(first.variant).toEqual({ length: 5, maxGuesses });
  });

  test.each([
    ["", "not a record"],
    ["crane\nslate", "not a record"],
    ['{"games":[]}', "not a record"],
    [text.slice(0, 200), "cut short"],
    [text.replace('"format":2', '"format":3'), "format 3"],
    ['{"lifeline":"record","format":1}', "no list of games"],
  ])("that cannot be one is refused with the cause (%#)", (file, cause) => {
    expect(() => read(bytes(file))).toThrow(cause);
  });

  test.each([
    ['"day":"2026-10-25"', '"day":"2026-02-30"', "Game 2 could not be read: its day is missing or wrong."],
    ['"moist"', '"<b>hi"', "Game 2 could not be read: its rows.1.guess is missing or wrong."],
    [
      '"moist","colours":"bbbbb"',
      '"moist","colours":"ggbbb"',
      expect.stringMatching(/^Game 2 .*Rows 2 and 3 contradict/),
    ],
  ])("with %s changed to %s gives the other game, and keeps the damaged one", (from, to, fault) => {
    const damaged = text.replace(from, to);
    expect(read(bytes(damaged))).toEqual({
      games: [ARCHIVE],
      unreadable: [JSON.parse(damaged).games[1]],
      faults: [fault],
    });
  });
});
