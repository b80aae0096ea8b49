// The one-move measures of the classic strategies, 16 guesses at a time: the pairs of candidates that a guess leaves
// together, or the size of its largest group. `tableRows` and `column` are as in count.ts.

import { cellsAt } from "./count";
import { spend } from "./host";
import { CODE_BITS } from "./length";
import { LookAheadObjective } from "./objectives/objective";
import { Sweep } from "./scan";
import { GROUP_COUNTS, groupNumbers } from "./wide-colours";

/** Up to here, comparing rows pair by pair is quicker than a histogram for each guess. */
const MOST_COMPARED: i32 = 240;

const EARLIER: usize = memory.data(MOST_COMPARED * 16, 16);
const HISTOGRAM: usize = memory.data(2 << CODE_BITS, 16);
/** A scratch area for the 16 results, 32 bits each. */
export const MEASURES: usize = memory.data(16 * 4, 16);

/** Fills `MEASURES`, unless it gives false because none is under `beta`. One that is not may be too low. */
export function measureBlock<O extends LookAheadObjective>(
  objective: O,
  sweep: Sweep,
  size: i32,
  column: usize,
  beta: i32,
): bool {
  if (size <= MOST_COMPARED) return compareBlock(objective, sweep.tableRows, size, column, min(beta, 0xffff));
  for (let lane = 0; lane < 16; lane++)
    store<i32>(MEASURES + (lane << 2), measureOne(objective, sweep, size, column + lane, beta));
  return true;
}

function compareBlock<O extends LookAheadObjective>(
  objective: O,
  tableRows: usize,
  size: i32,
  column: usize,
  beta: i32,
): bool {
  const limit = i16x8.splat(i16(beta));
  let low = i16x8.splat(i8(objective.ofGroup(1)));
  let high = low;
  for (let done: usize = 0, end = usize(size) << 4; done < end; done += 16, tableRows += 4) {
    const cells = cellsAt(tableRows, column);
    let equals = i8x16.splat(i8(objective.ofGroup(1)));
    let at: usize = done & 16;
    if (at) equals = i8x16.sub(equals, i8x16.eq(cells, v128.load(0, EARLIER)));
    for (; at < done; at += 32) {
      equals = i8x16.sub(
        equals,
        i8x16.add(i8x16.eq(cells, v128.load(at, EARLIER)), i8x16.eq(cells, v128.load(at, EARLIER + 16))),
      );
    }
    v128.store(done, cells, EARLIER);
    low = objective.combineLanes(low, i16x8.extend_low_i8x16_u(equals));
    high = objective.combineLanes(high, i16x8.extend_high_i8x16_u(equals));
    if (!v128.any_true(i16x8.sub_sat_u(limit, i16x8.min_u(low, high)))) {
      spend(20 + i32((done * done) >> 9));
      return false;
    }
  }
  spend(20 + ((size * size) >> 1));
  v128.store(MEASURES, i32x4.extend_low_i16x8_u(low));
  v128.store(MEASURES, i32x4.extend_high_i16x8_u(low), 16);
  v128.store(MEASURES, i32x4.extend_low_i16x8_u(high), 32);
  v128.store(MEASURES, i32x4.extend_high_i16x8_u(high), 48);
  return true;
}

function measureOne<O extends LookAheadObjective>(
  objective: O,
  sweep: Sweep,
  size: i32,
  column: usize,
  beta: i32,
): i32 {
  const tableRows = sweep.tableRows;
  const isWide = sweep.isWide();
  const bins = isWide ? usize(load<u16>(GROUP_COUNTS + (column << 1))) + 1 : 256;
  for (let at: usize = 0; at < bins << 1; at += 64) {
    v128.store(at, i8x16.splat(0), HISTOGRAM);
    v128.store(at, i8x16.splat(0), HISTOGRAM + 16);
    v128.store(at, i8x16.splat(0), HISTOGRAM + 32);
    v128.store(at, i8x16.splat(0), HISTOGRAM + 48);
  }
  let value = 0;
  let row = tableRows;
  for (const end = tableRows + (size << 2); row < end && value < beta; row += 4) {
    const bin =
      (isWide
        ? usize(load<u16>(groupNumbers + ((row - tableRows) << 3) + (column << 1)))
        : usize(load<u8>(load<u32>(row) + column))) << 1;
    const equals = i32(load<u16>(bin, HISTOGRAM));
    store<u16>(bin, equals + 1, HISTOGRAM);
    value = objective.combine(value, equals + objective.ofGroup(1));
  }
  spend(30 + i32(row - tableRows));
  return value;
}
