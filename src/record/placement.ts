// Where a game goes in the record: a day has one puzzle, however it came in.
import type { RecordEntries, RecordEntry } from "./entries.ts";
import { hasSameRows, type RecordedGame } from "./format.ts";
import { mergeGames } from "./merge.ts";

/** The entry that is this game already. Two games that are no puzzles can have the same rows, but not the same end. */
export async function findSame(entries: RecordEntries, game: RecordedGame): Promise<RecordEntry | undefined> {
  const isSame = ({ game: other }: RecordEntry): boolean =>
    hasSameRows(game, other) && (game.kind === "puzzle" || !game.ended || !other.ended || game.ended === other.ended);
  return (await entries.on(game.day, game.kind)).find(isSame);
}

export function join(entries: RecordEntries, first: RecordEntry, other: RecordEntry): Promise<RecordEntry> {
  const boards = [...new Set([...first.boards, ...other.boards])];
  return entries.put({ ...first, game: mergeGames(first.game, other.game), boards });
}

/** The puzzles that count for the game's day. There is one at most, but for days on which format 1 kept several. */
export async function holdersOf(entries: RecordEntries, { day, kind, id }: RecordedGame): Promise<RecordEntry[]> {
  const puzzles = kind === "puzzle" ? await entries.on(day, kind) : [];
  return puzzles.filter(({ game }) => !game.disputed && game.id !== id);
}

export function withDispute(entry: RecordEntry, disputed: boolean): RecordEntry {
  return { ...entry, game: { ...entry.game, disputed } };
}

/** Stores an entry that is not in the record: as one with the same game, as disputed if its day is taken, or as it is. */
export async function place(entries: RecordEntries, entry: RecordEntry): Promise<RecordEntry> {
  const same = await findSame(entries, entry.game);
  if (same) return join(entries, same, entry);
  return entries.put(withDispute(entry, (await holdersOf(entries, entry.game)).length > 0));
}
