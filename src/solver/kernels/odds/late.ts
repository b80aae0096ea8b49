// A guess's late weight: the weight of all words but the heaviest of each group. Two guesses find at most one word of
// each group, so the late words need a third. With total weight W, a guess therefore costs at least 2W plus its late
// weight, less its own weight if it is a candidate. With two guesses left, the late weight is exactly what is lost.
import { cellsAt, MOST_COMPARED } from "../count";
import { pauseIfDue, spend } from "../host";
import { CODE_BITS } from "../length";
import { allocate, release, top } from "../memory";
import { Tally } from "../partition";
import { Pool } from "../pool";
import { openSweep, Sweep } from "../scan";
import { SearchState } from "../state";
import { groupNumbers } from "../wide-colours";
import { weightAt } from "./weighted";

const IS_SEEN: usize = memory.data(1 << CODE_BITS, 16);

/** The late weight of a tallied guess, exactly. */
export function lateWeight(tallied: Tally): f64 {
  const state = tallied.state;
  let late: f64 = 0;
  for (let index = 0; index < state.size; index++) {
    const code = usize(tallied.codeAt(index));
    late += select<f64>(weightAt(state, index), 0, load<u8>(code, IS_SEEN));
    store<u8>(code, 1, IS_SEEN);
  }
  for (let group = 0; group < tallied.groupCount; group++) store<u8>(usize(tallied.codeOf(group)), 0, IS_SEEN);
  spend(6 * state.size);
  return late;
}

/** The guesses of a pool whose late weight may be under a limit. */
@unmanaged
export class Shortlist {
  /** The weight that one step of an entry's bound stands for. */
  unit: f64;
  /** Each is a column of the pool, and above it 16 bits of a lower bound on its late weight. */
  entries: usize;
  size: i32;

  columnAt(index: i32): i32 {
    return load<u16>(this.entries + (usize(index) << 2));
  }

  lateAt(index: i32): f64 {
    return floor(f64(load<u16>(this.entries + (usize(index) << 2), 2)) * this.unit);
  }
}

const STEPS: f64 = 60_000;
const LATE: usize = memory.data(32, 16);

/** Scans the pool, 16 guesses at a time. Weights are rounded down to 16 bits, so no guess is wrongly left out. */
export function listUnderLimit(pool: Pool, state: SearchState, limit: f64): Shortlist {
  const list = changetype<Shortlist>(allocate(offsetof<Shortlist>()));
  list.entries = allocate(usize(pool.blocks()) << 6);
  list.size = 0;
  const mark = top;
  // A guess with k groups has all but k words late, which weigh no less than the lightest that many.
  let uselessGroups = 0;
  let total: f64 = 0;
  for (let index = state.size - 1; index >= 0; index--) {
    total += weightAt(state, index);
    if (!uselessGroups && total >= limit) uselessGroups = index;
  }
  const isSmall = state.size <= MOST_COMPARED;
  // Marking adds up all weights, and comparing only needs to reach the limit.
  list.unit = (isSmall ? min(limit, total) : total) / STEPS;
  const steps = allocate(usize(state.size + 3) << 1);
  let sum = 0;
  for (let index = 0; index < state.size + 3; index++) {
    const own = index < state.size ? i32(min(weightAt(state, index) / list.unit - 1e-6, 65_535)) : 0;
    store<u16>(steps + (index << 1), own);
    sum += own;
  }
  const sweep = openSweep(pool, state);
  const least = i32(min(ceil(limit / list.unit), 65_535));
  while (sweep.advance() && listStretch(list, sweep, state.size, steps, isSmall ? -1 : sum, least, uselessGroups))
    pauseIfDue();
  release(mark);
  return list;
}

/** Adds the guesses whose late weight is under `limit` steps. `sum` is that of all steps, or -1 to compare. */
function listStretch(list: Shortlist, sweep: Sweep, size: i32, steps: usize, sum: i32, limit: i32, useless: i32): bool {
  const pool = sweep.pool;
  const tableRows = sweep.tableRows;
  const limits = i16x8.splat(i16(limit));
  for (let block = sweep.from, column = sweep.column; block < sweep.to; block++, column += 16) {
    if (pool.bound(block << 4) <= useless) return false;
    if (sum >= 0 && sweep.isWide()) addWideLate(size, steps);
    else if (sum >= 0) markLate(tableRows, size, column, steps, sum);
    else if (!inline.always(compareLate(tableRows, size, column, steps, limits))) continue;
    const isUnder = i8x16.narrow_i16x8_s(i16x8.lt_u(v128.load(LATE), limits), i16x8.lt_u(v128.load(LATE, 16), limits));
    const inPool = (1 << min(16, pool.size - (block << 4))) - 1;
    for (let lanes = i8x16.bitmask(isUnder) & inPool; lanes; lanes &= lanes - 1) {
      const late = u32(load<u16>(LATE + (ctz(lanes) << 1)));
      store<u32>(list.entries + (usize(list.size++) << 2), (late << 16) | ((block << 4) + ctz(lanes)));
    }
  }
  return true;
}

