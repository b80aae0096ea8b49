import { type IDBPDatabase, openDB } from "idb";
import { AREAS } from "./worker-messages.ts";

const DATABASE = "lifeline-app";
/** That of the database's layout: two stores of values by key. Each value has a format version of its own. */
const VERSION = 1;
/** On a lost connection Safari may leave a request unanswered. */
const PATIENCE_MS = 8000;

let connection: Promise<IDBPDatabase> | null = null;

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function tryOnce<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    connection ??= openDB(DATABASE, VERSION, {
      upgrade: (created) => AREAS.map((area) => created.createObjectStore(area)),
      blocking: disconnect,
    });
    const timer = setTimeout(() => reject(new Error("The database does not answer")), PATIENCE_MS);
    void connection
      .then(use)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  }).catch((error) => {
    disconnect();
    throw error;
  });
}

/** Does the work, and if that fails, once more on a new connection. It must do no harm when done twice. */
export function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  return tryOnce(use).catch(() => tryOnce(use));
}
