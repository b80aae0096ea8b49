// Dominance between groups: bounds for a group from earlier sets that overlap it, anywhere on the board. Similar
// guesses make similar groups, so this spares most scans.
//
// A set's capacity is the most of its words that can be found in some fixed number of guesses; in two, that is the
// most groups that a guess makes of it. If a set has capacity c, any plan misses all but c of the words that a group
// shares with it. So the group's shortfall is at least the overlap less c, as long as every guess that is legal in the
// group was legal in the set. The strict rule breaks that, since there a set's own words are its legal guesses.

import { hasLikeliestOnly } from "./answer-only";
import { ENDLESS, STRICT } from "./constants";
import { hasGivenUp } from "./host";
import { byPatience } from "./limits";
import { logFinding, NEIGHBOUR, TRAP } from "./outbox";
import { Overlaps, openOverlaps } from "./overlaps";
import { rule, SearchState } from "./state";

const LETTER_KINDS: u32 = 256;
/** How far back traps are looked for, in pages of 128. */
const TRAP_PAGES: i32 = 32;
/** A smaller neighbour spares another thread less work than it takes to pass on. */
const FEWEST_PASSED_ON: i32 = 14;

let neighbours = changetype<Overlaps>(0);
/** Sets that are known to lose a word. They are compared with every group, whatever its letters. */
let traps = changetype<Overlaps>(0);

export function openNeighbours(root: SearchState): void {
  neighbours = openOverlaps(root, ENDLESS * LETTER_KINDS);
  traps = openOverlaps(root, ENDLESS + 1);
}

/** Groups overlap most when the same letters are in all their words, so only such groups are compared. */
function kindOf(group: SearchState, guesses: i32): i32 {
  return guesses * LETTER_KINDS + i32((((u32(group.sharedLetters()) * 0x9e37_79b1) >>> 16) * LETTER_KINDS) >>> 16);
}

function mayAdd(): bool {
  return rule !== STRICT && !hasGivenUp();
}

/** Records that at most `capacity` of the group's words can be found in `guesses` guesses. */
export function addNeighbour(group: SearchState, guesses: i32, capacity: i32): void {
  // A set that falls short by just one helps only its supersets, as a trap.
  if (!mayAdd() || capacity + 1 >= group.size) return;
  storeNeighbour(group, guesses, capacity);
  if (group.size >= byPatience(FEWEST_PASSED_ON)) logFinding(NEIGHBOUR, group, guesses, capacity);
}

export function storeNeighbour(group: SearchState, guesses: i32, capacity: i32): void {
  neighbours.add(group, kindOf(group, guesses), capacity);
}

/**
 * How many of the group's words cannot be found in `guesses` guesses: at least `known`. It stops at `enough`.
 * For two guesses it takes no account of the group's restricted words, which the caller can count for itself.
 */
export function shortfallOf(group: SearchState, guesses: i32, known: i32, enough: i32): i32 {
  // A word that is the likeliest in a part of the group need not be so in the same part of an earlier set.
  if (guesses > 2 && hasLikeliestOnly(group)) return known;
  // The smaller the group, the sooner a scan is quicker than going further back.
  return neighbours.shortfall(group, kindOf(group, guesses), known, enough, min(64, group.size / 3), guesses > 2);
}

export function addTrap(trap: SearchState): void {
  if (!mayAdd()) return;
  storeTrap(trap);
  logFinding(TRAP, trap, 0, 0);
}

export function storeTrap(trap: SearchState): void {
  traps.add(trap, trap.guessesLeft, trap.size - 1);
}

/** Whether the group holds a known trap. If so, it is cut down to that trap, which more guesses keep together. */
export function narrowToTrap(group: SearchState): bool {
  // The newest traps are the likeliest to match. With two guesses left, a scan is soon quicker than going further back.
  if (!traps.shortfall(group, group.guessesLeft, 0, 1, group.guessesLeft > 2 ? TRAP_PAGES : 1, true)) return false;
  traps.keepOverlap(group, traps.witness);
  return true;
}

/** Lists up to `most` of the known traps that the state holds, for its groups' guesses left. Gives their number. */
export function listTraps(state: SearchState, list: usize, most: i32): i32 {
  return traps.listExceeded(state, state.guessesAfter(), TRAP_PAGES, list, most);
}

/** The trap at `index` of such a list, as a state in new memory. */
export function listedTrap(state: SearchState, list: usize, index: i32): SearchState {
  const trap = state.copy();
  trap.guessesLeft = state.guessesAfter();
  traps.keepOverlap(trap, load<i32>(list + (index << 2)));
  return trap;
}
