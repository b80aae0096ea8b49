import * as v from "valibot";
import { isWon } from "../game/board.ts";
import { RowSchema } from "../game/schemas.ts";
import { gameKey, type RecordedGame } from "../record/format.ts";
import type { GameRecord } from "../record/store.ts";
import type { PastAnswerStore } from "./past.ts";
import type { Store } from "./storage.ts";

/** What has been done about the end of one game, so that a reload does not bring back what the player has erased. */
const ReceiptSchema = v.object({
  gameId: v.string(),
  game: v.object({ kind: v.picklist(["puzzle", "practice", "other"]), day: v.string(), rows: v.array(RowSchema) }),
  mode: v.string(),
  /** Whether its answer was added to the past answers. */
  learnt: v.boolean(),
  /** How much of it the record has, and whether the entry was made for this board and not for a copy elsewhere. */
  recorded: v.picklist(["nothing", "rows", "report"]),
  ownsEntry: v.boolean(),
});

type Receipt = v.InferOutput<typeof ReceiptSchema>;

export interface RecorderServices {
  readonly record: GameRecord;
  readonly past: PastAnswerStore;
  readonly store: Store;
}

/** How a session's game stands, for the record. */
export interface GameOutcome {
  readonly gameId: string;
  /** Null while the game is not over. */
  readonly game: RecordedGame | null;
  /** A board entered by hand can be mended after its end. What was saved of it before is then taken back. */
  readonly byHand: boolean;
  readonly keepsRecord: boolean;
}

/** Records the finished games of one session: each goes into the record once, and a won puzzle's answer is learnt. */
export class GameRecorder {
  private receipt: Receipt | null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private lastAsked = "";

  constructor(
    private readonly key: string,
    private readonly services: RecorderServices,
    private readonly onSaved: () => void,
  ) {
    this.receipt = v.parse(v.fallback(v.nullable(ReceiptSchema), null), services.store.get(key));
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** Whether the game is in the record, but without its scores. */
  lacksReport(gameId: string): boolean {
    return this.receipt?.gameId === gameId && this.receipt.recorded === "rows";
  }

  /** Call it as often as convenient. A write that the browser refuses is tried again by the next worker. */
  note(outcome: GameOutcome): void {
    const { gameId, game, keepsRecord } = outcome;
    const asked = game ? [gameId, gameKey(game), game.mode, game.report !== null, keepsRecord].join() : gameId;
    if (asked === this.lastAsked) return;
    this.lastAsked = asked;
    if (!game && !this.busy && this.receipt?.gameId !== gameId) return;
    this.waiting++;
    this.queue = this.queue
      .then(() => this.save(outcome))
      .catch((error) => console.warn(error))
      .then(() => {
        this.waiting--;
        this.onSaved();
      });
  }

  private async save({ gameId, game, byHand, keepsRecord }: GameOutcome): Promise<void> {
    let receipt = this.receipt?.gameId === gameId ? this.receipt : null;
    const isSame = receipt && game && isSameGame(receipt, game, byHand);
    if (receipt && !isSame) {
      if (byHand) await this.takeBack(receipt);
      receipt = null;
    }
    if (!game) return;
    if (!receipt) {
      const { kind, day, rows, mode } = game;
      const answer = kind === "puzzle" && isWon(rows) ? rows.at(-1)?.guess : undefined;
      const learnt = answer !== undefined && this.services.past.learnWin(answer, day, byHand);
      receipt = { gameId, game: { kind, day, rows: [...rows] }, mode, learnt, recorded: "nothing", ownsEntry: false };
      this.remember(receipt);
    }
    const learnsMode = receipt.mode === "unknown" && game.mode !== "unknown";
    const hasNews = receipt.recorded === "nothing" || learnsMode || (receipt.recorded === "rows" && game.report);
    if (!keepsRecord || !hasNews) return;
    const { record } = this.services;
    const isAbsent = (await record.find(receipt.game)) === null;
    if (isAbsent && receipt.recorded !== "nothing") {
      // The player has erased it, so nothing more is owed.
      this.remember({ ...receipt, mode: game.mode, recorded: "report" });
      return;
    }
    const ownsEntry = receipt.ownsEntry || isAbsent;
    const { report } = await record.save({ ...game, ...receipt.game });
    const isGraded = learnsMode ? game.report !== null : report !== null;
    this.remember({ ...receipt, mode: game.mode, recorded: isGraded ? "report" : "rows", ownsEntry });
  }

  private async takeBack({ game, learnt, ownsEntry }: Receipt): Promise<void> {
    if (learnt) this.services.past.unlearn(game.day);
    if (ownsEntry) await this.services.record.remove(game);
    this.remember(null);
  }

  private remember(receipt: Receipt | null): void {
    this.receipt = receipt;
    void this.services.store.set(this.key, receipt ?? undefined);
  }
}

/** A game without a day of its own goes under the day of its end, and stays the same game past midnight. */
function isSameGame(receipt: Receipt, game: RecordedGame, byHand: boolean): boolean {
  return (
    gameKey({ ...game, day: receipt.game.day }) === gameKey(receipt.game) && (!byHand || game.mode === receipt.mode)
  );
}
