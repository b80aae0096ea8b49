import type { Phase } from "../../protocol/phase.ts";
import type { ThreadPool } from "../../solver/index.ts";
import type { Work } from "../../solver/types.ts";

/** A search's best result so far, which is null until it has run. */
export interface Result<T> {
  readonly value: T | null;
  readonly phase: Phase;
}

/** What a search computes. */
export interface Task<T> {
  /** Equal for two tasks exactly when their results are. Such tasks share one search. */
  readonly cacheKey: string;
  /** `earlier` is the result that the search had reached before it lost its memory or its worker. */
  start(earlier: T | null, threads?: ThreadPool): Work<T>;
  /** Whether it can put extra threads to use. */
  readonly usesThreads?: boolean;
  /** What a result claims. A change of it is a milestone, which is passed on at once; all else is mere progress. */
  claim?(value: T): string;
  /** Whether the result is worth storing for the next worker. It must then be plain JSON. */
  readonly saved?: boolean;
}

/** How far a search goes while no player waits for it. */
export interface Allowance<T> {
  readonly limitMs: number;
  /** Once this holds, the search works a moment longer and then rests. */
  isEnough?(value: T): boolean;
  readonly momentMs?: number;
  /** Whether all its work is spare, and so waits while a panel may be opening. */
  readonly isSpare?: boolean;
}

/** A task that somebody needs, and how badly. */
export interface SearchRequest<T> extends Task<T> {
  /** Whether a player is waiting for the result. The search then runs until it ends or has used up its budget. */
  readonly asked: boolean;
  /** Without one, a search that is not asked for rests where it is. */
  readonly allowance?: Allowance<T>;
  /** Its slices in a round, among the searches of the same subscriber. */
  readonly share: number;
}

/** Whoever has requests: a session, or a job of the lab. */
export interface Subscriber {
  /** Searches of a higher rank run first. */
  rank(asked: boolean): number;
  onProgress(milestone: boolean): void;
}

/** The kinds of subscriber, by rank. Any game in play comes before the lab. */
const RANKS = ["look-up", "practice", "opponent", "game-unasked", "game", "popup"] as const;

/** Among followers of the same standing, the one with the higher `recency` comes first. */
export function rankOf(standing: (typeof RANKS)[number], recency = 0): number {
  return RANKS.indexOf(standing) * 2 ** 32 + recency;
}
