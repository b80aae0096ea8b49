// The classic strategies' search: the least measure after a fixed number of guesses, for any objective like
// objectives/pairs.ts. `beta` is as in search.ts.
import { nextRestricted } from "./answer-only";
import { countCandidateGroups, indexOfMost } from "./candidates";
import { pauseIfDue } from "./host";
import { MEASURES, measureBlock } from "./measure";
import { recall, remember } from "./memo";
import { release, top } from "./memory";
import { legalPool, Pool } from "./pool";
import { openSweep } from "./scan";
import { fitPool } from "./shrink";
import { deal, Tally, tally } from "./split";
import { Spot } from "./spot";
import { wordAt } from "./words";

/** The measure after a tallied guess, and the best guesses for the rest of its spot's guesses left. */
export function measureGuess<Objective>(objective: Objective, tallied: Tally, pool: Pool, beta: i32): i32 {
  let value = objective.ofGroup(1);
  if (tallied.spot.guessesLeft === 1) {
    for (let group = 0, count = tallied.groupCount; group < count; group++) {
      value = objective.combine(value, objective.ofGroup(tallied.sizeOf(group)));
    }
    return value;
  }
  const mark = top;
  // Guessing one of two words tells them apart, so only larger groups count.
  const groups = deal(tallied, 3);
  for (let index = 0; index < groups.count; index++) {
    recall(objective.id(), groups.at(index));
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
function leastMeasure<Objective>(objective: Objective, spot: Spot, outer: Pool, enough: i32, beta: i32): i32 {
  const mark = top;
  const counts = countCandidateGroups(spot);
  const finest = spot.word(indexOfMost(counts, spot.size));
  let best = min(beta, measureGuess(objective, tally(spot, finest, outer, -1), outer, beta));
  for (let index = nextRestricted(spot, 0); index >= 0 && best > enough; index = nextRestricted(spot, index + 1)) {
    best = min(best, measureGuess(objective, tally(spot, spot.word(index), outer, -1), outer, best));
  }
  if (best > enough) {
    const pool = legalPool(outer, spot, 1);
    best =
      spot.guessesLeft === 1
        ? sweepForLeast(objective, spot, pool, enough, best)
        : tryAll(objective, spot, fitPool(pool, spot, true), enough, best);
  }
  if (best > enough || best === objective.ofGroup(1)) {
    spot.lower = best;
    spot.isExact = best < beta;
    remember(objective.id(), spot, false);
  }
  release(mark);
  return best;
}

function tryAll<Objective>(objective: Objective, spot: Spot, pool: Pool, enough: i32, beta: i32): i32 {
  let best = beta;
  for (let column = 0; column < pool.size && best > enough; column++) {
    best = min(best, measureGuess(objective, tally(spot, wordAt(pool.words, column), pool, column), pool, best));
    pauseIfDue();
  }
  return best;
}

function sweepForLeast<Objective>(objective: Objective, spot: Spot, pool: Pool, enough: i32, beta: i32): i32 {
  let best = beta;
  const sweep = openSweep(pool, spot);
  while (best > enough && sweep.advance()) {
    for (let block = sweep.from, column = sweep.column; block < sweep.to && best > enough; block++, column += 16) {
      if (!measureBlock(objective, sweep.tableRows, spot.size, column, best)) continue;
      for (let lane = 0; lane < 16; lane++) best = min(best, load<i32>(MEASURES + (lane << 2)));
    }
    pauseIfDue();
  }
  return best;
}

/** Writes the one-move measure of every guess of the pool, 32 bits each. */
export function measureAll<Objective>(objective: Objective, spot: Spot, pool: Pool, target: usize): void {
  const mark = top;
  const sweep = openSweep(pool, spot);
  while (sweep.advance()) {
    for (let block = sweep.from, column = sweep.column; block < sweep.to; block++, column += 16) {
      measureBlock(objective, sweep.tableRows, spot.size, column, i32.MAX_VALUE);
      memory.copy(target + (block << 6), MEASURES, 64);
    }
    pauseIfDue();
  }
  release(mark);
}
