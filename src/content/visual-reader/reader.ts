import { formatBoard } from "../../game/notation.ts";
import { interpret, type VisualBoard, type VisualReading } from "./interpret.ts";
import { motionIn } from "./motion.ts";
import { PageObserver } from "./observer.ts";
import { NO_KNOWN_STYLES } from "./rows.ts";
import { type PageGrid, takeSnapshot } from "./snapshot.ts";

/** Tiles that move for longer than this are turning, and not just popping as a letter is typed. */
const LONGEST_POP_MS = 400;

/** A row that may still be taking its colours is believed once it has not changed for this long. */
const SETTLED_MS = 800;

/** Reads a board from how the page is drawn, and again whenever the page changes. It adds what only time can tell. */
export class VisualReader {
  /** The latest reading, or null while it is stopped. */
  latest: VisualReading<PageGrid> | null = null;
  private readonly observer: PageObserver;
  private board: VisualBoard<PageGrid> | null = null;
  private grows = false;
  private movingSince: number | null = null;
  private unconfirmed = { rows: "", since: 0 };

  constructor(onChange: () => void) {
    this.observer = new PageObserver(() => {
      this.read();
      onChange();
    });
  }

  /** Reads the page now, and watches it from here on. */
  read(): VisualReading<PageGrid> {
    const snapshot = takeSnapshot();
    this.observer.watch(snapshot.roots);
    const reading = interpret(snapshot, this.board?.knownStyles ?? NO_KNOWN_STYLES);
    const board = reading.kind === "board" ? reading : this.board;
    const motion = board ? motionIn(snapshot.roots, board.grid.elements) : "still";
    if (motion === "moving") this.observer.soon();
    this.movingSince = motion === "still" ? null : (this.movingSince ?? performance.now());

    if (board && (motion === "paused" || (motion === "moving" && !this.isTyping(reading)))) {
      this.latest = { ...(this.board ?? board), stage: "turning", typed: "" };
    } else this.latest = reading.kind === "board" ? this.accept(reading) : reading;
    return this.latest;
  }

  stop(): void {
    this.observer.stop();
    this.latest = null;
  }

  /** Whether the tiles' movement is only that of typing. */
  private isTyping(reading: VisualReading<PageGrid>): boolean {
    if (reading.kind !== "board" || reading.stage !== "typed") return false;
    if (!this.board || formatBoard(reading.rows) !== formatBoard(this.board.rows)) return false;
    return reading.typed.length < reading.length || performance.now() - (this.movingSince ?? 0) < LONGEST_POP_MS;
  }

  private accept(reading: VisualBoard<PageGrid>): VisualBoard<PageGrid> {
    if (reading.stage === "unconfirmed" && !this.hasSettled(formatBoard(reading.rows))) {
      this.observer.soon();
      return { ...reading, rows: reading.rows.slice(0, -1), stage: "turning" };
    }
    const before = this.board;
    const sameSize = before?.grid.lines.length === reading.grid.lines.length;
    this.grows ||= before !== null && !sameSize && reading.rows.length > 0;
    // A full board that was seen with empty rows has no more to come.
    const maxGuesses = this.grows ? null : (reading.maxGuesses ?? (sameSize ? (before?.maxGuesses ?? null) : null));
    this.board = { ...reading, maxGuesses };
    return this.board;
  }

  private hasSettled(rows: string): boolean {
    if (rows !== this.unconfirmed.rows) this.unconfirmed = { rows, since: performance.now() };
    return performance.now() - this.unconfirmed.since >= SETTLED_MS;
  }
}
