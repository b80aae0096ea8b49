// What an objective must provide. The searches take it as a type parameter, so the compiler makes a copy of the search
// for each, and no call is virtual. These are abstract classes because an unmanaged class cannot have an interface.
import { LossHistory } from "../history";
import { Pool } from "../pool";
import { SearchState } from "../state";

/**
 * A sum over a guess's groups, with play to the end; see search.ts. A subset must never have a higher value than the
 * whole. A guess's merit is its group count, and one more if it is a candidate.
 */
@unmanaged
export abstract class ExactObjective {
  /** Its number in constants.ts. */
  abstract id(): i32;
  /** A value of at least this means that some candidate is not found. */
  abstract lost(): i32;
  /** What one guess adds to the value. */
  abstract costOfGuess(size: i32): i32;
  /** A lower bound for `size` candidates that no guess splits into more than `ceiling` groups. */
  abstract leastValue(size: i32, guessesLeft: i32, ceiling: i32): i32;
  /** Up to this size, guessing the candidates in turn is optimal, and `leastValue` is the value. */
  abstract mostTrivial(guessesLeft: i32): i32;
  /** A guess with no more merit than this cannot have a value under `beta`. */
  abstract uselessMerit(state: SearchState, beta: i32): i32;
  /** Whether the state's bound comes from its most groups, so that neighbours should bound those. */
  abstract restsOnGroups(state: SearchState): bool;
  /** A state with at most this many groups has a value of at least `enough`. */
  abstract groupsToRefute(state: SearchState, enough: i32): i32;
  /** Whether the bounds that rule out most of the state's guesses need no more than their groups' ceilings. */
  abstract scansInBulk(state: SearchState): bool;
  /** The bound by the state's ceiling, if no candidate makes more than `own` groups. */
  abstract leastByGroups(state: SearchState, own: i32): i32;
  /** Whether groups with this many guesses left are probed for a lost word first. */
  abstract probesWith(guessesLeft: i32): bool;
  /** Whether this group is, given how such groups have fared. */
  abstract isWorthProbing(group: SearchState, history: LossHistory): bool;
  /** Takes in `probe`, a copy of the group that has been searched for a certain win. */
  abstract takeProbe(group: SearchState, probe: SearchState): void;
  /** Whether a guess that shares a refuting group of value `beta` may still have exactly that value. */
  abstract refutesTies(): bool;
  /** Settles the state if the candidate with the most groups, `own` of them, is sure to be best. */
  abstract settleByCandidate(state: SearchState, candidate: i32, own: i32): void;
  /** Whether a scan of the pool can bound the state at all. */
  abstract gainsByScan(state: SearchState): bool;
  /** Bounds a state that no candidate settles by the most groups that a legal guess makes, or settles it. */
  abstract boundByGroups(state: SearchState, pool: Pool, candidate: i32, own: i32, enough: i32): void;
}

/** A measure of what is left after a fixed number of guesses; see look-ahead.ts. */
@unmanaged
export abstract class LookAheadObjective {
  /** Its number in constants.ts. */
  abstract id(): i32;
  /** The value of one group after the last guess. */
  abstract ofGroup(size: i32): i32;
  /** The value of two sets of groups together. */
  abstract combine(a: i32, b: i32): i32;
  /** The same, in eight lanes of 16 bits. */
  abstract combineLanes(a: v128, b: v128): v128;
  /** What is left of `value` for the other groups, once one group's `part` is taken out. */
  abstract without(value: i32, part: i32): i32;
  /** A group must have a value under this for the combined value to stay under `beta`. */
  abstract roomLeft(others: i32, beta: i32): i32;
  /** A group whose value is at most this adds nothing to that of the others. */
  abstract harmless(others: i32): i32;
}
