import { type IDBPDatabase, openDB } from "idb";
import type { StorageArea } from "../hub/storage.ts";

const DATABASE = "lifeline-app";
/** That of the database's layout: two stores of values by key. Each value has a format version of its own. */
const VERSION = 1;
/** The names under which the local and the session area are stored. */
export const AREAS = ["lasting", "passing"] as const;

export type Area = (typeof AREAS)[number];

let connection: Promise<IDBPDatabase> | null = null;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = null;
  };
  connection ??= openDB(DATABASE, VERSION, {
    upgrade: (created) => AREAS.map((area) => created.createObjectStore(area)),
    blocking(_from, _to, event): void {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

/** These hold the state of one page, such as a practice game. No other tab needs it, and it ends with the page. */
const isOwn = (key: string): boolean => key.startsWith("own:");

/** One of the hub's storage areas, in IndexedDB, which all the app's tabs share. */
export function storageArea(area: Area, onWritten: () => void): StorageArea {
  const own = new Map<string, unknown>();

  /** An undefined value removes its key. */
  async function write(entries: readonly (readonly [string, unknown])[]): Promise<void> {
    for (const [key, value] of entries.filter(([key]) => isOwn(key))) {
      if (value === undefined) own.delete(key);
      else own.set(key, value);
    }
    const shared = entries.filter(([key]) => !isOwn(key));
    if (shared.length === 0) return;
    const { store, done } = (await database()).transaction(area, "readwrite");
    await Promise.all([
      ...shared.map(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key))),
      done,
    ]);
    onWritten();
  }

  return {
    async get(): Promise<Record<string, unknown>> {
      const { store } = (await database()).transaction(area);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return Object.fromEntries([...keys.map((key, index) => [key, values[index]]), ...own]);
    },
    set: (items) => write(Object.entries(items)),
    remove: (keys) => write(keys.map((key) => [key, undefined])),
  };
}
