// The record as a whole: reading, importing and erasing it.
import { formatBoard } from "../game/notation.ts";
import type { Day } from "../words/days.ts";
import type { Tables } from "./boards.ts";
import type { Transaction } from "./database.ts";
import { jsonOf, NO_BOARD, type RecordEntries, readEntry } from "./entries.ts";
import { compareGames, type RecordedGame } from "./format.ts";
import { findSame, holdersOf, join, withDispute } from "./placement.ts";

export interface RecordContents {
  /** Oldest first. */
  readonly games: readonly RecordedGame[];
  /** Entries that are damaged, or in a later format, as they were found. */
  readonly unreadable: readonly unknown[];
}

export interface ImportCounts {
  /** The games that were new, and of those the ones whose day was taken. */
  readonly added: number;
  readonly disputed: number;
}

export async function readAll(transaction: Transaction): Promise<RecordContents> {
  const all = (name: string): Promise<unknown[]> => transaction.objectStore(name).getAll();
  const [stored, unreadable] = await Promise.all([all("games"), all("set-aside")]);
  const games: RecordedGame[] = [];
  for (const each of stored) {
    const entry = readEntry(each);
    if (entry) games.push(entry.game);
    else unreadable.push(each);
  }
  // An entry that was exported and imported again is in both stores.
  const distinct = new Map(unreadable.map((each) => [jsonOf(each), each]));
  return { games: games.sort(compareGames), unreadable: [...distinct.values()] };
}

/** Games that shared a day undisputed where they were exported do so here too. */
export async function importAll(entries: RecordEntries, { games, unreadable }: RecordContents): Promise<ImportCounts> {
  const keyOf = ({ day, rows }: RecordedGame): string => `${day} ${formatBoard(rows)}`;
  const exported = new Set(games.filter(({ origin, disputed }) => origin !== "file" && !disputed).map(keyOf));
  const counts = { added: 0, disputed: 0 };
  const add = async (game: RecordedGame): Promise<void> => {
    const entry = { game, boards: [NO_BOARD] };
    const same = (await entries.get(game.id)) ?? (await findSame(entries, game));
    if (same) return void (await join(entries, same, entry));
    const holders = await holdersOf(entries, game);
    const disputed = holders.some((holder) => game.disputed || !exported.has(keyOf(holder.game)));
    await entries.put(withDispute(entry, disputed));
    counts.added++;
    counts.disputed += Number(disputed);
  };
  // The games of one day go in turn, and the days side by side, since each request is a round trip to the browser.
  const days = new Map<Day, Promise<void>>();
  const ids = new Set<string>();
  for (const game of games.toSorted((a, b) => Number(a.disputed) - Number(b.disputed))) {
    const id = ids.has(game.id) ? crypto.randomUUID() : game.id;
    ids.add(id);
    days.set(
      game.day,
      Promise.resolve(days.get(game.day)).then(() => add({ ...game, id })),
    );
  }
  await Promise.all(days.values());
  for (const each of unreadable) await entries.setAside(each);
  return counts;
}

export async function eraseAll({ entries, leftOut }: Tables): Promise<void> {
  const { transaction } = entries;
  const all = (await transaction.objectStore("games").getAll()).flatMap((each) => readEntry(each) ?? []);
  await Promise.all(all.flatMap((entry) => [entries.delete(entry.game), leftOut.add(entry, "deleted")]));
  await leftOut.dropAnswers();
  for (const name of ["games", "set-aside"]) await transaction.objectStore(name).clear();
}
