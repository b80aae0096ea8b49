// What can be said of a spot's value without trying guesses one by one.
import { countCandidateGroups, indexOfMost } from "./candidates";
import { recall, remember } from "./memo";
import { release, top } from "./memory";
import { Neighbours } from "./neighbours";
import { Pool } from "./pool";
import { finestGuess, mostGroups, scanForMost } from "./scan";
import { goal, LOSSES, NEVER, Spot, TOTAL } from "./spot";
import { idOf, MAX_WORDS } from "./words";

/**
 * The least value that `size` candidates can have in `rows` guesses, if no guess makes more than `ceiling` groups.
 * Of each group only one word can be found by the second guess, and only one word in all by the first.
 */
export function leastValue(size: i32, rows: i32, ceiling: i32): i32 {
  const late = max(0, size - ceiling);
  if (goal === LOSSES) return rows === 0 ? size : rows === 1 ? size - 1 : rows === 2 ? late : 0;
  if (rows < min(size, 2) || (late && rows === 2)) return NEVER;
  return 2 * size - 1 + late;
}

/** Up to this size, guessing the candidates in turn is as good as anything, so `leastValue` is the value. */
export function mostTrivial(rows: i32): i32 {
  return rows < 2 ? MAX_WORDS : goal === LOSSES ? rows : 2;
}

export function boundBySize(spot: Spot): void {
  spot.lower = max(spot.lower, leastValue(spot.size, spot.rows, spot.ceiling));
  if (spot.size <= mostTrivial(spot.rows)) spot.guess = idOf(spot.word(0));
}

export function boundByMemo(spot: Spot): void {
  recall(spot);
  boundBySize(spot);
}

/** Bounds the spot by the most groups that a legal guess makes. Showing a value of `enough` ends the scan. */
export function boundByScan(spot: Spot, pool: Pool, enough: i32): void {
  const mark = top;
  const size = spot.size;
  const counts = countCandidateGroups(spot);
  const finest = indexOfMost(counts, size);
  const own = i32(load<u8>(counts + finest));
  const candidate = idOf(spot.word(finest));
  spot.scanned = true;
  if (goal === LOSSES) {
    // With this many groups, even the largest can be guessed in turn.
    if (size - own + 2 <= spot.rows) spot.settle(0, candidate);
    else if (spot.rows === 2) {
      scanLegal(spot, pool, own);
      spot.settle(size - mostGroups, finestGuess < 0 ? candidate : finestGuess);
    }
  } else if (own === size) spot.settle(2 * size - 1, candidate);
  else if (spot.rows === 2) {
    scanLegal(spot, pool, size - 1);
    spot.settle(finestGuess < 0 ? NEVER : 2 * size, finestGuess);
  } else if (own === size - 1) spot.settle(2 * size, candidate);
  else boundTotal(spot, pool, own, enough);
  remember(spot);
  release(mark);
}

/** A guess that makes k groups of n candidates costs at least 3n - k, and one less if it is a candidate. */
function boundTotal(spot: Spot, pool: Pool, own: i32, enough: i32): void {
  const size = spot.size;
  const floor = max(own + 1, 3 * size - enough - 1);
  scanLegal(spot, pool, floor);
  spot.lower = max(spot.lower, 3 * size - max(own + 1, spot.ceiling));
  spot.scanned = finestGuess >= 0 || floor === own + 1;
  // Groups of one and two cost just what the bound allows them.
  if (finestGuess >= 0 && mostGroups >= size - 1) spot.guess = finestGuess;
}

function scanLegal(spot: Spot, pool: Pool, floor: i32): void {
  scanForMost(pool, spot, floor);
  spot.ceiling = min(spot.ceiling, mostGroups);
}

/** Smaller groups are scanned as quickly as they are compared. */
const FEWEST_COMPARED: i32 = 8;

/** Whether the spot's capacity is counted in two rows, as its most groups, or else in the rows that it has. */
function countsGroups(spot: Spot): bool {
  return goal === TOTAL || spot.rows === 2;
}

export function boundByNeighbours(spot: Spot, neighbours: Neighbours, enough: i32): void {
  if (!changetype<usize>(neighbours) || spot.size < FEWEST_COMPARED) return;
  if (!countsGroups(spot)) spot.lower = neighbours.shortfall(spot, spot.lower, enough);
  else if (!spot.scanned) {
    const wanted = goal === LOSSES ? enough : spot.rows === 2 ? 1 : enough - (2 * spot.size - 1);
    spot.ceiling = spot.size - neighbours.shortfall(spot, spot.size - spot.ceiling, wanted);
    boundBySize(spot);
  }
}

/** Offers the spot's neighbours what a scan, or else a search, has just shown. */
export function shareBound(spot: Spot, neighbours: Neighbours, byScan: bool): void {
  if (!changetype<usize>(neighbours) || byScan !== countsGroups(spot)) return;
  neighbours.add(spot, byScan ? spot.ceiling : spot.size - spot.lower);
}
