// A node is a state whose guesses are being tried: its pool, the order of its moves, and which are ruled out.
import { candidates } from "./candidates";
import { lanesOf } from "./legal";
import { allocate } from "./memory";
import { Tally, tally } from "./partition";
import { Pool } from "./pool";
import { SearchState } from "./state";
import { wordAt } from "./words";

/** A move is a column of the pool, or this flag and the index of a candidate of the state. */
export const CANDIDATE: i32 = 1 << 16;
export const MOVE_BITS: i32 = 17;

/** The move at `index` of a list, whose entries have their merit above it. */
export function moveIn(moves: usize, index: i32): i32 {
  return load<i32>(moves + (index << 2)) & ((1 << MOVE_BITS) - 1);
}

export function meritIn(moves: usize, index: i32): i32 {
  return load<i32>(moves + (index << 2)) >> MOVE_BITS;
}

@unmanaged
export class SearchNode {
  /** When the work done passes this, the node is worth a reduced pool of its own. */
  reduceAt: i64;
  state: SearchState;
  /** The pool that the moves come from, and the one that their groups are searched with. */
  pool: Pool;
  laterPool: Pool;
  /** A count for each candidate, and for each guess of the pool: a bound on its group count, most often exact. */
  ownCounts: usize;
  counts: usize;
  /** A mask of the pool's guesses that are not yet ruled out. Zero until the moves are listed. */
  alive: usize;
  /** The moves, most groups first. */
  moves: usize;
  moveCount: i32;
  /** The moves from here on are still to try. */
  tried: i32;
  /** Whether the pool's guesses are tried in the order of their columns. */
  isSorted: bool;
  /** The moves that have been prefiltered, and the slow scans that the node's groups have needed; see prefilter.ts. */
  prefiltered: i32;
  slowScans: i32;

  /** The move at `index`, or -1 if it is ruled out or has no more merit than `floor`. */
  moveAt(index: i32, floor: i32): i32 {
    if (meritIn(this.moves, index) <= floor) return -1;
    const move = moveIn(this.moves, index);
    return move & CANDIDATE || (lanesOf(this.alive, move >> 4) >> (move & 15)) & 1 ? move : -1;
  }

  dropMove(index: i32): void {
    store<i32>(this.moves + (index << 2), moveIn(this.moves, index));
  }
}

export function openNode(state: SearchState, pool: Pool, ownCounts: usize): SearchNode {
  const node = changetype<SearchNode>(allocate(offsetof<SearchNode>()));
  node.state = state;
  node.pool = node.laterPool = pool;
  node.ownCounts = ownCounts;
  node.counts = node.alive = 0;
  node.reduceAt = i64.MAX_VALUE;
  node.isSorted = false;
  node.slowScans = 0;
  return node;
}

/** The next move that has more merit than `floor`, or -1. */
export function nextMove(node: SearchNode, floor: i32): i32 {
  while (node.tried < node.moveCount) {
    const move = node.moveAt(node.tried++, floor);
    if (move >= 0) return move;
  }
  return -1;
}

export function wordOfMove(node: SearchNode, move: i32): u64 {
  return move & CANDIDATE ? node.state.word(move - CANDIDATE) : wordAt(node.pool.words, move);
}

export function tallyMove(node: SearchNode, move: i32): Tally {
  if (move & CANDIDATE) return tally(node.state, wordOfMove(node, move), candidates, node.state.id(move - CANDIDATE));
  return tally(node.state, wordOfMove(node, move), node.pool, move);
}
