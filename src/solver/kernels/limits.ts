// Limits that trade time against memory. They change no value, and tests lower them so that small searches meet them.

/** The work between two pauses: about two milliseconds. */
export let sliceWork: i32 = 6_000_000;

export const MOST_MEMO_BYTES: usize = 20 << 20;
export let memoBytes: usize = MOST_MEMO_BYTES;

/** A larger colour table is not kept: its colours are worked out again for each scan. */
export let tableCells: i32 = 8 << 20;

/** For each guess, the work after which a node fits a pool of its own: a few times what that takes. */
export let refitWork: i32 = 1000;

export function setLimits(slice: i32, memo: usize, cells: i32, refit: i32): void {
  sliceWork = slice;
  memoBytes = min(memo, MOST_MEMO_BYTES);
  tableCells = cells;
  refitWork = refit;
}
