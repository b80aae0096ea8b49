// Passes over a pool of guesses, to count the groups that they make of a spot's candidates.
import { compareGroups, countGroups, MOST_COMPARED, markGroups } from "./count";
import { pauseIfDue } from "./host";
import { boundGroups, earnLabels } from "./labels";
import { legalLanes, listDemands } from "./legal";
import { release, take, top } from "./memory";
import { chooseAnswers, paint } from "./paint";
import { legalPool, Pool } from "./pool";
import { rule, Spot, STRICT } from "./spot";
import { idOf, wordAt } from "./words";

/** Blocks that are painted at once where the pool has no table. */
const STRIP: i32 = 4;
const LANES: usize = memory.data(16, 16);

/** The most groups that the last scan found, or its floor if it found no more. */
export let mostGroups = 0;
/** The dictionary word that makes them, or -1. */
export let finestGuess = -1;

/** A way through a pool's colours against a spot's candidates, a stretch of blocks at a time. */
@unmanaged
export class Sweep {
  pool: Pool;
  /** The address of each candidate's row, repeating the last up to a multiple of 4. */
  rows: usize;
  /** The table that each stretch is painted into, or zero if the pool has its own. */
  strip: usize;
  stretch: i32;
  /** The current stretch: its blocks, and where the first stands in the rows. */
  from: i32;
  to: i32;
  column: usize;

  /** Moves on to the next stretch, if there is one. */
  advance(): bool {
    this.from = this.to;
    this.to = min(this.from + this.stretch, this.pool.blocks());
    this.column = this.strip ? 0 : this.from << 4;
    if (this.strip) paint(this.pool.planesOf(this.from), this.to - this.from, this.strip, STRIP << 4);
    return this.from < this.to;
  }
}

export function openSweep(pool: Pool, spot: Spot): Sweep {
  const size = spot.size;
  const sweep = changetype<Sweep>(take(offsetof<Sweep>()));
  sweep.pool = pool;
  sweep.to = 0;
  sweep.rows = take(usize(size + 3) << 2);
  sweep.strip = pool.rows ? 0 : take(usize(size) * (STRIP << 4));
  sweep.stretch = pool.rows ? 4 + 20_000 / size : STRIP;
  if (!pool.rows) chooseAnswers(spot);
  for (let index = 0; index < size + 3; index++) {
    const row = min(index, size - 1);
    store<u32>(sweep.rows + (index << 2), pool.rows ? pool.rowOf(spot.id(row)) : sweep.strip + row * (STRIP << 4));
  }
  return sweep;
}

/** Finds the most groups that a legal guess makes, if that is over `floor`. It stops early at the spot's ceiling. */
export function scanForMost(outer: Pool, spot: Spot, floor: i32): void {
  const mark = top;
  // While one more letter is all that hard mode demands, most blocks hold a legal guess, and labels beat a copy.
  const isMild = rule !== STRICT && spot.greens === outer.greens && popcnt(spot.letters ^ outer.letters) <= 1;
  const labelled = isMild && earnLabels(outer, spot);
  const pool = labelled ? outer : legalPool(outer, spot, floor);
  mostGroups = floor;
  finestGuess = -1;
  if (labelled) listDemands(spot, pool.greens, pool.letters);
  const sweep = openSweep(pool, spot);
  while (sweep.advance() && (labelled ? raiseMostByLabels(sweep, spot) : raiseMost(sweep, spot))) pauseIfDue();
  release(mark);
}

function raiseMostByLabels(sweep: Sweep, spot: Spot): bool {
  const pool = sweep.pool;
  const size = spot.size;
  for (let block = sweep.from, column = sweep.column; block < sweep.to; block++, column += 16) {
    if (min(spot.ceiling, pool.bound(block << 4)) <= mostGroups) return false;
    const legal = legalLanes(pool.planesOf(block));
    if (!v128.any_true(legal)) continue;
    const bounds = v128.and(legal, boundGroups(sweep.rows, size, column + pool.labels - pool.table));
    for (let lanes = i8x16.bitmask(i8x16.gt_u(bounds, i8x16.splat(i8(mostGroups)))); lanes; lanes &= lanes - 1) {
      const groups = countGroups(sweep.rows, size, column + ctz(lanes));
      if (groups <= mostGroups) continue;
      mostGroups = groups;
      finestGuess = idOf(wordAt(pool.words, (block << 4) + ctz(lanes)));
    }
  }
  return true;
}

function raiseMost(sweep: Sweep, spot: Spot): bool {
  const size = spot.size;
  const ceiling = spot.ceiling;
  const pool = sweep.pool;
  const rows = sweep.rows;
  let most = mostGroups;
  for (let block = sweep.from, to = sweep.to, column = sweep.column; block < to; block++, column += 16) {
    // A guess splits a part of the candidates into no more groups than it does the whole.
    if (min(ceiling, pool.bound(block << 4)) <= most) return false;
    const groups =
      size > MOST_COMPARED
        ? markGroups(rows, size, column)
        : inline.always(compareGroups(rows, (size + 3) & ~3, column, most));
    if (!v128.any_true(groups)) continue;
    v128.store(LANES, groups);
    for (let lane = 0; lane < 16; lane++) {
      if (i32(load<u8>(LANES + lane)) <= most) continue;
      mostGroups = most = load<u8>(LANES + lane);
      finestGuess = idOf(wordAt(pool.words, (block << 4) + lane));
    }
  }
  return true;
}

/** Gives a byte for each guess: its group count. A count that is not over `floor` may be given as 0. */
export function scanCounts(pool: Pool, spot: Spot, floor: i32): usize {
  const counts = take(pool.blocks() << 4);
  const mark = top;
  memory.fill(counts, 0, pool.blocks() << 4);
  const sweep = openSweep(pool, spot);
  while (sweep.advance() && writeCounts(sweep, spot.size, floor, counts)) pauseIfDue();
  release(mark);
  return counts;
}

function writeCounts(sweep: Sweep, size: i32, floor: i32, counts: usize): bool {
  const rows = sweep.rows;
  for (let block = sweep.from, to = sweep.to, column = sweep.column; block < to; block++, column += 16) {
    if (sweep.pool.bound(block << 4) <= floor) return false;
    const groups =
      size > MOST_COMPARED
        ? markGroups(rows, size, column)
        : inline.always(compareGroups(rows, (size + 3) & ~3, column, floor));
    v128.store(counts + (block << 4), groups);
  }
  return true;
}
