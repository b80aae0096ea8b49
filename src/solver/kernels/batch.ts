// A queue of groups whose scans are put off, so that bulk.ts can do them 128 at a time.

import { COLOURINGS } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { SearchNode } from "./node";
import { SearchState, STATE_BYTES, stateAt } from "./state";

/** One guess can add this many groups to a queue that is all but full. */
const SPARE: i32 = COLOURINGS;
const MOST_WORDS: i32 = 1 << 19;
const HASH_SLOTS: u32 = 1 << 15;

@unmanaged
export class Batch {
  /** Copies of the groups, and room for their candidates. */
  states: usize;
  ids: usize;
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
  batch.hashes = allocateZeroed(HASH_SLOTS << 2);
  batch.node = node;
  batch.ranks = allocate((room + SPARE) << 2);
  batch.count = 0;
  batch.words = 0;
  batch.room = room;
  return batch;
}
