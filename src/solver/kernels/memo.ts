// What is known of the positions met so far. An entry holds its whole key, so a clash of hashes cannot give a wrong
// value. When the table is full it is emptied, which costs time and nothing else.
import { spend } from "./host";
import { MOST_MEMO_BYTES, memoBytes } from "./limits";
import { take } from "./memory";
import { goal, Spot } from "./spot";

const FEWEST_SLOTS: u32 = 1 << 12;
const MOST_SLOTS: u32 = 1 << 19;

/** Each slot is a hash and the address of its entry. */
const SLOTS: usize = take(MOST_SLOTS * 8);
const ENTRIES: usize = take(MOST_MEMO_BYTES);

/** The candidates follow it. */
@unmanaged
class Entry {
  letters: u64;
  greens: u32;
  /** The number of candidates, the rows and the goal. */
  terms: u32;
  hash: u32;
  lower: i32;
  guess: i32;
  ceiling: u16;
  scanned: bool;
}

const HEADER: usize = 32;

let mask: u32 = 0;
let count: u32 = 0;
let used: usize = 0;

export function clearMemo(): void {
  mask = FEWEST_SLOTS - 1;
  count = 0;
  used = 0;
  memory.fill(SLOTS, 0, FEWEST_SLOTS * 8);
}

function termsOf(spot: Spot): u32 {
  return spot.size | (spot.rows << 16) | (goal << 24);
}

function bytesOf(size: i32): usize {
  return HEADER + ((usize(size) * 2 + 7) & ~7);
}

function hashOf(spot: Spot): u32 {
  let hash = (spot.letters ^ (u64(spot.greens) << 37)) * 0xd6e8_feb8_6659_fd93 + termsOf(spot);
  for (let at = spot.ids, left = spot.size; left > 0; at += 8, left -= 4) {
    hash = (rotl<u64>(hash, 29) ^ fourIds(at, left)) * 0x9e37_79b9_7f4a_7c15;
  }
  return u32(hash >> 32) | (1 << 31);
}

function fourIds(at: usize, left: i32): u64 {
  return load<u64>(at) & (u64(-1) >> u64(64 - 16 * min(left, 4)));
}

function isFor(entry: Entry, spot: Spot): bool {
  if (entry.terms !== termsOf(spot) || entry.letters !== spot.letters || entry.greens !== spot.greens) return false;
  const ids = changetype<usize>(entry) + HEADER;
  for (let at: usize = 0, left = spot.size; left > 0; at += 8, left -= 4) {
    if (load<u64>(ids + at) !== fourIds(spot.ids + at, left)) return false;
  }
  return true;
}

/** The spot's slot, or the empty one where it belongs. */
function slotOf(spot: Spot): usize {
  if (!spot.hash) spot.hash = hashOf(spot);
  spend(60 + spot.size);
  let at = spot.hash & mask;
  for (let hash = load<u32>(SLOTS + (at << 3)); hash; hash = load<u32>(SLOTS + (at << 3))) {
    if (hash === spot.hash && isFor(load<Entry>(SLOTS + (at << 3), 4), spot)) break;
    at = (at + 1) & mask;
  }
  return SLOTS + (at << 3);
}

/** Adds what the table knows to the spot. */
export function recall(spot: Spot): void {
  const slot = slotOf(spot);
  if (!load<u32>(slot)) return;
  const entry = load<Entry>(slot, 4);
  spot.lower = max(spot.lower, entry.lower);
  spot.ceiling = min(spot.ceiling, i32(entry.ceiling));
  spot.guess = entry.guess;
  spot.scanned = entry.scanned;
}

/** Stores the spot, which must have been recalled since the table last learned of it. */
export function remember(spot: Spot): void {
  if (used + bytesOf(spot.size) > memoBytes) clearMemo();
  if (count * 4 > mask * (mask + 1 < MOST_SLOTS ? 2 : 3)) spread();
  const slot = slotOf(spot);
  if (!load<u32>(slot)) {
    const added = changetype<Entry>(ENTRIES + used);
    added.letters = spot.letters;
    added.greens = spot.greens;
    added.terms = termsOf(spot);
    added.hash = spot.hash;
    for (let at: usize = 0, left = spot.size; left > 0; at += 8, left -= 4) {
      store<u64>(ENTRIES + used + HEADER + at, fourIds(spot.ids + at, left));
    }
    store<u32>(slot, spot.hash);
    store<Entry>(slot, added, 4);
    used += bytesOf(spot.size);
    count++;
  }
  const entry = load<Entry>(slot, 4);
  entry.lower = spot.lower;
  entry.guess = spot.guess;
  entry.ceiling = u16(spot.ceiling);
  entry.scanned = spot.scanned;
}

/** Doubles the slots, or empties the table if it has all it may have. */
function spread(): void {
  if (mask + 1 === MOST_SLOTS) {
    clearMemo();
    return;
  }
  mask = 2 * mask + 1;
  memory.fill(SLOTS, 0, (mask + 1) * 8);
  for (let address = ENTRIES; address < ENTRIES + used; ) {
    const entry = changetype<Entry>(address);
    let at = entry.hash & mask;
    while (load<u32>(SLOTS + (at << 3))) at = (at + 1) & mask;
    store<u32>(SLOTS + (at << 3), entry.hash);
    store<Entry>(SLOTS + (at << 3), entry, 4);
    address += bytesOf(entry.terms & 0xffff);
  }
}
