// A quick upper bound on the group counts of large sets. Each column of a table is renumbered so that the guess's 32
// largest groups have the labels 0 to 31. Which of those occur in a set can be collected as bits, 16 guesses at a
// time. The set then has at most as many groups as it has such labels, and words with any other.
import { pauseIfDue, spend } from "./host";
import { SOLVED_CELL } from "./length";
import { Pool } from "./pool";
import { SearchState } from "./state";

const LABELS: i32 = 32;
/** The most blocks that `boundGroups` takes at once. */
export const MOST_BOUNDED: i32 = 96;
/** A smaller set is counted as quickly as it is bounded. */
export const FEWEST_LABELLED: i32 = 20;

const SIZES: usize = memory.data(16 * 256 * 2, 16);
const LABEL_OF: usize = memory.data(16 * 256, 16);
/** How many groups have each size, from 0 to 63 and over. */
const BY_SIZE: usize = memory.data(64, 16);
/** The code and the size of each group of one guess. */
const PRESENT: usize = memory.data(256 * 2, 16);
/** For each block, four vectors of label bits and one that counts the other words. */
const SEEN: usize = memory.data(MOST_BOUNDED * 80, 16);

/** Whether the pool's table is labelled. That is done once scans have done enough work to repay it. */
export function labelIfWorthwhile(pool: Pool, state: SearchState): bool {
  if (pool.wordsBeforeLabels >= state.size) {
    pool.wordsBeforeLabels -= state.size;
    return false;
  }
  labelTable(pool);
  return true;
}

export function labelTable(pool: Pool): void {
  pool.wordsBeforeLabels = 0;
  // A search may be dropped at a pause and the pool used again, so the progress is kept in the pool.
  while (pool.labelled < pool.size) {
    labelBlock(pool.table + pool.labelled, pool.stride, pool.height);
    pool.labelled += 16;
    pauseIfDue();
  }
}

function labelBlock(first: usize, stride: usize, height: i32): void {
  const end = first + stride * height;
  memory.fill(SIZES, 0, 16 * 256 * 2);
  for (let row = first; row < end; row += stride) {
    countFour(row, 0);
    countFour(row, 4);
    countFour(row, 8);
    countFour(row, 12);
  }
  for (let lane = 0; lane < 16; lane++) chooseLabels(SIZES + (lane << 9), LABEL_OF + (lane << 8));
  for (let row = first; row < end; row += stride) {
    store<u64>(row, fourLabels(row, 0) | (fourLabels(row, 4) << 32));
    store<u64>(row, fourLabels(row, 8) | (fourLabels(row, 12) << 32), 8);
  }
  v128.store(end, i8x16.splat(0));
  spend(6000 + 70 * height);
}

function countCell(row: usize, lane: usize): void {
  const bin = SIZES + (lane << 9) + (usize(load<u8>(row + lane)) << 1);
  store<u16>(bin, load<u16>(bin) + 1);
}

function countFour(row: usize, lane: usize): void {
  inline.always(countCell(row, lane));
  inline.always(countCell(row, lane + 1));
  inline.always(countCell(row, lane + 2));
  inline.always(countCell(row, lane + 3));
}

function labelAt(row: usize, lane: usize): u64 {
  return load<u8>(LABEL_OF + (lane << 8) + load<u8>(row + lane));
}

function fourLabels(row: usize, lane: usize): u64 {
  return (
    labelAt(row, lane) | (labelAt(row, lane + 1) << 8) | (labelAt(row, lane + 2) << 16) | (labelAt(row, lane + 3) << 24)
  );
}

