import * as v from "valibot";
import { isWon } from "../game/board.ts";
import { RowSchema } from "../game/schemas.ts";
import { gameKey, type RecordedGame } from "../record/format.ts";
import type { GameRecord } from "../record/store.ts";
import type { PastAnswerStore } from "./past.ts";
import type { Store } from "./storage.ts";

/** What has been done about the end of one game, so that a reload does not bring back what the player has erased. */
const FiledSchema = v.object({
  gameId: v.string(),
  game: v.object({ kind: v.picklist(["puzzle", "practice", "other"]), day: v.string(), rows: v.array(RowSchema) }),
  mode: v.string(),
  /** Whether its answer was added to the past answers. */
  learnt: v.boolean(),
  /** How much of it the record has, and whether the entry was made for this board and not for a copy elsewhere. */
  recorded: v.picklist(["nothing", "rows", "report"]),
  ownsEntry: v.boolean(),
});

type Filed = v.InferOutput<typeof FiledSchema>;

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
  /** A board entered by hand can be mended after its end. What was filed of it before is then taken back. */
  readonly byHand: boolean;
  readonly keepsRecord: boolean;
}

/** Files the finished games of one session: each goes into the record once, and a won puzzle's answer is learnt. */
export class GameRecorder {
  private filed: Filed | null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private lastAsked = "";

  constructor(
    private readonly key: string,
    private readonly services: RecorderServices,
    private readonly onFiled: () => void,
  ) {
    this.filed = v.parse(v.fallback(v.nullable(FiledSchema), null), services.store.get(key));
  }

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** Whether the game is in the record, but without its scores. */
  lacksReport(gameId: string): boolean {
    return this.filed?.gameId === gameId && this.filed.recorded === "rows";
  }

  /** Call it as often as convenient. A write that the browser refuses is tried again by the next worker. */
  note(outcome: GameOutcome): void {
    const { gameId, game, keepsRecord } = outcome;
    const asked = game ? [gameId, gameKey(game), game.mode, game.report !== null, keepsRecord].join() : gameId;
    if (asked === this.lastAsked) return;
    this.lastAsked = asked;
    if (!game && !this.busy && this.filed?.gameId !== gameId) return;
    this.waiting++;
    this.queue = this.queue
      .then(() => this.file(outcome))
      .catch((error) => console.warn(error))
      .then(() => {
        this.waiting--;
        this.onFiled();
      });
  }

  private async file({ gameId, game, byHand, keepsRecord }: GameOutcome): Promise<void> {
    let filed = this.filed?.gameId === gameId ? this.filed : null;
    const isSame = filed && game && isSameGame(filed, game, byHand);
    if (filed && !isSame) {
      if (byHand) await this.takeBack(filed);
      filed = null;
    }
    if (!game) return;
    if (!filed) {
      const { kind, day, rows, mode } = game;
      const answer = kind === "puzzle" && isWon(rows) ? rows.at(-1)?.guess : undefined;
      const learnt = answer !== undefined && this.services.past.learnWin(answer, day, byHand);
      filed = { gameId, game: { kind, day, rows: [...rows] }, mode, learnt, recorded: "nothing", ownsEntry: false };
      this.remember(filed);
    }
    const learnsMode = filed.mode === "unknown" && game.mode !== "unknown";
    const hasNews = filed.recorded === "nothing" || learnsMode || (filed.recorded === "rows" && game.report);
    if (!keepsRecord || !hasNews) return;
    const { record } = this.services;
    const isAbsent = (await record.find(filed.game)) === null;
    if (isAbsent && filed.recorded !== "nothing") {
      // The player has erased it, so nothing more is owed.
      this.remember({ ...filed, mode: game.mode, recorded: "report" });
      return;
    }
    const ownsEntry = filed.ownsEntry || isAbsent;
    const { report } = await record.save({ ...game, ...filed.game });
    const isGraded = learnsMode ? game.report !== null : report !== null;
    this.remember({ ...filed, mode: game.mode, recorded: isGraded ? "report" : "rows", ownsEntry });
  }

  private async takeBack({ game, learnt, ownsEntry }: Filed): Promise<void> {
    if (learnt) this.services.past.unlearn(game.day);
    if (ownsEntry) await this.services.record.remove(game);
    this.remember(null);
  }

  private remember(filed: Filed | null): void {
    this.filed = filed;
    void this.services.store.set(this.key, filed ?? undefined);
  }
}

/** A game without a day of its own goes under the day of its end, and stays the same game past midnight. */
function isSameGame(filed: Filed, game: RecordedGame, byHand: boolean): boolean {
  return gameKey({ ...game, day: filed.game.day }) === gameKey(filed.game) && (!byHand || game.mode === filed.mode);
}
