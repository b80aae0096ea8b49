import { type FinishedBoard, recordBoard, type Tables, takeBackBoard } from "./boards.ts";
import { eraseAll, type ImportCounts, importAll, type RecordContents, readAll } from "./contents.ts";
import { transact } from "./database.ts";
import { editGame, type RecordEdit } from "./edits.ts";
import { RecordEntries } from "./entries.ts";
import type { RecordedGame } from "./format.ts";
import type { AnswerChanges } from "./game-answers.ts";
import { LeftOut } from "./left-out.ts";
import { withReviewOf } from "./merge.ts";

/** Two games for one day: the one that counts for now, and the disputed one. */
export type Dispute = readonly [RecordedGame, RecordedGame];

/** What the record holds for a board. */
export interface BoardStatus {
  /** Null if the board was left out. */
  readonly game: RecordedGame | null;
  readonly dispute: Dispute | null;
}

/** The result of a change, and what follows from it for the past answers. */
export interface Changed<T = void> {
  readonly result: T;
  readonly answers: AnswerChanges;
}

/** The player's finished games. A method rejects if the browser refuses the storage, and then changes nothing. */
export interface GameRecord {
  read(): Promise<RecordContents>;
  record(finished: FinishedBoard): Promise<Changed<BoardStatus>>;
  takeBack(board: string): Promise<Changed>;
  edit(...edits: RecordEdit[]): Promise<Changed>;
  /** Stores the game's review, unless the game has been changed or deleted since. Resolves to the stored game. */
  review(reviewed: RecordedGame): Promise<Changed<RecordedGame | null>>;
  import(contents: RecordContents): Promise<Changed<ImportCounts>>;
  erase(): Promise<Changed>;
}

/** The first dispute among these games that `about` is a party to, or without `about` the first of all. */
export function disputeIn(games: readonly RecordedGame[], about?: RecordedGame): Dispute | null {
  const disputed = about?.disputed ? about : games.find((game) => game.disputed);
  const holder = games.find((game) => game.kind === "puzzle" && game.day === disputed?.day && !game.disputed);
  return holder && disputed ? [holder, disputed] : null;
}

/** Nothing is opened or read before a method is called, and each call is one transaction. */
export function openRecord(factory: IDBFactory): GameRecord {
  function change<T>(make: (tables: Tables) => Promise<T>): Promise<Changed<T>> {
    return transact(factory, async (transaction) => {
      const tables = { entries: new RecordEntries(transaction), leftOut: new LeftOut(transaction) };
      const result = await make(tables);
      const [kept, left] = [await tables.entries.finish(), tables.leftOut.changes];
      const answers = { taught: [...kept.taught, ...left.taught], withdrawn: [...kept.withdrawn, ...left.withdrawn] };
      return { result, answers };
    });
  }

  return {
    read: () => transact(factory, readAll),
    record: (finished) =>
      change(async (tables) => {
        const { entries } = tables;
        await recordBoard(tables, finished);
        await entries.finish();
        const game = (await entries.ofBoard(finished.board))?.game ?? null;
        const puzzles = game?.kind === "puzzle" ? await entries.on(game.day, "puzzle") : [];
        return {
          game,
          dispute:
            game &&
            disputeIn(
              puzzles.map((entry) => entry.game),
              game,
            ),
        };
      }),
    takeBack: (board) => change((tables) => takeBackBoard(tables, board)),
    edit: (...edits) =>
      change(async (tables) => {
        for (const edit of edits) await editGame(tables, edit);
      }),
    review: (reviewed) =>
      change(async ({ entries }) => {
        const entry = await entries.get(reviewed.id);
        return entry && (await entries.put({ ...entry, game: withReviewOf(entry.game, reviewed) })).game;
      }),
    import: (contents) => change(({ entries }) => importAll(entries, contents)),
    erase: () => change(eraseAll),
  };
}
