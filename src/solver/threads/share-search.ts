// The search of one share of a stage's moves, which is the same on the main thread and on the extra ones.
import { slicesToWait } from "../engine.ts";
import type { Found, Position } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";
import type { Incumbent } from "./messages.ts";
import type { Moves } from "./shares.ts";

/** Listing the open moves takes about a twentieth of a slice, so it is not done after each. */
const SLICES_A_REPORT = 24;

/** The kernels' order among guesses: the lower value, then a candidate, then the commoner word. */
export function beatsIncumbent(found: Found, { value, guess }: Incumbent, problem: Problem): boolean {
  if (found.value !== value || guess === null) return found.value < value;
  const rank = (word: string): number =>
    (problem.idOf(word) as number) + (problem.candidates.includes(word) ? 0 : problem.dictionary.length);
  return rank(found.guess) < rank(guess);
}

/** The result of the steps, or undefined if they were left at a pause because `isOutdated` said so. */
export function* interruptible<T>(steps: Steps<T>, isOutdated: () => boolean): Steps<T | undefined> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
    if (isOutdated()) return undefined;
  }
}

/** The search of a share. It keeps the work under way when it is given a better incumbent or fewer moves. */
export class ShareSearch {
  /** Whether all its moves are settled. */
  isDone = false;
  private slices = 0;
  private isStarted = false;
  /** Moves that the kernels have yet to be told of. */
  private newMoves: Moves | null;
  /** The kernels' call, while it is paused. Any other search by those kernels must end this one. */
  private steps: Steps<Found | null> | null = null;

  constructor(
    private readonly position: Position,
    moves: Moves,
    /** Told now and then of the moves that are not yet settled. */
    private readonly report: (open: Moves) => void,
  ) {
    this.newMoves = moves;
  }

  narrowTo(moves: Moves): void {
    this.newMoves = moves;
  }

  /**
   * The share's next guess that beats the incumbent. It may also give null at any point, and does at a pause when
   * `isOutdated` says so. `isDone` tells whether that is the end.
   */
  *findBetter(incumbent: Incumbent, isOutdated: () => boolean): Steps<Found | null> {
    const { position } = this;
    const { kernels } = position.engine;
    if (!this.isStarted) kernels.restartMoves();
    this.isStarted = true;
    this.passMoves();
    position.setIncumbent(incumbent.value, incumbent.guess);
    this.steps ??= position.findBetter(incumbent.value, incumbent.guess);
    const found = yield* interruptible(this.steps, () => {
      this.passMoves();
      if (++this.slices % slicesToWait(SLICES_A_REPORT) === 0) this.report(position.engine.openMoves());
      return isOutdated();
    });
    if (found === undefined) return null;
    this.steps = null;
    this.isDone = found === null;
    return found && beatsIncumbent(found, incumbent, position.problem) ? found : null;
  }

  private passMoves(): void {
    if (this.newMoves) this.position.engine.keepMoves(this.newMoves);
    this.newMoves = null;
  }
}
