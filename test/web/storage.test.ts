import "fake-indexeddb/auto";
import { afterEach, expect, test, vi } from "vitest";
import { DatabaseArea } from "../../src/web/storage.ts";

afterEach(() => vi.restoreAllMocks());

function openArea(area = "passing", inherited = []) {
  const told = { entries: [], isFailing: false };
  const onUnstored = (entries, isFailing) => Object.assign(told, { entries, isFailing });
  return { storage: new DatabaseArea(area, inherited, { onWritten() {}, onUnstored }), told };
}

const lost = () => {
  throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
};
const transactions = () => vi.spyOn(IDBDatabase.prototype, "transaction");

test("a write that meets a lost connection is made on a new one", async () => {
  const { storage, told } = openArea();
  await storage.get();
  transactions().mockImplementationOnce(lost);
  await storage.set({ draft: 1 });
  expect([(await openArea().storage.get()).draft, told.isFailing]).toEqual([1, false]);
});

test("what the database refuses is reported, and the next worker has it and stores it", async () => {
  const { storage, told } = openArea();
  await storage.set({ draft: 1, old: true, "own:practice": "hint" });
  transactions().mockImplementation(lost);
  await expect(storage.set({ draft: 2 })).rejects.toThrow("lost");
  await expect(storage.remove(["old"])).rejects.toThrow("failed");
  expect(told.isFailing).toBe(true);
  const inherited = JSON.parse(JSON.stringify(told.entries));
  expect(await openArea("passing", inherited).storage.get()).toEqual({ draft: 2, "own:practice": "hint" });

  vi.restoreAllMocks();
  const next = openArea("passing", inherited);
  await next.storage.get();
  expect(next.told).toEqual({ entries: [["own:practice", "hint"]], isFailing: false });
  expect(await openArea().storage.get()).toEqual({ draft: 2 });
});

test("settings that could not be read are not written over", async () => {
  await openArea("lasting").storage.set({ past: "years of answers" });
  transactions().mockImplementation(lost);
  const { storage, told } = openArea("lasting");
  expect([await storage.get(), told.isFailing]).toEqual([{}, true]);
  vi.restoreAllMocks();
  await expect(storage.set({ past: "one answer" })).rejects.toThrow("could not be read");
  expect(await openArea("lasting").storage.get()).toEqual({ past: "years of answers" });
});
