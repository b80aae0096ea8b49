// Estimates that choose which of a guess's groups to work on first. No bound rests on them.
import { lossHistoryOf } from "./history";
import { CODE_BITS, CODE_MASK, IS_LONG } from "./length";
import { allocate } from "./memory";
import { Groups } from "./partition";
import { SearchState } from "./state";

/** The most groups grow about as the size to the power 3/4. This holds the factor, by the number of new demands. */
const FACTORS: usize = memory.data(8 * 4, 4);
const MOST_UNRANKED: i32 = 12;
const FEWEST_LEARNT_FROM: i32 = 16;

export function resetForecast(): void {
  for (let demands = 0; demands < 8; demands++) store<f32>(FACTORS + (demands << 2), 1.6);
}

/** How much more hard mode demands at a group than at the state that it is part of. */
export function newDemands(group: SearchState, state: SearchState): i32 {
  return min(7, i32(popcnt(group.letters ^ state.letters)) + i32(group.greens !== state.greens));
}

function growth(size: i32): f32 {
  const root = sqrt(f32(size));
  return root * sqrt(root);
}

/** Learns from a group that has just been scanned. */
export function learnFrom(group: SearchState, state: SearchState): void {
  if (group.size < FEWEST_LEARNT_FROM) return;
  const factor = FACTORS + (newDemands(group, state) << 2);
  store<f32>(factor, load<f32>(factor) + (f32(group.ceiling) / growth(group.size) - load<f32>(factor)) / 32);
}

/** How far a scan is expected to lower the group's ceiling. */
export function expectedGain(group: SearchState, state: SearchState): f32 {
  const size = f32(group.size);
  const expected = load<f32>(FACTORS + (newDemands(group, state) << 2)) * growth(group.size);
  return max(f32(group.ceiling) - min(size * 0.9, expected), size * 0.03);
}

/**
 * Lists the groups' indexes, for `rankedAt`, by the gain expected for the work: the highest first.
 * It gives zero if they are all so small that their own order will do.
 */
export function rankForScans(groups: Groups, state: SearchState): usize {
  if (groups.at(0).size <= MOST_UNRANKED) return 0;
  const ranked = allocate(groups.count << 2);
  for (let index = 0; index < groups.count; index++) {
    const group = groups.at(index);
    // Each demand leaves about half of the guesses legal.
    const worth =
      group.scanned || group.isExact
        ? 0
        : i32(expectedGain(group, state) * (IS_LONG ? 1 : 16)) << min(3, newDemands(group, state));
    insert(ranked, index, worth);
  }
  return ranked;
}

/** The same, by how soon a search of each is expected to show a lost word. */
export function rankForProbes(groups: Groups): usize {
  const ranked = allocate(groups.count << 2);
  for (let index = 0; index < groups.count; index++) {
    const group = groups.at(index);
    // The bits of positive floating-point numbers are in the same order as the numbers.
    insert(
      ranked,
      index,
      group.isExact ? 0 : reinterpret<i32>(lossHistoryOf(group, group.size, false).promise(group.size)) >> CODE_BITS,
    );
  }
  return ranked;
}

/** The index of the group that has the rank `rank`. */
export function rankedAt(ranked: usize, rank: i32): i32 {
  return ranked ? load<i32>(ranked + (rank << 2)) & CODE_MASK : rank;
}

/** One step of an insertion sort, by falling `worth`. */
function insert(ranked: usize, index: i32, worth: i32): void {
  const key = (worth << CODE_BITS) | index;
  let at = ranked + (index << 2);
  for (; at > ranked && load<i32>(at - 4) < key; at -= 4) store<i32>(at, load<i32>(at - 4));
  store<i32>(at, key);
}
