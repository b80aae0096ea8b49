import { formatBoard } from "../game/notation.ts";
import type { Draft } from "../protocol/draft.ts";
import type { BoardReading } from "../protocol/page-reading.ts";
import type { GameOutline, RecordNote } from "../protocol/record-messages.ts";
import { fieldsOf } from "../protocol/settings.ts";
import type { FinishedBoard } from "../record/boards.ts";
import type { RecordEdit } from "../record/edits.ts";
import { hasSameRows, type RecordedGame } from "../record/format.ts";
import type { BoardStatus, Changed, GameRecord } from "../record/store.ts";
import type { Day } from "../words/days.ts";
import type { HelpLog } from "./help-log.ts";
import { isFinished, kindOf } from "./session/game-kind.ts";
import { boardIdOf, finishedGame, helpIdOf } from "./session/outcome.ts";
import type { State } from "./session/state.ts";
import type { Store } from "./storage.ts";
import type { TaughtAnswers } from "./taught-answers.ts";
import type { Facts } from "./view/facts.ts";

export interface RecorderServices {
  readonly record: GameRecord;
  readonly answers: TaughtAnswers;
  readonly helpLog: HelpLog;
  readonly store: Store;
  today(): Day;
}

/** Tells the record what one session's board shows, and keeps what the record says of it. */
export class GameRecorder {
  /** Null while the board on show is unfinished, or the record has not answered. */
  private status: BoardStatus | null = null;
  private board = "";
  private told: { text: string; game: RecordedGame | null } = { text: "", game: null };
  /** What the player has changed or asked for, until it is stored. */
  private changed: FinishedBoard["changed"] = {};
  private isClaimed = false;
  private cleared: RecordedGame | null = null;
  private hasFailed = false;
  private undone = 0;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly source: string,
    private readonly services: RecorderServices,
    /** Called when nothing more waits to be written. */
    private readonly onIdle: () => void,
  ) {}

  get busy(): boolean {
    return this.waiting > 0;
  }

  /** The record's game for the board, as of the last write. */
  gameOn(reading: BoardReading): RecordedGame | null {
    const game = this.status?.game;
    return game && boardIdOf(reading) === this.board && hasSameRows(game, reading) ? game : null;
  }

  /** Call it as often as convenient. A write that the browser refuses is tried again on request, or by the next worker. */
  follow(facts: Facts, state: State): void {
    const { reading, settings } = facts;
    const { record, helpLog, store, today } = this.services;
    const board = boardIdOf(reading);
    const isByHand = kindOf(reading) === "manual";
    const game = state.game.isPrivate || state.game.isHeld ? null : finishedGame(facts, state, today());
    const text = JSON.stringify([
      board,
      game && [formatBoard(game.rows), reading.day, game.mode, game.answer, !game.report],
    ]);
    if (text === this.told.text) return;
    const before = board === this.board ? this.told.game : null;
    if (board !== this.board) this.leaveBoard(isByHand && reading.rows.length === 0);
    if (!game) this.status = null;
    this.board = board;
    this.told = { text, game };
    if (isByHand && reading.rows.length > 0 && !isFinished(reading)) this.takeBack(board);
    if (!game) return;
    for (const name of ["day", "mode", "answer"] as const) {
      const isNews = before && before[name] !== game[name] && (name !== "day" || game.kind === "puzzle");
      if (isNews) this.changed = { ...this.changed, [name]: game[name] };
    }
    const { changed } = this;
    // The first release noted here each game that it had dealt with. One that is not in the record was erased, or off it.
    const isDealtWith = fieldsOf(store.get(`${this.source}/filed`)).gameId === state.game.id;
    const add = this.isClaimed ? "always" : settings.record && !isDealtWith ? "unless left out" : "never";
    const helpElsewhere = helpLog.beside(helpIdOf(reading) ?? "", game.day);
    this.write(async () => {
      const written = await record.record({ board, game, helpElsewhere, changed, add });
      if (this.told.game === game) [this.status, this.changed, this.isClaimed] = [written.result, {}, false];
      return written;
    });
  }

  /** A game entered by hand leaves the record when Undo takes it off the board, or a row waits for its colours again. */
  followDraft(reading: BoardReading, { undone }: Draft): void {
    if (undone !== this.undone) this.takeBack(`manual:${undone}`);
    this.undone = undone;
    if (reading.flipping && this.told.text !== reading.puzzle) {
      this.takeBack(reading.puzzle);
      this.leaveBoard(false);
      this.told = { text: reading.puzzle, game: null };
    }
  }

  /** Resolves once the edit is stored, or has failed to be. */
  edit(edit: RecordEdit): Promise<void> {
    this.write(() => this.services.record.edit(edit));
    return this.queue;
  }

  /** Has the next `follow` ask the record again, and with `isClaimed` add the game even if it was left out. */
  refresh(isClaimed = false): void {
    if (this.told.game) this.told = { ...this.told, text: "" };
    this.isClaimed ||= isClaimed;
    this.cleared = null;
  }

  note(keepsRecord: boolean): RecordNote | null {
    const { status, cleared } = this;
    if (!keepsRecord) return null;
    if (this.hasFailed && this.told.game) return { kind: "failed" };
    if (status?.dispute)
      return { kind: "dispute", games: [outlineOf(status.dispute[0]), outlineOf(status.dispute[1])] };
    if (status) return status.game ? { kind: "kept", game: outlineOf(status.game) } : { kind: "left-out" };
    return cleared && { kind: "cleared", game: outlineOf(cleared) };
  }

  private takeBack(board: string): void {
    if (board === this.board) this.status = null;
    this.write(() => this.services.record.takeBack(board));
  }

  private leaveBoard(isCleared: boolean): void {
    const game = this.status?.game;
    this.cleared = isCleared && game?.origin === "hand" && !game.disputed ? game : null;
    [this.status, this.changed, this.isClaimed] = [null, {}, false];
  }

  private write(change: () => Promise<Changed<unknown>>): void {
    this.waiting++;
    this.queue = this.queue.then(async () => {
      try {
        const { answers } = await change();
        this.hasFailed = false;
        this.services.answers.apply(answers);
      } catch (error) {
        [this.hasFailed, this.status] = [true, null];
        console.warn(error);
      }
      if (--this.waiting === 0) this.onIdle();
    });
  }
}

function outlineOf({ id, day, origin, rows }: RecordedGame): GameOutline {
  return { id, day, origin, rows };
}
