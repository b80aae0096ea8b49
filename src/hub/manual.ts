import * as v from "valibot";
import { type Draft, DraftSchema, EMPTY_DRAFT, withGame } from "../protocol/draft.ts";
import type { PageReading } from "../protocol/page-reading.ts";
import type { Store } from "./storage.ts";

/** The id of the session for the board entered by hand. There is one such board, whichever tab shows it. */
export const MANUAL = "manual";

const StoredDraftSchema = v.pipe(
  v.object({ version: v.literal(1), draft: DraftSchema }),
  v.transform(({ draft }) => draft),
);

export class ManualEntry {
  draft: Draft;

  constructor(
    private readonly store: Store,
    private readonly onEdit: () => void,
  ) {
    this.draft = this.stored();
  }

  async reload(): Promise<void> {
    await this.store.load();
    this.adopt(this.stored());
  }

  /** Away from the game, a panel goes back to a board that was begun by hand unless it was told not to. */
  isOn(source: string, awayFromGame: boolean): boolean {
    const chosen = this.store.get(`${source}/manual`);
    return typeof chosen === "boolean" ? chosen : awayFromGame && this.draft.rows.length > 0;
  }

  turn(source: string, on: boolean): void {
    void this.store.set(`${source}/manual`, on);
  }

  edit(draft: Draft): void {
    if (this.adopt(draft)) void this.store.set("draft", { version: 1, draft });
  }

  /** Starts a game by hand from the rows of a page, so that the player can correct them. */
  copy(reading: PageReading | null): void {
    if (reading?.kind !== "board") return;
    const { variant, rows } = reading;
    const game = { variant, rows, hard: reading.hardMode, day: reading.day ?? null };
    this.edit(withGame(this.draft, game, Date.now()));
  }

  private stored(): Draft {
    return v.parse(v.fallback(StoredDraftSchema, EMPTY_DRAFT), this.store.get("draft"));
  }

  /** Takes the draft if it is newer than the present one. */
  private adopt(draft: Draft): boolean {
    if (draft.revision <= this.draft.revision) return false;
    this.draft = draft;
    this.onEdit();
    return true;
  }
}
