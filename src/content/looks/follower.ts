import { formatBoard } from "../../game/notation.ts";
import { WORDLE } from "../../game/variant.ts";
import { motionIn } from "./motion.ts";
import { NO_LESSONS } from "./rows.ts";
import { type PageGrid, survey } from "./scene.ts";
import { type Board, interpret, type Sight } from "./sight.ts";
import { Watcher } from "./watcher.ts";

/** Tiles that move for longer than this are turning, and not just popping as a letter is typed. */
const LONGEST_POP_MS = 400;

/** A row that may still be taking its colours is believed once it has not changed for this long. */
const SETTLED_MS = 800;

/** Reads a board by its looks, and again whenever the page changes. It adds what only time can tell. */
export class Follower {
  /** The latest sight, or null while it is not following. */
  latest: Sight<PageGrid> | null = null;
  private readonly watcher: Watcher;
  private board: Board<PageGrid> | null = null;
  private grows = false;
  private movingSince: number | null = null;
  private unconfirmed = { rows: "", since: 0 };

  constructor(onChange: () => void) {
    this.watcher = new Watcher(() => {
      this.look();
      onChange();
    });
  }

  /** Reads the page now, and follows it from here on. */
  look(): Sight<PageGrid> {
    const scene = survey();
    this.watcher.watch(scene.roots);
    const sight = interpret(scene, this.board?.lessons ?? NO_LESSONS);
    const board = sight.kind === "board" ? sight : this.board;
    const motion = board ? motionIn(scene.roots, board.grid.elements) : "still";
    if (motion === "moving") this.watcher.soon();
    this.movingSince = motion === "still" ? null : (this.movingSince ?? performance.now());

    if (board && (motion === "paused" || (motion === "moving" && !this.isTyping(sight)))) {
      this.latest = { ...(this.board ?? board), stage: "turning", typed: "" };
    } else this.latest = sight.kind === "board" ? this.accept(sight) : sight;
    return this.latest;
  }

  rest(): void {
    this.watcher.stop();
    this.latest = null;
  }

  /** Whether the tiles' movement is only that of typing. */
  private isTyping(sight: Sight<PageGrid>): boolean {
    if (sight.kind !== "board" || sight.stage !== "typed") return false;
    if (!this.board || formatBoard(sight.rows) !== formatBoard(this.board.rows)) return false;
    return sight.typed.length < WORDLE.length || performance.now() - (this.movingSince ?? 0) < LONGEST_POP_MS;
  }

  private accept(sight: Board<PageGrid>): Board<PageGrid> {
    if (sight.stage === "unconfirmed" && !this.hasSettled(formatBoard(sight.rows))) {
      this.watcher.soon();
      return { ...sight, rows: sight.rows.slice(0, -1), stage: "turning" };
    }
    const before = this.board;
    const sameSize = before?.grid.lines.length === sight.grid.lines.length;
    this.grows ||= before !== null && !sameSize && sight.rows.length > 0;
    // A full board that was seen with empty rows has no more to come.
    const maxGuesses = this.grows ? null : (sight.maxGuesses ?? (sameSize ? (before?.maxGuesses ?? null) : null));
    this.board = { ...sight, maxGuesses };
    return this.board;
  }

  private hasSettled(rows: string): boolean {
    if (rows !== this.unconfirmed.rows) this.unconfirmed = { rows, since: performance.now() };
    return performance.now() - this.unconfirmed.since >= SETTLED_MS;
  }
}