/** Gives every group a label of its own, with no gap between them. All green keeps its number. */
function chooseLabels(sizes: usize, labels: usize): void {
  store<u16>(sizes, 0, SOLVED_CELL * 2);
  for (let at = 0; at < 64; at += 16) v128.store(BY_SIZE + at, i8x16.splat(0));
  let count = 0;
  for (let first = 0; first < 256; first += 16) {
    const narrow = i8x16.narrow_i16x8_s(v128.load(sizes + (first << 1)), v128.load(sizes + (first << 1), 16));
    for (let rest = i8x16.bitmask(i8x16.ne(narrow, i8x16.splat(0))); rest; rest &= rest - 1) {
      const code = first + ctz(rest);
      const size = min<i32>(load<u16>(sizes + (code << 1)), 63);
      store<u8>(BY_SIZE + size, load<u8>(BY_SIZE + size) + 1);
      store<u16>(PRESENT + (count++ << 1), code | (size << 8));
    }
  }
  // A counting sort, largest first.
  for (let size = 63, next = 0; size > 0; size--) {
    const groups = i32(load<u8>(BY_SIZE + size));
    store<u8>(BY_SIZE + size, next);
    next += groups;
  }
  for (let index = 0; index < count; index++) {
    const place = BY_SIZE + load<u8>(PRESENT + (index << 1), 1);
    store<u8>(labels + load<u8>(PRESENT + (index << 1)), load<u8>(place));
    store<u8>(place, load<u8>(place) + 1);
  }
  store<u8>(labels + SOLVED_CELL, SOLVED_CELL);
}

/**
 * Goes through `count` blocks, whose columns are listed at `columns` in 32 bits each, for `boundOf`. `tableRows` is
 * padded to a multiple of 4 with the table's row of zeros. Reading along the rows lets the processor fetch ahead.
 */
export function boundGroups(tableRows: usize, size: i32, columns: usize, count: i32): void {
  const lowBits = v128(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const highBits = v128(0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, -128);
  const sixteen = i8x16.splat(16);
  const last = i8x16.splat(i8(LABELS - 1));
  memory.fill(SEEN, 0, count * 80);
  for (let row = tableRows, end = tableRows + (size << 2); row < end; row += 16) {
    const first = load<usize>(row);
    const second = load<usize>(row, 4);
    const third = load<usize>(row, 8);
    const fourth = load<usize>(row, 12);
    for (let at = columns, stop = columns + (count << 2), seen = SEEN; at < stop; at += 4, seen += 80) {
      const column = load<usize>(at);
      let a = v128.load(first + column);
      let b = v128.load(second + column);
      let c = v128.load(third + column);
      let d = v128.load(fourth + column);
      const low = i8x16.add(
        i8x16.add(i8x16.le_u(a, last), i8x16.le_u(b, last)),
        i8x16.add(i8x16.le_u(c, last), i8x16.le_u(d, last)),
      );
      v128.store(seen, i8x16.add_sat_u(v128.load(seen, 64), i8x16.add(low, i8x16.splat(4))), 64);
      inline.always(collect(seen, lowBits, a, b, c, d));
      inline.always(collect(seen + 16, highBits, a, b, c, d));
      a = v128.xor(a, sixteen);
      b = v128.xor(b, sixteen);
      c = v128.xor(c, sixteen);
      d = v128.xor(d, sixteen);
      inline.always(collect(seen + 32, lowBits, a, b, c, d));
      inline.always(collect(seen + 48, highBits, a, b, c, d));
    }
  }
  spend(count * (20 + 5 * size));
}

function collect(seen: usize, bits: v128, a: v128, b: v128, c: v128, d: v128): void {
  const first = v128.or(i8x16.swizzle(bits, a), i8x16.swizzle(bits, b));
  const next = v128.or(i8x16.swizzle(bits, c), i8x16.swizzle(bits, d));
  v128.store(seen, v128.or(v128.load(seen), v128.or(first, next)));
}

/** For the 16 guesses of the block at `index` in the last `boundGroups`, numbers that their group counts are not over. */
export function boundOf(index: i32): v128 {
  const seen = SEEN + index * 80;
  const first = i8x16.add(i8x16.popcnt(v128.load(seen)), i8x16.popcnt(v128.load(seen, 16)));
  const next = i8x16.add(i8x16.popcnt(v128.load(seen, 32)), i8x16.popcnt(v128.load(seen, 48)));
  return i8x16.add_sat_u(v128.load(seen, 64), i8x16.add(first, next));
}
