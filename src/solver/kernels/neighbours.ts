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
import { logFinding, NEIGHBOUR } from "./outbox";
import { Overlaps, openOverlaps } from "./overlaps";
import { rule, SearchState } from "./state";

const LETTER_KINDS: u32 = 256;
/** A smaller neighbour spares another thread less work than it takes to pass on. */
const FEWEST_PASSED_ON: i32 = 14;

let neighbours = changetype<Overlaps>(0);

export function openNeighbours(root: SearchState): void {
  neighbours = openOverlaps(root, ENDLESS * LETTER_KINDS);
}

/** Groups overlap most when the same letters are in all their words, so only such groups are compared. */
function kindOf(group: SearchState, guesses: i32): i32 {
  return guesses * LETTER_KINDS + i32((((u32(group.sharedLetters()) * 0x9e37_79b1) >>> 16) * LETTER_KINDS) >>> 16);
}

/** Records that at most `capacity` of the group's words can be found in `guesses` guesses. */
export function addNeighbour(group: SearchState, guesses: i32, capacity: i32): void {
  // A set that falls short by just one helps only its supersets, as a trap.
  if (rule === STRICT || hasGivenUp() || capacity + 1 >= group.size) return;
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
