// Limits that trade time against memory. They change no value, and tests lower them so that small searches meet them.

/** The work between two pauses: about a millisecond. */
export let sliceWork: i32 = 2_500_000;

export const MOST_MEMO_BYTES: usize = 16 << 20;
export let memoBytes: usize = MOST_MEMO_BYTES;

/** A larger colour table is not kept: its colours are worked out again for each scan. */
export let tableCells: i32 = 12 << 20;

/**
 * How long the search waits before it invests in a fitted pool, labels or cores. At this value, a node fits a pool
 * once it has done a few times the work that this takes.
 */
export let patience: i32 = 1000;

export function setLimits(slice: i32, memo: usize, cells: i32, wait: i32): void {
  sliceWork = slice;
  memoBytes = min(memo, MOST_MEMO_BYTES);
  tableCells = cells;
  patience = wait;
}
