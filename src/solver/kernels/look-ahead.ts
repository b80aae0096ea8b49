// The classic strategies' search: the least measure after a fixed number of guesses. `beta` is as in search.ts.
import { countCandidateGroups, indexOfMost } from "./candidates";
import { pauseIfDue } from "./host";
import { MEASURES, measureBlock } from "./measure";
import { recall, remember } from "./memo";
import { release, top } from "./memory";
import { legalPool, Pool } from "./pool";
import { openSweep } from "./scan";
import { fitPool } from "./shrink";
import { deal, groupCount, sizeOf, tally } from "./split";
import { goal, LARGEST, PAIRS, Spot } from "./spot";
import { wordAt } from "./words";

/** The measure when every candidate stands alone. */
function ideal(): i32 {
  return goal === PAIRS ? 0 : 1;
}

function combine(a: i32, b: i32): i32 {
  return goal === PAIRS ? a + b : max(a, b);
}

/** The measure after the guess that was tallied last, and the best guesses for the spot's other rows. */
export function measureTallied(spot: Spot, guess: u64, pool: Pool, beta: i32): i32 {
  let value = ideal();
  if (spot.rows === 1) {
    for (let group = 0; group < groupCount; group++) {
      const size = sizeOf(group);
      value = combine(value, goal === PAIRS ? (size * (size - 1)) >> 1 : size);
    }
    return value;
  }
  const mark = top;
  // Guessing one of two words tells them apart.
  const groups = deal(spot, guess, 3);
  for (let index = 0; index < groups.count; index++) {
    recall(groups.at(index));
    value = combine(value, groups.at(index).lower);
  }
  for (let index = 0; index < groups.count && value < beta; index++) {
    const group = groups.at(index);
    const others = goal === PAIRS ? value - group.lower : value;
    // A group that cannot be left larger than the largest so far changes nothing.
    if (goal === LARGEST && group.size <= value) break;
    if (group.isSettled()) continue;
    const least = goal === PAIRS ? leastMeasure(group, pool, 0, beta - others) : leastMeasure(group, pool, value, beta);
    value = combine(others, least);
  }
  release(mark);
  return value;
}

/** The least measure, or the first found that is at most `enough`. */
function leastMeasure(spot: Spot, outer: Pool, enough: i32, beta: i32): i32 {
  const mark = top;
  const counts = countCandidateGroups(spot);
  const finest = spot.word(indexOfMost(counts, spot.size));
  tally(spot, finest, outer, -1);
  let best = min(beta, measureTallied(spot, finest, outer, beta));
  if (best > enough) {
    const pool = legalPool(outer, spot, 1);
    best =
      spot.rows === 1 ? sweepForLeast(spot, pool, enough, best) : tryAll(spot, fitPool(pool, spot, true), enough, best);
  }
  if (best > enough || best === ideal()) {
    // No plan is traced from these entries, so any word marks one as exact.
    spot.settle(best, best < beta ? 0 : -1);
    remember(spot);
  }
  release(mark);
  return best;
}

function tryAll(spot: Spot, pool: Pool, enough: i32, beta: i32): i32 {
  let best = beta;
  for (let column = 0; column < pool.size && best > enough; column++) {
    const guess = wordAt(pool.words, column);
    tally(spot, guess, pool, column);
    best = min(best, measureTallied(spot, guess, pool, best));
    pauseIfDue();
  }
  return best;
}

function sweepForLeast(spot: Spot, pool: Pool, enough: i32, beta: i32): i32 {
  let best = beta;
  const sweep = openSweep(pool, spot);
  while (best > enough && sweep.advance()) {
    for (let block = sweep.from, column = sweep.column; block < sweep.to && best > enough; block++, column += 16) {
      if (!measureBlock(sweep.rows, spot.size, column, best)) continue;
      for (let lane = 0; lane < 16; lane++) best = min(best, load<i32>(MEASURES + (lane << 2)));
    }
    pauseIfDue();
  }
  return best;
}

/** Writes the one-move measure of every guess of the pool, 32 bits each. */
export function measureAll(spot: Spot, pool: Pool, target: usize): void {
  const mark = top;
  const sweep = openSweep(pool, spot);
  while (sweep.advance()) {
    for (let block = sweep.from, column = sweep.column; block < sweep.to; block++, column += 16) {
      measureBlock(sweep.rows, spot.size, column, i32.MAX_VALUE);
      memory.copy(target + (block << 6), MEASURES, 64);
    }
    pauseIfDue();
  }
  release(mark);
}
