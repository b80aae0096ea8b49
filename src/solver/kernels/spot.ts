import { CANDIDATES, wordAt } from "./words";

/** The value of a position that cannot be won in the rows left. */
export const NEVER: i32 = 1 << 24;

/** A number of rows that never runs out. */
export const ENDLESS: i32 = 63;

export const NORMAL: i32 = 0;
export const HARD: i32 = 1;
export const STRICT: i32 = 2;

// What a search makes as small as it can.
/** The sum of guesses over all candidates, each of which must be found. */
export const TOTAL: i32 = 0;
/** The number of candidates that are not found. */
export const LOSSES: i32 = 1;
/** The pairs of candidates that are still not told apart after the last guess. */
export const PAIRS: i32 = 2;
/** The most candidates that can be left after the last guess. */
export const LARGEST: i32 = 3;

export let rule: i32 = NORMAL;
export let goal: i32 = TOTAL;

export function setRule(value: i32): void {
  rule = value;
}

export function setGoal(value: i32): void {
  goal = value;
}

/** A position in the search, and what is known of its value. */
@unmanaged
export class Spot {
  /** Hard mode's needed letters; see clues.ts. */
  letters: u64;
  /** Hard mode's fixed letters. */
  greens: u32;
  /** The candidates, as ascending 16-bit numbers. */
  ids: usize;
  size: i32;
  /** The guesses left. */
  rows: i32;
  /** The value is at least this. */
  lower: i32;
  /** The dictionary word that reaches `lower`, which is then the value, or -1. */
  guess: i32;
  /** No legal guess splits the candidates into more groups than this. */
  ceiling: i32;
  /** The colours that led here. */
  code: i32;
  /** The hash of the position, or 0 until it is needed. */
  hash: u32;
  /** Whether a scan has nothing to add to `lower`. */
  scanned: bool;

  id(index: i32): i32 {
    return load<u16>(this.ids + (usize(index) << 1));
  }

  word(index: i32): u64 {
    return wordAt(CANDIDATES, this.id(index));
  }

  isSettled(): bool {
    return this.guess >= 0;
  }

  /** Whether more work could still show a value under `beta`, or that there is none. */
  isOpen(beta: i32): bool {
    return this.guess < 0 && this.lower < beta;
  }

  rowsAfter(): i32 {
    return this.rows === ENDLESS ? ENDLESS : this.rows - 1;
  }

  settle(value: i32, guess: i32): void {
    this.lower = value;
    this.guess = guess;
  }

  forget(rows: i32, ceiling: i32): void {
    this.rows = rows;
    this.ceiling = min(ceiling, this.size);
    this.lower = 0;
    this.guess = -1;
    this.hash = 0;
    this.scanned = false;
  }
}

export const SPOT_BYTES: usize = 48;

export function spotAt(spots: usize, index: i32): Spot {
  return changetype<Spot>(spots + usize(index) * SPOT_BYTES);
}
