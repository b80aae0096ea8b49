import type { Word } from "../../game/types.ts";
import type { Engine } from "../engine.ts";
import { type Found, type Objective, Position, type Stage, whileOpen } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { Plan } from "../types.ts";
import type { Steps } from "../work.ts";
import { Division } from "./division.ts";
import { interruptible } from "./share-search.ts";
import type { ThreadPool } from "./thread-pool.ts";

/** A board has proved slow once its moves have taken this many slices. */
const SLOW_SLICES = 20;

/** What all the stages of one open board share. */
interface Sharing {
  readonly pool: ThreadPool | undefined;
  /** The slices that the moves have taken. Up to `SLOW_SLICES` there is one thread, so every run is the same. */
  slices: number;
  stagesDivided: number;
  division: Division | null;
}

/** Like `withPosition`, but a slow stage is divided among the pool's threads. The result is the same without one. */
export function withDividedPosition<T>(
  problem: Problem,
  pool: ThreadPool | undefined,
  use: (position: Position) => Steps<T>,
): Steps<T> {
  const sharing = { pool, slices: 0, stagesDivided: 0, division: null };
  return whileOpen(new DividedPosition(problem.unweighted(), sharing), use);
}

/** Its `findBetter` gives better guesses in no fixed order, and each must be the incumbent of the next call. */
class DividedPosition extends Position {
  constructor(
    problem: Problem,
    private readonly sharing: Sharing,
    engine?: Engine,
  ) {
    super(problem, engine);
  }

  override within(guessesLeft: number): Position {
    return new DividedPosition(this.problem.within(guessesLeft), this.sharing, this.engine);
  }

  override get isRepeatable(): boolean {
    return this.sharing.slices < SLOW_SLICES;
  }

  override close(): void {
    this.sharing.pool?.release();
    super.close();
  }

  override stage(objective: Objective, limit: number, among?: readonly Word[]): Steps<void> {
    this.sharing.division?.end();
    this.sharing.division = null;
    return super.stage(objective, limit, among);
  }

  override get progress(): number {
    return this.sharing.division?.shares.progress ?? super.progress;
  }

  override *findBetter(value: number, guess: Word | null = null): Steps<Found | null> {
    const { sharing } = this;
    const { pool } = sharing;
    if (!sharing.division) {
      const isDue = (): boolean => ++sharing.slices >= SLOW_SLICES && (pool?.size ?? 0) > 0;
      const found = yield* interruptible(super.findBetter(value, guess), isDue);
      if (found !== undefined || !pool) return found ?? null;
      const plain = new Position(this.problem, this.engine);
      sharing.division = new Division(plain, pool, ++sharing.stagesDivided, this.openStage as Stage, { value, guess });
    }
    return yield* sharing.division.findBetter({ value, guess });
  }

  override *planFor(guess: Word, trace?: () => void): Steps<Plan> {
    const best = this.sharing.division?.best;
    return best?.guess === guess ? best.plan : yield* super.planFor(guess, trace);
  }
}
