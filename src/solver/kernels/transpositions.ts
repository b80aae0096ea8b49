// The transposition table: what is known of the states met so far. An entry holds its whole key, so a hash
// collision cannot give a wrong value. When the table is full it is emptied, which costs time and nothing else.

import { MOST_MEMO_BYTES } from "./constants";
import { hasGivenUp, spend } from "./host";
import { IS_LONG } from "./length";
import { memoBytes } from "./limits";
import { allocate } from "./memory";
import { SearchState } from "./state";

const FEWEST_SLOTS: u32 = 1 << 12;
const MOST_SLOTS: u32 = 1 << 19;

/**
 * For each slot, the top byte of its entry's hash, or 0 if it is empty. Most look-ups find nothing, and read only this
 * array, which is small enough to stay in the processor's cache.
 */
const MARKS: usize = allocate(MOST_SLOTS);
/** For each slot that is in use, the address of its entry. */
const SLOTS: usize = allocate(MOST_SLOTS * 4);
const ENTRIES: usize = allocate(MOST_MEMO_BYTES);

/** The value for one objective and one number of guesses left. */
@unmanaged
class Finding {
  /** The lower bound, above two bits for the state's `isExact` and `scanned`. */
  bound: u32;
  /** One more than the guess. */
  guess: u16;
  /** The objective and the guesses left, or 0 if the finding is empty. */
  tag: u16;
}

/** Two findings follow it, for an even and an odd number of guesses left, and then the candidates. */
@unmanaged
class TableEntry {
  letters: u64;
  greens: Greens;
  size: u16;
  /** 255 stands for any more. */
  ceiling: u8;
  /** The most guesses that are known to be too few for a certain win. */
  tooFew: u8;

  finding(objective: i32, guessesLeft: i32): Finding {
    return changetype<Finding>(changetype<usize>(this) + HEADER - 16 + (((objective + guessesLeft) & 1) << 3));
  }
}

const HEADER: usize = IS_LONG ? 40 : 32;

let mask: u32 = 0;
let count: u32 = 0;
let used: usize = 0;

export function clearTranspositions(): void {
  mask = FEWEST_SLOTS - 1;
  count = 0;
  used = 0;
  memory.fill(MARKS, 0, FEWEST_SLOTS);
}

function tagOf(objective: i32, state: SearchState): u32 {
  return 1 + state.guessesLeft + (objective << 8);
}

function bytesOf(size: i32): usize {
  return HEADER + ((usize(size) * 2 + 7) & ~7);
}

function hashOf(letters: u64, greens: Greens, ids: usize, size: i32): u32 {
  let hash = (letters ^ rotl<u64>(greens, 37)) * 0xd6e8_feb8_6659_fd93 + size;
  for (let at = ids, left = size; left > 0; at += 8, left -= 4) {
    hash = (rotl<u64>(hash, 29) ^ fourIds(at, left)) * 0x9e37_79b9_7f4a_7c15;
  }
  return u32(hash >> 32) | (1 << 31);
}

function fourIds(at: usize, left: i32): u64 {
  return load<u64>(at) & (u64(-1) >> u64(64 - 16 * min(left, 4)));
}

function isFor(entry: TableEntry, state: SearchState): bool {
  if (i32(entry.size) !== state.size || entry.letters !== state.letters || entry.greens !== state.greens) return false;
  const ids = changetype<usize>(entry) + HEADER;
  for (let at: usize = 0, left = state.size; left > 0; at += 8, left -= 4) {
    if (load<u64>(ids + at) !== fourIds(state.ids + at, left)) return false;
  }
  return true;
}

/** The state's slot, or the empty one where it belongs. */
function slotOf(state: SearchState): u32 {
  if (!state.hash) state.hash = hashOf(state.letters, state.greens, state.ids, state.size);
  spend(60 + state.size);
  let at = state.hash & mask;
  for (let mark = markAt(at); mark; mark = markAt(at)) {
    if (mark === state.hash >> 24 && isFor(entryAt(at), state)) break;
    at = (at + 1) & mask;
  }
  return at;
}

function markAt(slot: u32): u32 {
  return load<u8>(MARKS + slot);
}

function entryAt(slot: u32): TableEntry {
  return load<TableEntry>(SLOTS + (slot << 2));
}

function fillSlot(slot: u32, hash: u32, entry: TableEntry): void {
  store<u8>(MARKS + slot, hash >> 24);
  store<TableEntry>(SLOTS + (slot << 2), entry);
}

/** Adds what the table knows to the state. Gives its entry, which is zero if there is none. */
export function lookUpState(objective: i32, state: SearchState): TableEntry {
  const slot = slotOf(state);
  if (!markAt(slot)) return changetype<TableEntry>(0);
  const entry = entryAt(slot);
  if (!IS_LONG || entry.ceiling < 255) state.ceiling = min(state.ceiling, i32(entry.ceiling));
  const finding = entry.finding(objective, state.guessesLeft);
  if (finding.tag !== tagOf(objective, state)) return entry;
  state.lower = max(state.lower, i32(finding.bound >> 2));
  state.guess = i32(finding.guess) - 1;
  state.isExact = bool(finding.bound & 2);
  state.scanned = bool(finding.bound & 1);
  return entry;
}

/** Whether the state is known to lose a word. What cannot be won with some guesses cannot be won with fewer. */
export function isKnownLost(entry: TableEntry, state: SearchState): bool {
  return changetype<usize>(entry) !== 0 && state.guessesLeft <= i32(entry.tooFew);
}

/** Stores the state, which must have been looked up since it was last stored. `isLost`: no plan finds every word. */
export function storeState(objective: i32, state: SearchState, isLost: bool): void {
  if (hasGivenUp()) return;
  if (used + bytesOf(state.size) > memoBytes) clearTranspositions();
  if (count * 4 > mask * (mask + 1 < MOST_SLOTS ? 2 : 3)) spread();
  const slot = slotOf(state);
  if (!markAt(slot)) {
    const added = changetype<TableEntry>(ENTRIES + used);
    added.letters = state.letters;
    added.greens = state.greens;
    added.size = u16(state.size);
    added.tooFew = 0;
    added.finding(objective, state.guessesLeft + 1).tag = 0;
    for (let at: usize = 0, left = state.size; left > 0; at += 8, left -= 4) {
      store<u64>(ENTRIES + used + HEADER + at, fourIds(state.ids + at, left));
    }
    fillSlot(slot, state.hash, added);
    used += bytesOf(state.size);
    count++;
  }
  const entry = entryAt(slot);
  entry.ceiling = u8(min(state.ceiling, 255));
  if (isLost) entry.tooFew = u8(max(i32(entry.tooFew), state.guessesLeft));
  const finding = entry.finding(objective, state.guessesLeft);
  finding.bound = (state.lower << 2) | (i32(state.isExact) << 1) | i32(state.scanned);
  finding.guess = u16(state.guess + 1);
  finding.tag = u16(tagOf(objective, state));
}

/** Doubles the slots, or empties the table if it has all it may have. */
function spread(): void {
  if (mask + 1 === MOST_SLOTS) {
    clearTranspositions();
    return;
  }
  mask = 2 * mask + 1;
  memory.fill(MARKS, 0, mask + 1);
  for (let address = ENTRIES; address < ENTRIES + used; ) {
    const entry = changetype<TableEntry>(address);
    const hash = hashOf(entry.letters, entry.greens, address + HEADER, entry.size);
    let at = hash & mask;
    while (markAt(at)) at = (at + 1) & mask;
    fillSlot(at, hash, entry);
    address += bytesOf(entry.size);
  }
}
