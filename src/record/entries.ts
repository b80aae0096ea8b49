// The stored games, as one transaction sees them.
import * as v from "valibot";
import type { Day } from "../words/days.ts";
import type { Transaction } from "./database.ts";
import { compareGames, RECORD_FORMAT, type RecordedGame, RecordedGameSchema } from "./format.ts";
import { type AnswerChanges, changesBetween, type GameAnswer, gameAnswerOf } from "./game-answers.ts";

/** Stands among the boards of a game that was imported or is from format 1, so that no Undo takes that game away. */
export const NO_BOARD = "";

export interface RecordEntry {
  readonly game: RecordedGame;
  /** The ids of the boards that have shown this game. It leaves the record when the last is taken back. */
  readonly boards: readonly string[];
  /** The game whose day this one took. It returns if this one is taken back. */
  readonly replaced?: Omit<RecordEntry, "replaced"> | undefined;
}

const fields = { game: RecordedGameSchema, boards: v.optional(v.array(v.string()), [NO_BOARD]) };
const EntrySchema = v.object({
  format: v.picklist([1, RECORD_FORMAT]),
  ...fields,
  replaced: v.optional(v.object(fields)),
});

/** Null for a value that is damaged, or of a later format. */
export function readEntry(stored: unknown): RecordEntry | null {
  const parsed = v.safeParse(EntrySchema, stored);
  return parsed.success ? parsed.output : null;
}

/** A stored value as JSON. One that damage has made into something that JSON cannot hold is given as a string. */
export function jsonOf(stored: unknown): string {
  try {
    return JSON.stringify(stored ?? null);
  } catch {
    return JSON.stringify(String(stored));
  }
}

export class RecordEntries {
  /** For each day that has been written to, the answers that its games gave before. */
  private readonly answersBefore = new Map<Day, Promise<GameAnswer[]>>();

  constructor(readonly transaction: Transaction) {}

  async get(id: string): Promise<RecordEntry | null> {
    return readEntry(await this.games.get(id));
  }

  async ofBoard(board: string): Promise<RecordEntry | null> {
    return readEntry(await this.games.index("board").get(board));
  }

  /** Oldest first. */
  async on(day: Day, kind: RecordedGame["kind"]): Promise<RecordEntry[]> {
    const entries = (await this.games.index("day").getAll(day)).flatMap((stored) => readEntry(stored) ?? []);
    return entries.filter(({ game }) => game.kind === kind).sort((a, b) => compareGames(a.game, b.game));
  }

  /** Stores the entry in the present format. To change a game's day, delete it first. */
  async put(entry: RecordEntry): Promise<RecordEntry> {
    const { id, day } = entry.game;
    await this.watch(day);
    const stored: unknown = await this.games.get(id);
    if (stored !== undefined && !readEntry(stored)) await this.setAside(stored);
    await this.games.put(v.parse(EntrySchema, { ...entry, format: RECORD_FORMAT }), id);
    return entry;
  }

  async delete({ id, day }: RecordedGame): Promise<void> {
    await this.watch(day);
    await this.games.delete(id);
  }

  /** Keeps a value that cannot be read. Its key is its own text, so it is kept only once. */
  async setAside(stored: unknown): Promise<void> {
    await this.transaction.objectStore("set-aside").put(stored, jsonOf(stored));
  }

  /** Ends the changes: a disputed game whose rival has gone takes its day. Gives what they mean for the past answers. */
  async finish(): Promise<AnswerChanges> {
    const answersOn = async (day: Day): Promise<GameAnswer[]> => {
      const puzzles = await this.on(day, "puzzle");
      const [heir] = puzzles.every(({ game }) => game.disputed) ? puzzles : [];
      return answersOf(heir ? [await this.put({ ...heir, game: { ...heir.game, disputed: false } })] : puzzles);
    };
    const after = await Promise.all([...this.answersBefore.keys()].map(answersOn));
    return changesBetween((await Promise.all(this.answersBefore.values())).flat(), after.flat());
  }

  private get games(): ReturnType<typeof this.transaction.objectStore<"games">> {
    return this.transaction.objectStore("games");
  }

  private async watch(day: Day): Promise<void> {
    if (!this.answersBefore.has(day)) this.answersBefore.set(day, this.on(day, "puzzle").then(answersOf));
    await this.answersBefore.get(day);
  }
}

function answersOf(entries: readonly RecordEntry[]): GameAnswer[] {
  return entries.flatMap(({ game }) => gameAnswerOf(game) ?? []);
}