const EARLIER: usize = memory.data((MOST_COMPARED + 2) * 16, 16);

/** A word is late if a heavier one has its colours. Gives false as soon as every lane has reached the limit. */
function compareLate(tableRows: usize, size: i32, column: usize, steps: usize, limits: v128): bool {
  let low = i16x8.splat(0);
  let high = low;
  let done: usize = 0;
  let isOpen = true;
  for (const end = usize(size) << 4; done < end && isOpen; done += 32, tableRows += 8, steps += 4) {
    const a = cellsAt(tableRows, column);
    const b = cellsAt(tableRows + 4, column);
    let lateA = i8x16.splat(0);
    let lateB = i8x16.eq(a, b);
    for (let at: usize = 0; at < done; at += 32) {
      const x = v128.load(at, EARLIER);
      const y = v128.load(at, EARLIER + 16);
      lateA = v128.or(lateA, v128.or(i8x16.eq(a, x), i8x16.eq(a, y)));
      lateB = v128.or(lateB, v128.or(i8x16.eq(b, x), i8x16.eq(b, y)));
    }
    v128.store(done, a, EARLIER);
    v128.store(done, b, EARLIER + 16);
    const stepsA = v128.load16_splat(steps);
    const stepsB = v128.load16_splat(steps, 2);
    low = i16x8.add_sat_u(low, v128.and(stepsA, i16x8.extend_low_i8x16_s(lateA)));
    low = i16x8.add_sat_u(low, v128.and(stepsB, i16x8.extend_low_i8x16_s(lateB)));
    high = i16x8.add_sat_u(high, v128.and(stepsA, i16x8.extend_high_i8x16_s(lateA)));
    high = i16x8.add_sat_u(high, v128.and(stepsB, i16x8.extend_high_i8x16_s(lateB)));
    isOpen = v128.any_true(i16x8.sub_sat_u(limits, i16x8.min_u(low, high)));
  }
  v128.store(LATE, low);
  v128.store(LATE, high, 16);
  spend(12 + i32((done * (done + 512)) >> 10));
  return isOpen;
}

/** Groups are numbered in the order met, so a word is late unless its number is the highest yet, or 0 for all green. */
function addWideLate(size: i32, steps: usize): void {
  for (let half = 0; half < 32; half += 16) {
    let highest = i16x8.splat(0);
    let late = highest;
    for (let index = 0; index < size; index++) {
      const numbers = v128.load(groupNumbers + (index << 5) + half);
      const isLate = i16x8.lt_u(i16x8.sub(numbers, i16x8.splat(1)), highest);
      late = i16x8.add(late, v128.and(isLate, v128.load16_splat(steps + (index << 1))));
      highest = i16x8.max_u(highest, numbers);
    }
    v128.store(LATE + half, late);
  }
  spend(8 * size);
}

/** For each of 16 guesses, the steps of the heaviest word with each colour code. All zero between blocks. */
const HEAVIEST: usize = memory.data(16 * 512, 16);

function markFour(cells: usize, heaviest: usize, own: u16): void {
  store<u16>((usize(load<u8>(cells)) << 1) + heaviest, own);
  store<u16>((usize(load<u8>(cells, 1)) << 1) + heaviest, own, 512);
  store<u16>((usize(load<u8>(cells, 2)) << 1) + heaviest, own, 1024);
  store<u16>((usize(load<u8>(cells, 3)) << 1) + heaviest, own, 1536);
}

/** For large sets. The words are written lightest first, so each group is left with its heaviest. */
function markLate(tableRows: usize, size: i32, column: usize, steps: usize, sum: i32): void {
  for (let index = size - 1; index >= 0; index--) {
    const cells = load<u32>(tableRows + (index << 2)) + column;
    const own = load<u16>(steps + (index << 1));
    inline.always(markFour(cells, HEAVIEST, own));
    inline.always(markFour(cells + 4, HEAVIEST + 2048, own));
    inline.always(markFour(cells + 8, HEAVIEST + 4096, own));
    inline.always(markFour(cells + 12, HEAVIEST + 6144, own));
  }
  const zero = i16x8.splat(0);
  for (let lane = 0; lane < 16; lane++) {
    let sums = zero;
    for (let at = HEAVIEST + (lane << 9), end = at + 512; at < end; at += 32) {
      sums = i16x8.add(sums, i16x8.add(v128.load(at), v128.load(at, 16)));
      v128.store(at, zero);
      v128.store(at, zero, 16);
    }
    const four = u64(i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1));
    store<u16>(LATE + (lane << 1), sum - i32((four * 0x0001_0001_0001_0001) >> 48));
  }
  spend(700 + 18 * size);
}
