// A finished board is read again at each reload. So the record notes the boards that must stay out of it: those of
// deleted games, and those finished while it was off. A note holds digests, and not the board.
import * as v from "valibot";
import { digest } from "../game/digest.ts";
import { formatBoard } from "../game/notation.ts";
import type { Transaction } from "./database.ts";
import { NO_BOARD, type RecordEntry } from "./entries.ts";
import type { RecordedGame } from "./format.ts";
import { type AnswerChanges, changesBetween, type GameAnswer, GameAnswerSchema } from "./game-answers.ts";

const NoteSchema = v.object({
  rows: v.string(),
  why: v.picklist(["deleted", "off"]),
  /** What a board entered by hand taught while the record was off, for Undo to take back. */
  answer: v.nullable(GameAnswerSchema),
});

type Note = v.InferOutput<typeof NoteSchema>;

/** The id of a finished board on a page. It is the same in every tab, and a game that is played again gets another. */
export function pageBoardId(puzzle: string, { rows }: Pick<RecordedGame, "rows">): string {
  return `${puzzle} ${formatBoard(rows)}`;
}

export class LeftOut {
  private readonly before: GameAnswer[] = [];
  private readonly after: GameAnswer[] = [];

  constructor(private readonly transaction: Transaction) {}

  /** Why the board must stay out, if it must. A deleted game that the player goes on to mend is wanted after all. */
  async reasonFor(board: string, game: RecordedGame): Promise<Note["why"] | "off, and mended" | null> {
    const note = await this.get(board);
    if (note?.rows === digestOf(game)) return note.why;
    return note?.why === "off" ? "off, and mended" : null;
  }

  /** Keeps out a game's boards, and for a puzzle also the game's own page, which may show it at any time. */
  async add({ game, boards }: RecordEntry, why: Note["why"], answer: GameAnswer | null = null): Promise<void> {
    const page = game.kind === "puzzle" ? [pageBoardId(game.day, game)] : [];
    for (const board of new Set([...boards, ...page])) {
      if (board === NO_BOARD) continue;
      const undoable = page.includes(board) ? null : answer;
      await this.remove(board);
      await this.store.put({ rows: digestOf(game), why, answer: undoable } satisfies Note, digest(board));
    }
    if (answer) this.after.push(answer);
  }

  async remove(board: string): Promise<void> {
    const note = await this.get(board);
    if (note?.answer) this.before.push(note.answer);
    if (note) await this.store.delete(digest(board));
  }

  /** Leaves nothing but digests. */
  async dropAnswers(): Promise<void> {
    for await (const cursor of this.store) {
      if (!v.is(NoteSchema, cursor.value) || !cursor.value.answer) continue;
      this.before.push(cursor.value.answer);
      await cursor.update({ ...cursor.value, answer: null });
    }
  }

  get changes(): AnswerChanges {
    return changesBetween(this.before, this.after);
  }

  private get store(): ReturnType<typeof this.transaction.objectStore<"left-out">> {
    return this.transaction.objectStore("left-out");
  }

  private async get(board: string): Promise<Note | null> {
    return v.parse(v.fallback(v.nullable(NoteSchema), null), await this.store.get(digest(board)));
  }
}

function digestOf({ rows }: RecordedGame): string {
  return digest(formatBoard(rows));
}
