// The known traps: sets of candidates of which every plan loses one. A group that holds a trap loses a word too, as long
// as every guess that is legal in the group was legal in the trap. See neighbours.ts for the strict rule.
//
// Each trap is listed under just one of its words, as a SAT solver watches one literal of a clause. A group can hold
// only the traps that are listed under its own words, and a signature rules out nearly all of those in one step.

import { mayServeAsTest, nextRestricted } from "./answer-only";
import { HARD, MAX_WORDS, STRICT } from "./constants";
import { demandsAtLeast, greenAt } from "./demands";
import { hasGivenUp, spend } from "./host";
import { LENGTH } from "./length";
import { memoBytes } from "./limits";
import { allocate } from "./memory";
import { logFinding, TRAP } from "./outbox";
import { rule, SearchState, STATE_BYTES } from "./state";

/** On a larger board, words share their lists. Each list is a ring, in which the oldest trap makes room. */
const LISTS: i32 = 4096;
const LIST_ROOM: i32 = 32;
const MOST_BYTES: usize = 2 << 20;

/** For each list, how many traps have been added to it, in 32 bits. */
const ADDED: usize = allocate(LISTS << 2);
/** An entry is a vector: the trap's signature, and in the last 32 bits its address. */
const ENTRIES: usize = allocate(LISTS * LIST_ROOM * 16);
/** Each trap's state, followed by its candidates. All are forgotten when this is full. */
const STORE: usize = allocate(MOST_BYTES);
let used: usize = 0;

/** A byte for each candidate, which is `stamp` for those of the group that was last signed. */
const STAMPS: usize = allocate(MAX_WORDS);
let stamp = 0;
const FOUND: usize = memory.data(4, 4);

export function clearTraps(): void {
  memory.fill(ADDED, 0, LISTS << 2);
  used = 0;
}

function listOf(state: SearchState, member: i32, guessesLeft: i32): i32 {
  return (state.id(member) + (LISTS / 3) * guessesLeft) & (LISTS - 1);
}

function addedTo(list: i32): i32 {
  return load<i32>(ADDED + (list << 2));
}

function entryOf(list: i32, serial: i32): usize {
  return ENTRIES + (usize(list * LIST_ROOM + (serial & (LIST_ROOM - 1))) << 4);
}

/** Stamps the state's candidates, and gives a Bloom filter of them. A subset has no bit that the whole lacks. */
function signWords(state: SearchState): u64 {
  if (++stamp === 256) {
    memory.fill(STAMPS, 0, MAX_WORDS);
    stamp = 1;
  }
  let bits: u64 = 0;
  for (let at = state.ids, end = at + (state.size << 1), now = stamp; at < end; at += 2) {
    bits |= u64(1) << u64(load<u16>(at));
    store<u8>(STAMPS + load<u16>(at), now);
  }
  return bits;
}

/** The same for hard mode's demands: the letters that are needed, and some of the places that are fixed. */
function signDemands(state: SearchState): u32 {
  let bits = u32(state.letters) & 0x3ff_ffff;
  for (let place = 0; place < min(LENGTH, 6); place++) bits |= u32(greenAt(state.greens, place) >= 0) << (26 + place);
  return bits;
}

function entryWith(words: u64, demands: u32, address: u32): v128 {
  return i64x2(words, u64(demands) | (u64(address) << 32));
}

export function addTrap(trap: SearchState): void {
  if (rule === STRICT || hasGivenUp()) return;
  storeTrap(trap);
  logFinding(TRAP, trap, 0, 0);
}

export function storeTrap(trap: SearchState): void {
  const bytes = (STATE_BYTES + (usize(trap.size) << 1) + 7) & ~7;
  if (used + bytes > min(MOST_BYTES, memoBytes)) clearTraps();
  const kept = changetype<SearchState>(STORE + used);
  memory.copy(changetype<usize>(kept), changetype<usize>(trap), STATE_BYTES);
  kept.ids = STORE + used + STATE_BYTES;
  memory.copy(kept.ids, trap.ids, trap.size << 1);
  used += bytes;
  let list = listOf(trap, 0, trap.guessesLeft);
  for (let member = 1; member < trap.size; member++) {
    const other = listOf(trap, member, trap.guessesLeft);
    if (addedTo(other) < addedTo(list)) list = other;
  }
  v128.store(entryOf(list, addedTo(list)), entryWith(signWords(trap), signDemands(trap), changetype<u32>(kept)));
  store<i32>(ADDED + (list << 2), addedTo(list) + 1);
  spend(100 + 8 * trap.size);
}

/** Whether all the trap's words are stamped. */
function isHeld(trap: SearchState): bool {
  for (let member = 0; member < trap.size; member++)
    if (i32(load<u8>(STAMPS + trap.id(member))) !== stamp) return false;
  return true;
}

/** Whether a plan for the group, which holds the trap, would serve the trap too. */
function isNoEasier(group: SearchState, trap: SearchState): bool {
  if (rule === HARD && !demandsAtLeast(group, trap.greens, trap.letters)) return false;
  for (let index = nextRestricted(group, 0), member = 0; index >= 0; index = nextRestricted(group, index + 1)) {
    while (member < trap.size - 1 && trap.id(member) < group.id(index)) member++;
    if (trap.id(member) !== group.id(index) && mayServeAsTest(group, index)) return false;
  }
  return true;
}

/**
 * Writes at `found` the addresses of up to `most` traps for `guessesLeft` whose words the state holds, and gives their
 * number. With `isOwn` they must prove that the state itself loses a word. They stay there until a trap is next stored.
 */
export function listTraps(state: SearchState, guessesLeft: i32, isOwn: bool, found: usize, most: i32): i32 {
  if (!used) return 0;
  const allowed = entryWith(signWords(state), isOwn ? signDemands(state) : -1, -1);
  let count = 0;
  let compared = 0;
  for (let member = 0; member < state.size && count < most; member++) {
    const list = listOf(state, member, guessesLeft);
    const oldest = max(0, addedTo(list) - LIST_ROOM);
    compared += addedTo(list) - oldest;
    for (let serial = addedTo(list) - 1; serial >= oldest; serial--) {
      const entry = entryOf(list, serial);
      if (v128.any_true(v128.andnot(v128.load(entry), allowed))) continue;
      const trap = load<SearchState>(entry, 12);
      if (count === most || trap.guessesLeft !== guessesLeft || !isHeld(trap)) continue;
      if (!isOwn || isNoEasier(state, trap)) store<SearchState>(found + (count++ << 2), trap);
    }
  }
  spend(60 + 15 * state.size + 3 * compared);
  return count;
}

/** Whether the group holds a known trap. If so, it is cut down to that trap, which more guesses keep together. */
export function narrowToTrap(group: SearchState): bool {
  if (!listTraps(group, group.guessesLeft, true, FOUND, 1)) return false;
  const trap = load<SearchState>(FOUND);
  group.ids = allocate(trap.size << 1);
  memory.copy(group.ids, trap.ids, trap.size << 1);
  group.size = trap.size;
  group.letters = trap.letters;
  group.greens = trap.greens;
  return true;
}
