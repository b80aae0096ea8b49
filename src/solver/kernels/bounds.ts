// Lower bounds on a spot's value that need no search of its guesses, from the cheapest to the dearest.
import { countCandidateGroups, indexOfMost, lowerCeiling } from "./candidates";
import { ALL_GREEN } from "./constants";
import { recall, recallLoss, remember } from "./memo";
import { release, top } from "./memory";
import { addNeighbour, shortfallOf } from "./neighbours";
import { Pool } from "./pool";
import { Groups, Tally } from "./split";
import { Spot } from "./spot";
import { idOf } from "./words";

export function boundBySize<Objective>(objective: Objective, spot: Spot): void {
  spot.lower = max(spot.lower, objective.leastValue(spot.size, spot.guessesLeft, spot.ceiling));
  if (spot.size <= objective.mostTrivial(spot.guessesLeft)) spot.settle(spot.lower, idOf(spot.word(0)));
}

/** A bound on a tallied guess, by the sizes of its groups alone. The sum may stop at `beta`. */
export function boundTally<Objective>(objective: Objective, tallied: Tally, beta: i32): i32 {
  const spot = tallied.spot;
  const guessesLeft = spot.guessesAfter();
  const ceiling = spot.ceiling;
  let sum = objective.costOfGuess(spot.size);
  for (let group = 0, count = tallied.groupCount; group < count && sum < beta; group++) {
    if (tallied.codeOf(group) !== ALL_GREEN) sum += objective.leastValue(tallied.sizeOf(group), guessesLeft, ceiling);
  }
  return sum;
}

export function boundByMemo<Objective>(objective: Objective, spot: Spot): void {
  if (recallLoss(recall(objective.id(), spot), spot)) spot.lower = max(spot.lower, objective.lost());
  boundBySize(objective, spot);
}

/** Stores what is known of the spot in the transposition table. */
export function rememberBound<Objective>(objective: Objective, spot: Spot): void {
  remember(objective.id(), spot, spot.lower >= objective.lost());
}

/** A group this small is most often settled by a candidate, sooner than it could be found in the table. */
export function isTiny(spot: Spot): bool {
  return spot.size <= 5;
}

/**
 * Bounds the spot by the most groups that a legal guess makes. The scan may end once it shows `enough`. The spot must
 * have been looked up in the transposition table, unless it is tiny.
 */
export function boundByScan<Objective>(objective: Objective, spot: Spot, pool: Pool, enough: i32): void {
  const gains = objective.gainsByScan(spot);
  if (!gains && !isTiny(spot)) return;
  const mark = top;
  const counts = countCandidateGroups(spot);
  const finest = indexOfMost(counts, spot.size);
  const candidate = idOf(spot.word(finest));
  const own = i32(load<u8>(counts + finest));
  release(mark);
  objective.settleByCandidate(spot, candidate, own);
  if (isTiny(spot)) {
    if (!spot.isExact) boundByMemo(objective, spot);
    if (!gains || !spot.isOpen(enough) || spot.scanned) return;
  }
  spot.scanned = true;
  if (!spot.isExact) objective.boundByGroups(spot, pool, candidate, own, enough);
  rememberBound(objective, spot);
}

/** Takes in the ceiling that a scan in bulk has found for the spot. */
export function boundByCeiling<Objective>(objective: Objective, spot: Spot): void {
  const mark = top;
  boundByMemo(objective, spot);
  if (!spot.isExact) {
    // Counting the candidates' own groups gains one at most, which is not worth it in a large spot.
    if (spot.size <= 48) {
      const counts = countCandidateGroups(spot);
      spot.lower = max(spot.lower, objective.leastByGroups(spot, load<u8>(counts + indexOfMost(counts, spot.size))));
    }
    // Only a scan of its own can name a guess that settles the spot at once.
    spot.scanned = spot.ceiling < spot.size - 1;
    rememberBound(objective, spot);
  }
  release(mark);
}

/** Smaller groups are scanned as quickly as they are compared. */
const FEWEST_COMPARED: i32 = 8;

/** Bounds the spot by earlier sets that overlap it; see neighbours.ts. */
function boundByNeighbours<Objective>(objective: Objective, spot: Spot, enough: i32): void {
  if (!objective.restsOnGroups(spot)) spot.lower = shortfallOf(spot, spot.guessesLeft, spot.lower, enough);
  else if (!spot.scanned) {
    const wanted = spot.size - objective.groupsToRefute(spot, enough);
    lowerCeiling(spot, spot.size - shortfallOf(spot, 2, spot.size - spot.ceiling, wanted));
    boundBySize(objective, spot);
  }
}

/**
 * Starts the groups' sum from `sum`, which has each one's bound by size in it, and raises it by the transposition table
 * and by neighbours. Tiny groups are looked up only with `tinyToo`.
 */
export function boundQuickly<Objective>(
  objective: Objective,
  groups: Groups,
  sum: i32,
  beta: i32,
  tinyToo: bool,
): void {
  groups.sum = sum;
  groups.beta = beta;
  for (let index = 0; index < groups.count; index++) boundBySize(objective, groups.at(index));
  for (let index = 0; index < groups.count && groups.isOpen() && (tinyToo || !isTiny(groups.at(index))); index++) {
    boundByMemo(objective, groups.begin(index));
    groups.end();
  }
  for (let index = 0; index < groups.count && groups.isOpen() && groups.at(index).size >= FEWEST_COMPARED; index++) {
    const group = groups.begin(index);
    if (!group.isExact) boundByNeighbours(objective, group, groups.enough);
    groups.end();
  }
}

/** Offers later groups what a scan, or else a search, has just shown of the spot. */
export function shareBound<Objective>(objective: Objective, spot: Spot, byScan: bool): void {
  if (byScan !== objective.restsOnGroups(spot)) return;
  if (byScan) addNeighbour(spot, 2, spot.ceiling);
  else addNeighbour(spot, spot.guessesLeft, spot.size - spot.lower);
}
