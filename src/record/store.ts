import { type IDBPDatabase, wrap } from "idb";
import * as v from "valibot";
import { gameKey, mergeGames, RECORD_FORMAT, type RecordedGame, RecordedGameSchema } from "./format.ts";

const DATABASE = "lifeline-record";
const GAMES = "games";
/** Entries that could not be read and whose place a game has taken, or that came in with an import. */
const SET_ASIDE = "set-aside";

const EntrySchema = v.object({ format: v.literal(RECORD_FORMAT), game: RecordedGameSchema });

export interface RecordContents {
  /** Oldest day first. */
  readonly games: readonly RecordedGame[];
  /** Entries that are damaged, or in a later format, as they were found. */
  readonly unreadable: readonly unknown[];
}

/** The player's finished games. A method rejects if the browser refuses the storage, and then changes nothing. */
export interface GameRecord {
  /** Adds the game, or merges it with the same game if that is there. Resolves to what is now stored. */
  save(game: RecordedGame): Promise<RecordedGame>;
  find(game: Pick<RecordedGame, "day" | "kind" | "rows">): Promise<RecordedGame | null>;
  remove(game: Pick<RecordedGame, "day" | "kind" | "rows">): Promise<void>;
  read(): Promise<RecordContents>;
  /** Saves all of it or none. Resolves to the number of games that were new. */
  saveAll(contents: RecordContents): Promise<number>;
  erase(): Promise<void>;
}

/** An entry as JSON. One that damage has made into something that JSON cannot hold is given as a string. */
export function textOf(entry: unknown): string {
  try {
    return JSON.stringify(entry ?? null);
  } catch {
    return JSON.stringify(String(entry));
  }
}

function gameIn(entry: unknown): RecordedGame | null {
  const parsed = v.safeParse(EntrySchema, entry);
  return parsed.success ? parsed.output.game : null;
}

/**
 * The record in IndexedDB, one entry a game. Nothing is opened or read before a method is called, and each change is
 * one transaction, so tabs and workers can share it and may be stopped at any moment.
 */
export function openRecord(factory: IDBFactory): GameRecord {
  async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const request = factory.open(DATABASE);
    request.onupgradeneeded = (): void => {
      for (const name of [GAMES, SET_ASIDE]) request.result.createObjectStore(name);
    };
    const database = (await wrap(request)) as IDBPDatabase;
    try {
      return await use(database);
    } finally {
      database.close();
    }
  }

  async function write({ games, unreadable }: RecordContents): Promise<{ stored: RecordedGame[]; added: number }> {
    const checked = games.map((game) => v.parse(RecordedGameSchema, game));
    return withDatabase(async (database) => {
      const transaction = database.transaction([GAMES, SET_ASIDE], "readwrite", { durability: "strict" });
      const entries = transaction.objectStore(GAMES);
      // Keyed by its own text, an entry is set aside only once.
      const setAside = (entry: unknown): Promise<unknown> =>
        transaction.objectStore(SET_ASIDE).put(entry, textOf(entry));
      const stored: RecordedGame[] = [];
      let added = 0;
      const change = async (): Promise<void> => {
        for (const game of checked) {
          const entry: unknown = await entries.get(gameKey(game));
          const known = gameIn(entry);
          if (!known && entry !== undefined) await setAside(entry);
          if (!known) added++;
          const merged = known ? mergeGames(known, game) : game;
          await entries.put({ format: RECORD_FORMAT, game: merged }, gameKey(game));
          stored.push(merged);
        }
        for (const entry of unreadable) await setAside(entry);
      };
      const abort = (cause: unknown): never => {
        // A failed request has aborted the transaction already.
        if (!transaction.error) transaction.abort();
        throw cause;
      };
      await Promise.all([change().catch(abort), transaction.done]);
      return { stored, added };
    });
  }

  return {
    save: async (game) => (await write({ games: [game], unreadable: [] })).stored[0] as RecordedGame,
    saveAll: async (contents) => (await write(contents)).added,
    find: (game) => withDatabase(async (database) => gameIn(await database.get(GAMES, gameKey(game)))),
    remove: (game) => withDatabase((database) => database.delete(GAMES, gameKey(game))),
    read: () =>
      withDatabase(async (database) => {
        const transaction = database.transaction([GAMES, SET_ASIDE]);
        const all = (name: string): Promise<unknown[]> => transaction.objectStore(name).getAll();
        const [entries, unreadable] = await Promise.all([all(GAMES), all(SET_ASIDE)]);
        const games: RecordedGame[] = [];
        for (const entry of entries) {
          const game = gameIn(entry);
          if (game) games.push(game);
          else unreadable.push(entry);
        }
        // An entry that was exported and imported again is in both stores.
        return { games, unreadable: [...new Map(unreadable.map((entry) => [textOf(entry), entry])).values()] };
      }),
    erase: () =>
      withDatabase(async (database) => {
        const transaction = database.transaction([GAMES, SET_ASIDE], "readwrite");
        const cleared = [GAMES, SET_ASIDE].map((name) => transaction.objectStore(name).clear());
        await Promise.all([...cleared, transaction.done]);
      }),
  };
}
