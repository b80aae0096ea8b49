// A queue of groups whose scans are put off, so that bulk.ts can do them 128 at a time.

import { SLICES } from "./bit-sliced";
import { scanInBulk } from "./bulk";
import { HARD } from "./constants";
import { pauseIfDue, spend } from "./host";
import { COLOURINGS } from "./length";
import { byPatience } from "./limits";
import { allocate, allocateZeroed } from "./memory";
import { SearchNode } from "./node";
import { Pool } from "./pool";
import { rule, SearchState, STATE_BYTES, stateAt } from "./state";

/** One guess can add this many groups to a queue that is all but full. */
const SPARE: i32 = COLOURINGS;
const MOST_WORDS: i32 = 1 << 19;
const HASH_SLOTS: u32 = 1 << 15;

@unmanaged
export class Batch {
  /** Copies of the groups, and room for their candidates. */
  states: usize;
  ids: usize;
  /** For each group, 64 bits: the letters that all its words have, and above them those that none has. */
  letters: usize;
  /** The node whose moves made them, and for each group the rank of the move that it was queued for. */
  node: SearchNode;
  ranks: usize;
  count: i32;
  room: i32;
  words: i32;
  /** The hashes of recent groups, to leave out repeats. After a collision a group is just scanned by itself. */
  hashes: usize;

  at(index: i32): SearchState {
    return stateAt(this.states, index);
  }

  /** Whether the group is still to be scanned. It is not if another thread has taken its move meanwhile. */
  awaitsScan(index: i32): bool {
    return !this.at(index).scanned && this.node.moveAt(load<i32>(this.ranks + (index << 2)), 0) >= 0;
  }

  isFull(): bool {
    return this.count >= this.room || this.words >= MOST_WORDS;
  }

  /** The group must have been looked up in the transposition table, which gives it its hash. */
  add(group: SearchState): void {
    const slot = this.hashes + ((group.hash & (HASH_SLOTS - 1)) << 2);
    if (load<u32>(slot) === group.hash) return;
    store<u32>(slot, group.hash);
    let any = 0;
    for (let index = 0; index < group.size; index++) any |= group.lettersAt(index);
    store<u64>(this.letters + (this.count << 3), u64(u32(group.sharedLetters())) | (u64(u32(~any)) << 32));
    store<i32>(this.ranks + (this.count << 2), this.node.prefiltered);
    const copy = this.at(this.count++);
    memory.copy(changetype<usize>(copy), changetype<usize>(group), STATE_BYTES);
    copy.ids = this.ids + (this.words << 1);
    memory.copy(copy.ids, group.ids, group.size << 1);
    this.words += group.size;
  }
}

/** An empty queue for about `room` subsets of the state's candidates. */
export function openBatch(node: SearchNode, room: i32): Batch {
  const batch = changetype<Batch>(allocate(offsetof<Batch>()));
  batch.states = allocate((room + SPARE) * STATE_BYTES);
  batch.ids = allocate((MOST_WORDS + node.state.size) << 1);
  batch.letters = allocate((room + SPARE) << 3);
  batch.hashes = allocateZeroed(HASH_SLOTS << 2);
  batch.node = node;
  batch.ranks = allocate((room + SPARE) << 2);
  batch.count = 0;
  batch.words = 0;
  batch.room = room;
  return batch;
}

function lacking(letter: i32): u64 {
  return u64(1) << u64(32 + letter);
}

function having(letter: i32): u64 {
  return u64(1) << u64(letter);
}

/**
 * Scans the queued groups of `whole`, and marks them as scanned. Groups that have or lack the same letters go together:
 * then other words, and in hard mode the guesses without those letters, are skipped. Too few for a pass stay unscanned.
 */
export function scanBatch(batch: Batch, pool: Pool, whole: SearchState): void {
  const letters = rankLetters(whole);
  const count = load<i32>(letters);
  for (let first = 1; first <= count && rule === HARD; first++) {
    for (let second = first + 1; second <= count; second++) {
      // Two demanded letters leave so few guesses that a far from full pass pays.
      scanWith(batch, pool, whole, having(letterOf(letters, first)) | having(letterOf(letters, second)), 24);
    }
  }
  const common = max(1, count - COMMON + 1);
  for (let rank = 1; rank <= count; rank++) {
    const has = having(letterOf(letters, rank));
    for (let other = count; other >= common; other--)
      scanWith(batch, pool, whole, has | lacking(letterOf(letters, other)), 112);
    // A pass that is not full still pays if it is that much cheaper than one over all the words.
    const worth = (SLICES * (load<i32>(letters + (rank << 2)) >> 8)) / whole.size;
    scanWith(batch, pool, whole, has, max(10, rule === HARD ? worth / 2 : worth));
  }
  for (let rank = count; rank >= common; rank--) {
    const lacks = lacking(letterOf(letters, rank));
    for (let other = rank - 1; other >= common; other--)
      scanWith(batch, pool, whole, lacks | lacking(letterOf(letters, other)), 80);
  }
  scanWith(batch, pool, whole, 0, 40);
}

/** Only the lack of one of this many commonest letters skips enough words to matter. */
const COMMON: i32 = 8;

/**
 * Lists the letters that some but not all of the candidates have, rarest first, in 32 bits each: 256 times the words
 * that have it, plus the letter. Their number comes before them.
 */
function rankLetters(state: SearchState): usize {
  const ranked = allocateZeroed(27 << 2);
  let count = 0;
  for (let letter = 0; letter < 26; letter++) {
    let words = 0;
    for (let index = 0; index < state.size; index++) words += (state.lettersAt(index) >> letter) & 1;
    if (words === 0 || words === state.size) continue;
    let at = ranked + (++count << 2);
    for (; load<i32>(at - 4) >> 8 > words; at -= 4) store<i32>(at, load<i32>(at - 4));
    store<i32>(at, (words << 8) | letter);
  }
  store<i32>(ranked, count);
  spend(100 * state.size);
  return ranked;
}

function letterOf(ranked: usize, rank: i32): i32 {
  return load<u8>(ranked + (rank << 2));
}

const CHOSEN: usize = memory.data(SLICES * 4, 4);

/** Scans the groups that are left and have all the bits of the mask `letters`, in passes of at least `fewest`. */
function scanWith(batch: Batch, pool: Pool, whole: SearchState, letters: u64, fewest: i32): void {
  spend(2 * batch.count);
  pauseIfDue();
  for (let index = 0; index < batch.count; ) {
    let count = 0;
    for (; index < batch.count && count < SLICES; index++) {
      const fits = (load<u64>(batch.letters + (index << 3)) & letters) === letters;
      if (fits && batch.awaitsScan(index)) store<SearchState>(CHOSEN + (count++ << 2), batch.at(index));
    }
    if (count < max(1, min(SLICES, byPatience(fewest)))) return;
    scanInBulk(pool, whole, CHOSEN, count);
    for (let slice = 0; slice < count; slice++) load<SearchState>(CHOSEN + (slice << 2)).scanned = true;
  }
}
