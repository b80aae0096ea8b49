import type { Word } from "../game/types.ts";
import type { RatedPlan } from "./plan.ts";
import type { Plan } from "./types.ts";

/** Plans that a search starts from. Neither is trusted before it has been played through. */
export interface KnownPlans {
  /** What is left of the last row's plan, whose promise must be kept. */
  readonly inherited: Plan | null;
  /** From an unfinished search of the same board. */
  readonly earlier: Plan | null;
}

/** Where a strategy's search stands. `solve` turns it into `Advice`. */
export interface BestSoFar {
  /** The plan to advise now. */
  readonly shown: RatedPlan;
  /** The best word of all that is known. It differs from the advised one only with everyday words. */
  readonly optimum: Word;
  readonly progress: number;
  readonly bestOfSome: boolean;
  /** As in `Advice`. */
  readonly optimal?: RatedPlan | undefined;
  readonly provedAmong?: number | undefined;
}
