// The candidates as guesses.
import { mayGuess, nextRestricted } from "./answer-only";
import { countGroups } from "./count";
import { release, take, top } from "./memory";
import { candidatePool, Pool, tabulate } from "./pool";
import { scanCounts } from "./scan";
import { tally } from "./split";
import { Spot } from "./spot";

/** Up to here, looking each pair up in the table is quicker than a scan. */
const MOST_LOOKED_UP: i32 = 14;
const MOST_TABULATED: i32 = 2000;

/** All the board's candidates. A candidate's column here is its own number. */
export let candidates: Pool = changetype<Pool>(0);

export function tabulateCandidates(root: Spot): void {
  candidates = candidatePool(root, true);
  if (root.size <= MOST_TABULATED) tabulate(candidates, root);
}

/** Gives a byte for each of the spot's candidates: the groups it makes, or 0 if it is not legal. It may stop at one that tells all apart. */
export function countCandidateGroups(spot: Spot): usize {
  if (spot.size <= MOST_LOOKED_UP && candidates.tableRows) return lookUpCounts(spot);
  const counts = scanCounts(candidatePool(spot, true), spot, 0);
  for (let index = nextRestricted(spot, 1); index >= 0; index = nextRestricted(spot, index + 1)) {
    if (!mayGuess(spot, index)) store<u8>(counts + index, 0);
  }
  return counts;
}

/** Lowers the spot's ceiling, given that no guess of a pool makes more than `groups`. Its restricted words may. */
export function lowerCeiling(spot: Spot, groups: i32): void {
  if (groups >= spot.ceiling) return;
  for (let index = nextRestricted(spot, 0); index >= 0; index = nextRestricted(spot, index + 1)) {
    if (mayGuess(spot, index))
      groups = max(groups, tally(spot, spot.word(index), candidates, spot.id(index)).groupCount);
  }
  spot.ceiling = min(spot.ceiling, groups);
}

function lookUpCounts(spot: Spot): usize {
  const size = spot.size;
  const counts = take(MOST_LOOKED_UP);
  const mark = top;
  const tableRows = take(size << 2);
  v128.store(counts, i8x16.splat(0));
  for (let index = 0; index < size; index++) store<u32>(tableRows + (index << 2), candidates.rowOf(spot.id(index)));
  for (let index = 0; index < size; index++) {
    const groups = mayGuess(spot, index) ? countGroups(tableRows, size, spot.id(index)) : 0;
    store<u8>(counts + index, groups);
    if (groups === size) break;
  }
  release(mark);
  return counts;
}

/** The first of `size` counts that is the largest. */
export function indexOfMost(counts: usize, size: i32): i32 {
  let best = 0;
  for (let index = 1; index < size; index++) if (load<u8>(counts + index) > load<u8>(counts + best)) best = index;
  return best;
}
