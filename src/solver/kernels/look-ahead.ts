// The classic strategies' search: the least measure after a fixed number of guesses, for any
// `LookAheadObjective`. `beta` is as in search.ts.

import { nextRestricted } from "./answer-only";
import { countCandidateGroups, indexOfMost } from "./candidates";
import { reducePool } from "./dominance";
import { pauseIfDue } from "./host";
import { MEASURES, measureBlock } from "./measure";
import { release, top } from "./memory";
import { LookAheadObjective } from "./objectives/objective";
import { partition, Tally, tally } from "./partition";
import { legalPool, Pool } from "./pool";
import { openSweep } from "./scan";
import { SearchState } from "./state";
import { lookUpState, storeState } from "./transpositions";
import { wordAt } from "./words";

/** The measure after a tallied guess, and the best guesses for the rest of its state's guesses left. */
export function measureGuess<O extends LookAheadObjective>(objective: O, tallied: Tally, pool: Pool, beta: i32): i32 {
  let value = objective.ofGroup(1);
  if (tallied.state.guessesLeft === 1) {
    for (let group = 0, count = tallied.groupCount; group < count; group++) {
      value = objective.combine(value, objective.ofGroup(tallied.sizeOf(group)));
    }
    return value;
  }
  const mark = top;
  // Guessing one of two words tells them apart, so only larger groups count.
  const groups = partition(tallied, 3);
  for (let index = 0; index < groups.count; index++) {
    lookUpState(objective.id(), groups.at(index));
    value = objective.combine(value, groups.at(index).lower);
  }
  for (let index = 0; index < groups.count && value < beta; index++) {
    const group = groups.at(index);
    const others = objective.without(value, group.lower);
    const harmless = objective.harmless(others);
    // This group changes nothing even if it is never split, and the groups after it are no larger.
    if (objective.ofGroup(group.size) <= harmless) break;
    if (group.isExact) continue;
    value = objective.combine(others, leastMeasure(objective, group, pool, harmless, objective.roomLeft(others, beta)));
  }
  release(mark);
  return value;
}

/** The least measure, or the first found that is at most `enough`. */
function leastMeasure<O extends LookAheadObjective>(
  objective: O,
  state: SearchState,
  outer: Pool,
  enough: i32,
  beta: i32,
): i32 {
  const mark = top;
  const counts = countCandidateGroups(state);
  const finest = state.word(indexOfMost(counts, state.size));
  let best = min(beta, measureGuess(objective, tally(state, finest, outer, -1), outer, beta));
  for (let index = nextRestricted(state, 0); index >= 0 && best > enough; index = nextRestricted(state, index + 1)) {
    best = min(best, measureGuess(objective, tally(state, state.word(index), outer, -1), outer, best));
  }
  if (best > enough) {
    const pool = legalPool(outer, state, 1);
    best =
      state.guessesLeft === 1
        ? sweepForLeast(objective, state, pool, enough, best)
        : tryAll(objective, state, reducePool(pool, state, true), enough, best);
  }
  if (best > enough || best === objective.ofGroup(1)) {
    state.lower = best;
    state.isExact = best < beta;
    storeState(objective.id(), state, false);
  }
  release(mark);
  return best;
}

function tryAll<O extends LookAheadObjective>(
  objective: O,
  state: SearchState,
  pool: Pool,
  enough: i32,
  beta: i32,
): i32 {
  let best = beta;
  for (let column = 0; column < pool.size && best > enough; column++) {
    best = min(best, measureGuess(objective, tally(state, wordAt(pool.words, column), pool, column), pool, best));
    pauseIfDue();
  }
  return best;
}

function sweepForLeast<O extends LookAheadObjective>(
  objective: O,
  state: SearchState,
  pool: Pool,
  enough: i32,
  beta: i32,
): i32 {
  let best = beta;
  const sweep = openSweep(pool, state);
  while (best > enough && sweep.advance()) {
    for (let block = sweep.from, column = sweep.column; block < sweep.to && best > enough; block++, column += 16) {
      if (!measureBlock(objective, sweep, state.size, column, best)) continue;
      for (let lane = 0; lane < 16; lane++) best = min(best, load<i32>(MEASURES + (lane << 2)));
    }
    pauseIfDue();
  }
  return best;
}

/** Writes the one-move measure of every guess of the pool, 32 bits each. */
export function measureAll<O extends LookAheadObjective>(
  objective: O,
  state: SearchState,
  pool: Pool,
  target: usize,
): void {
  const mark = top;
  const sweep = openSweep(pool, state);
  while (sweep.advance()) {
    for (let block = sweep.from, column = sweep.column; block < sweep.to; block++, column += 16) {
      measureBlock(objective, sweep, state.size, column, i32.MAX_VALUE);
      memory.copy(target + (block << 6), MEASURES, 64);
    }
    pauseIfDue();
  }
  release(mark);
}
