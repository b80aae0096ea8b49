// The candidates as guesses.
import { mayGuess, nextRestricted } from "./answer-only";
import { countGroups } from "./count";
import { COUNT_BYTES, countAt, putCount, putCounts } from "./length";
import { allocate, release, top } from "./memory";
import { MostGroups } from "./most-groups";
import { tally } from "./partition";
import { candidatePool, Pool, tabulate } from "./pool";
import { scanCounts } from "./scan";
import { SearchState } from "./state";
import { idOf } from "./words";

/** Up to here, looking each pair up in the table is quicker than a scan. */
export const MOST_LOOKED_UP: i32 = 14;
const MOST_TABULATED: i32 = 2000;

/** All the board's candidates. A candidate's column here is its own number. */
export let candidates: Pool = changetype<Pool>(0);

export function tabulateCandidates(root: SearchState): void {
  candidates = candidatePool(root, true);
  if (root.size <= MOST_TABULATED) tabulate(candidates, root);
}

/** Gives a count for each of the state's candidates: the groups it makes, or 0 if it is not legal. It may stop at one that tells all apart. */
export function countCandidateGroups(state: SearchState): usize {
  if (state.size <= MOST_LOOKED_UP && candidates.tableRows) return lookUpCounts(state);
  const counts = scanCounts(candidatePool(state, true), state, 0);
  for (let index = nextRestricted(state, 1); index >= 0; index = nextRestricted(state, index + 1)) {
    if (!mayGuess(state, index)) putCount(counts, index, 0);
  }
  return counts;
}

const FINEST = changetype<MostGroups>(memory.data(offsetof<MostGroups>(), 4));

/** The state's first candidate that makes the most groups. The next call overwrites the result. */
export function finestCandidate(state: SearchState): MostGroups {
  const mark = top;
  const counts = countCandidateGroups(state);
  const index = indexOfMost(counts, state.size);
  FINEST.guess = idOf(state.word(index));
  FINEST.groups = countAt(counts, index);
  release(mark);
  return FINEST;
}

/** Lowers the state's ceiling, given that no guess of a pool makes more than `groups`. Its restricted words may. */
export function lowerCeiling(state: SearchState, groups: i32): void {
  if (groups >= state.ceiling) return;
  for (let index = nextRestricted(state, 0); index >= 0; index = nextRestricted(state, index + 1)) {
    if (mayGuess(state, index))
      groups = max(groups, tally(state, state.word(index), candidates, state.id(index)).groupCount);
  }
  state.ceiling = min(state.ceiling, groups);
}

function lookUpCounts(state: SearchState): usize {
  const size = state.size;
  const counts = allocate(16 * COUNT_BYTES);
  const mark = top;
  const tableRows = allocate(size << 2);
  putCounts(counts, 0, i8x16.splat(0));
  for (let index = 0; index < size; index++) store<u32>(tableRows + (index << 2), candidates.rowOf(state.id(index)));
  for (let index = 0; index < size; index++) {
    const groups = mayGuess(state, index) ? countGroups(tableRows, size, state.id(index)) : 0;
    putCount(counts, index, groups);
    if (groups === size) break;
  }
  release(mark);
  return counts;
}

/** The first of `size` counts that is the largest. */
export function indexOfMost(counts: usize, size: i32): i32 {
  let best = 0;
  for (let index = 1; index < size; index++) if (countAt(counts, index) > countAt(counts, best)) best = index;
  return best;
}
