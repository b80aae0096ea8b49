// Passes over a pool of guesses, to count the groups that they make of a state's candidates.

import { Answers, chooseAnswers, writeColours } from "./colours";
import { compareGroups, countGroups, MOST_COMPARED, markGroups } from "./count";
import { pauseIfDue } from "./host";
import { boundGroups, boundOf, FEWEST_LABELLED, labelIfWorthwhile, MOST_BOUNDED } from "./labels";
import { COUNT_BYTES, IS_LONG, putCount, putCounts } from "./length";
import { allocate, allocateZeroed, release, top } from "./memory";
import { Pool } from "./pool";
import { SearchState } from "./state";
import { GROUP_COUNTS } from "./wide-colours";

/** Blocks that are coloured at once where the pool has no table. */
const STRIP: i32 = IS_LONG ? 1 : 4;

/** A way through a pool's colours against a state's candidates, a stretch of blocks at a time. */
@unmanaged
export class Sweep {
  pool: Pool;
  /** The address of each candidate's row, repeating the last up to a multiple of 4. */
  tableRows: usize;
  /** The table that each stretch is coloured into, or zero if the pool has its own. */
  strip: usize;
  answers: Answers;
  stretch: i32;
  /** The current stretch: its blocks, and where the first stands in the rows. */
  from: i32;
  to: i32;
  column: usize;

  /** Whether the current block has just been numbered by wide-colours.ts. Its cells may then have overflowed. */
  isWide(): bool {
    return IS_LONG && this.strip !== 0;
  }

  /** Moves on to the next stretch, if there is one. */
  advance(): bool {
    this.from = this.to;
    this.to = min(this.from + this.stretch, this.pool.blocks());
    this.column = this.strip ? 0 : this.from << 4;
    if (this.strip)
      writeColours(this.answers, this.pool.planesOf(this.from), this.to - this.from, this.strip, STRIP << 4);
    return this.from < this.to;
  }
}

export function openSweep(pool: Pool, state: SearchState): Sweep {
  const size = state.size;
  const sweep = changetype<Sweep>(allocate(offsetof<Sweep>()));
  sweep.pool = pool;
  sweep.to = 0;
  sweep.tableRows = allocate(usize(size + 3) << 2);
  sweep.strip = pool.tableRows ? 0 : allocate(usize(size) * (STRIP << 4));
  sweep.stretch = pool.tableRows ? 4 + 20_000 / size : STRIP;
  if (!pool.tableRows) sweep.answers = chooseAnswers(state);
  for (let index = 0; index < size + 3; index++) {
    const row = min(index, size - 1);
    store<u32>(
      sweep.tableRows + (index << 2),
      pool.tableRows ? pool.rowOf(state.id(row)) : sweep.strip + row * (STRIP << 4),
    );
  }
  return sweep;
}

/** Gives each guess's group count. A count that is not over `floor` may be given as 0. */
export function scanCounts(pool: Pool, state: SearchState, floor: i32): usize {
  const counts = allocate((pool.blocks() << 4) * COUNT_BYTES);
  const mark = top;
  memory.fill(counts, 0, (pool.blocks() << 4) * COUNT_BYTES);
  const sweep = openSweep(pool, state);
  while (sweep.advance() && writeCounts(sweep, state.size, floor, counts)) pauseIfDue();
  release(mark);
  return counts;
}

function writeCounts(sweep: Sweep, size: i32, floor: i32, counts: usize): bool {
  const tableRows = sweep.tableRows;
  for (let block = sweep.from, to = sweep.to, column = sweep.column; block < to; block++, column += 16) {
    if (sweep.pool.bound(block << 4) <= floor) return false;
    if (sweep.isWide()) {
      memory.copy(counts + (block << 5), GROUP_COUNTS, 32);
      continue;
    }
    const groups =
      size > MOST_COMPARED
        ? markGroups(tableRows, size, column)
        : inline.always(compareGroups(tableRows, (size + 3) & ~3, column, floor));
    putCounts(counts, block << 4, groups);
  }
  return true;
}

/** A bound that comes this close to the most groups so far is replaced by the count, so that the best moves go first. */
const NEAR: i32 = 3;

/** Like `scanCounts`, but any count may be too high. That is quicker where the pool's table has labels. */
export function scanBounds(pool: Pool, state: SearchState, floor: i32): usize {
  const size = state.size;
  if (!pool.tableRows || size < FEWEST_LABELLED || !labelIfWorthwhile(pool, state))
    return scanCounts(pool, state, floor);
  const counts = allocateZeroed((pool.blocks() << 4) * COUNT_BYTES);
  const mark = top;
  const tableRows = pool.rowsFor(state, pool.zeroRow());
  const columns = allocate(MOST_BOUNDED << 2);
  let near = max(floor, state.scanned ? state.ceiling - NEAR : 0);
  for (let from = 0; from < pool.blocks() && pool.bound(from << 4) > floor; from += MOST_BOUNDED) {
    const count = min(MOST_BOUNDED, pool.blocks() - from);
    for (let index = 0; index < count; index++) store<i32>(columns + (index << 2), (from + index) << 4);
    boundGroups(tableRows, size, columns, count);
    near = writeBounds(counts, tableRows, size, from, count, near);
    pauseIfDue();
  }
  release(mark);
  return counts;
}

/** Counts exactly where the bound is over `near`, and gives the new value of that. */
function writeBounds(counts: usize, tableRows: usize, size: i32, from: i32, count: i32, near: i32): i32 {
  for (let index = 0, column = from << 4; index < count; index++, column += 16) {
    const bounds = boundOf(index);
    putCounts(counts, column, bounds);
    for (let lanes = i8x16.bitmask(i8x16.gt_u(bounds, i8x16.splat(i8(near)))); lanes; lanes &= lanes - 1) {
      const groups = countGroups(tableRows, size, column + ctz(lanes));
      putCount(counts, column + ctz(lanes), groups);
      near = max(near, groups - NEAR);
    }
  }
  return near;
}
