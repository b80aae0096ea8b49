// Lower bounds on a state's value that need no search of its guesses, from the cheapest to the dearest.

import { finestCandidate, lowerCeiling, MOST_LOOKED_UP } from "./candidates";
import { SOLVED_CODE } from "./length";
import { addNeighbour, shortfallOf } from "./neighbours";
import { ExactObjective } from "./objectives/objective";
import { Groups, Tally } from "./partition";
import { Pool } from "./pool";
import { SearchState } from "./state";
import { isKnownLost, lookUpState, storeState } from "./transpositions";
import { idOf } from "./words";

export function boundBySize<O extends ExactObjective>(objective: O, state: SearchState): void {
  state.lower = max(state.lower, objective.leastValue(state.size, state.guessesLeft, state.ceiling));
  if (state.size <= objective.mostTrivial(state.guessesLeft)) state.settle(state.lower, idOf(state.word(0)));
}

/** A bound on a tallied guess, by the sizes of its groups alone. The sum may stop at `beta`. */
export function boundTally<O extends ExactObjective>(objective: O, tallied: Tally, beta: i32): i32 {
  const state = tallied.state;
  const guessesLeft = state.guessesAfter();
  const ceiling = state.ceiling;
  let sum = objective.costOfGuess(state.size);
  for (let group = 0, count = tallied.groupCount; group < count && sum < beta; group++) {
    if (tallied.codeOf(group) !== SOLVED_CODE) sum += objective.leastValue(tallied.sizeOf(group), guessesLeft, ceiling);
  }
  return sum;
}

export function boundByTable<O extends ExactObjective>(objective: O, state: SearchState): void {
  if (isKnownLost(lookUpState(objective.id(), state), state)) state.lower = max(state.lower, objective.lost());
  boundBySize(objective, state);
}

/** Stores what is known of the state in the transposition table. */
export function storeBound<O extends ExactObjective>(objective: O, state: SearchState): void {
  storeState(objective.id(), state, state.lower >= objective.lost());
}

/** A group this small is most often settled by a candidate, sooner than it could be found in the table. */
export function isTiny(state: SearchState): bool {
  return state.size <= 5;
}

/**
 * Bounds the state by the most groups that a legal guess makes. The scan may end once it shows `enough`. The state must
 * have been looked up in the transposition table, unless it is tiny.
 */
export function boundByScan<O extends ExactObjective>(objective: O, state: SearchState, pool: Pool, enough: i32): void {
  const gains = objective.gainsByScan(state);
  if (!gains && !isTiny(state)) return;
  const finest = finestCandidate(state);
  const candidate = finest.guess;
  const own = finest.groups;
  objective.settleByCandidate(state, candidate, own);
  if (isTiny(state)) {
    if (!state.isExact) boundByTable(objective, state);
    if (!gains || !state.isOpen(enough) || state.scanned) return;
  }
  state.scanned = true;
  if (!state.isExact) objective.boundByGroups(state, pool, candidate, own, enough);
  storeBound(objective, state);
}

/** Raises the groups' sum by what the small ones' own candidates can do, which is far quicker to find than a scan. */
export function boundByCandidates<O extends ExactObjective>(objective: O, groups: Groups): void {
  for (let index = groups.count - 1; index >= 0 && groups.isOpen(); index--) {
    if (groups.at(index).size > MOST_LOOKED_UP) break;
    const group = groups.begin(index);
    if (group.isExact || group.scanned || group.lower >= objective.leastByGroups(group, 0)) continue;
    const finest = finestCandidate(group);
    objective.settleByCandidate(group, finest.guess, finest.groups);
    if (!group.isExact) group.lower = max(group.lower, objective.leastByGroups(group, finest.groups));
    groups.end();
  }
}

/** Takes in the ceiling that a scan in bulk has found for the state. */
export function boundByCeiling<O extends ExactObjective>(objective: O, state: SearchState): void {
  boundByTable(objective, state);
  if (!state.isExact) {
    // Counting the candidates' own groups gains one at most, which is not worth it in a large state.
    if (state.size <= 48) state.lower = max(state.lower, objective.leastByGroups(state, finestCandidate(state).groups));
    // Only a scan of its own can name a guess that settles the state at once.
    state.scanned = state.ceiling < state.size - 1;
    storeBound(objective, state);
  }
}

/** Smaller groups are scanned as quickly as they are compared. */
const FEWEST_COMPARED: i32 = 8;

/** Bounds the state by earlier sets that overlap it; see neighbours.ts. */
function boundByNeighbours<O extends ExactObjective>(objective: O, state: SearchState, enough: i32): void {
  if (!objective.restsOnGroups(state)) state.lower = shortfallOf(state, state.guessesLeft, state.lower, enough);
  else if (!state.scanned) {
    const wanted = state.size - objective.groupsToRefute(state, enough);
    lowerCeiling(state, state.size - shortfallOf(state, 2, state.size - state.ceiling, wanted));
    boundBySize(objective, state);
  }
}

/**
 * Starts the groups' sum from `sum`, which has each one's bound by size in it, and raises it by the transposition table
 * and by neighbours. Tiny groups are looked up only with `tinyToo`.
 */
export function boundQuickly<O extends ExactObjective>(
  objective: O,
  groups: Groups,
  sum: i32,
  beta: i32,
  tinyToo: bool,
): void {
  groups.sum = sum;
  groups.beta = beta;
  for (let index = 0; index < groups.count; index++) boundBySize(objective, groups.at(index));
  for (let index = 0; index < groups.count && groups.isOpen() && (tinyToo || !isTiny(groups.at(index))); index++) {
    boundByTable(objective, groups.begin(index));
    groups.end();
  }
  for (let index = 0; index < groups.count && groups.isOpen() && groups.at(index).size >= FEWEST_COMPARED; index++) {
    const group = groups.begin(index);
    if (!group.isExact) boundByNeighbours(objective, group, groups.enough);
    groups.end();
  }
}

/** Offers later groups what a scan, or else a search, has just shown of the state. */
export function shareBound<O extends ExactObjective>(objective: O, state: SearchState, byScan: bool): void {
  if (byScan !== objective.restsOnGroups(state)) return;
  if (byScan) addNeighbour(state, 2, state.ceiling);
  else addNeighbour(state, state.guessesLeft, state.size - state.lower);
}
