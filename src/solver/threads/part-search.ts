// The search of one part of a stage, which is the same on the main thread and on the extra ones.
import type { Found, Position } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";
import type { Incumbent } from "./messages.ts";
import type { Part } from "./parts.ts";

/** The kernels' order among guesses: the lower value, then a candidate, then the commoner word. */
export function beatsIncumbent(found: Found, { value, guess }: Incumbent, problem: Problem): boolean {
  if (found.value !== value || guess === null) return found.value < value;
  const rank = (word: string): number =>
    (problem.idOf(word) as number) + (problem.candidates.includes(word) ? 0 : problem.dictionary.length);
  return rank(found.guess) < rank(guess);
}

/** The result of the steps, or undefined if they were dropped at a pause because `isOutdated` said so. */
export function* interruptible<T>(steps: Steps<T>, isOutdated: () => boolean): Steps<T | undefined> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield;
    if (isOutdated()) return undefined;
  }
}

/** The search of a part, which can be interrupted and taken up again with a better incumbent. */
export class PartSearch {
  isDone = false;
  private settledMoves = 0;

  constructor(
    private readonly position: Position,
    private readonly part: Part,
  ) {}

  /** The part's next guess that beats the incumbent. Null at its end, or at a pause when `isOutdated` says so. */
  *findBetter({ value, guess }: Incumbent, isOutdated: () => boolean): Steps<Found | null> {
    const { kernels } = this.position.engine;
    kernels.chooseMoves(this.part.first, this.part.end, this.part.has, this.part.lacks, this.settledMoves);
    const found = yield* interruptible(this.position.findBetter(value, guess), isOutdated);
    this.settledMoves = Math.max(this.settledMoves, kernels.movesTried() - (found === undefined ? 1 : 0));
    this.isDone = found === null;
    return found ?? null;
  }
}
