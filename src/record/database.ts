// The record's IndexedDB database, and one transaction on it.
import { type IDBPDatabase, type IDBPTransaction, wrap } from "idb";

const DATABASE = "lifeline-record";
/** That of the database's layout. Each entry has a format of its own. */
const LAYOUT = 2;
const STORES = ["games", "set-aside", "left-out"];

export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** It only adds to the first layout, and the browser does all of it or none. */
function upgrade({ result, transaction }: IDBOpenDBRequest): void {
  for (const name of STORES) if (!result.objectStoreNames.contains(name)) result.createObjectStore(name);
  const games = (transaction as IDBTransaction).objectStore("games");
  games.createIndex("day", "game.day");
  games.createIndex("board", "boards", { multiEntry: true });
}

async function attempt<T>(factory: IDBFactory, use: (transaction: Transaction) => Promise<T>): Promise<T> {
  const request = factory.open(DATABASE, LAYOUT);
  request.onupgradeneeded = (): void => upgrade(request);
  const database = (await wrap(request)) as IDBPDatabase;
  try {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const abort = (cause: unknown): never => {
      // A failed request has aborted the transaction already.
      if (!transaction.error) transaction.abort();
      throw cause;
    };
    return (await Promise.all([use(transaction).catch(abort), transaction.done]))[0];
  } finally {
    database.close();
  }
}

/**
 * Runs `use` in one transaction on a connection of its own, so that tabs and workers can share the record and may be
 * stopped at any moment. Safari drops connections while an app is in the background, so a failure gets a second try.
 */
export function transact<T>(factory: IDBFactory, use: (transaction: Transaction) => Promise<T>): Promise<T> {
  return attempt(factory, use).catch(() => attempt(factory, use));
}
