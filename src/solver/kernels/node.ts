// A node is a state whose guesses are being tried: its pool, the order of its moves, and which are ruled out.
import { candidates } from "./candidates";
import { reducePool } from "./dominance";
import { spend, work } from "./host";
import { lanesOf } from "./legal";
import { COLOURINGS, COUNT_BYTES, countAt, countsOver, putCount } from "./length";
import { patience } from "./limits";
import { allocate, allocateZeroed } from "./memory";
import { Tally, tally } from "./partition";
import { Pool, tabulatedPool } from "./pool";
import { scanBounds } from "./scan";
import { SearchState } from "./state";
import { wordAt } from "./words";

/** A move is a column of the pool, or this flag and the index of a candidate of the state. */
export const CANDIDATE: i32 = 1 << 16;
const MOVE_BITS: i32 = 17;

/** The move at `index` of a list, whose entries have their merit above it. */
export function moveIn(moves: usize, index: i32): i32 {
  return load<i32>(moves + (index << 2)) & ((1 << MOVE_BITS) - 1);
}

function meritIn(moves: usize, index: i32): i32 {
  return load<i32>(moves + (index << 2)) >> MOVE_BITS;
}

@unmanaged
export class SearchNode {
  /** When the work done passes this, the node is worth a reduced pool of its own. */
  reduceAt: i64;
  state: SearchState;
  /** The pool that the moves come from, and the one that their groups are searched with. They seldom differ. */
  pool: Pool;
  laterPool: Pool;
  /** A count for each candidate, and for each guess of the pool: a bound on its group count, most often exact. */
  ownCounts: usize;
  counts: usize;
  /** A mask of the pool's guesses that are not yet ruled out. */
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
  node.counts = 0;
  node.reduceAt = i64.MAX_VALUE;
  node.isSorted = false;
  node.slowScans = 0;
  return node;
}

/** Lists the moves that have more merit than `floor`, from the legal guesses of the pool that the node inherited. */
export function listMoves(node: SearchNode, floor: i32): void {
  node.pool = node.laterPool = tabulatedPool(node.pool, node.state);
  node.counts = scanBounds(node.pool, node.state, min(floor, COLOURINGS));
  orderMoves(node, floor);
  node.reduceAt = work + i64(patience) * (node.pool.size + 50);
}

export function reduceIfWorthwhile(node: SearchNode, floor: i32): void {
  if (work > node.reduceAt) listReducedMoves(node, reducePool(node.pool, node.state, true), floor);
}

/** Starts the node's moves again, from a pool that was reduced for it. Those already tried are in the table. */
export function listReducedMoves(node: SearchNode, pool: Pool, floor: i32): void {
  node.pool = node.laterPool = pool;
  node.isSorted = true;
  node.reduceAt = i64.MAX_VALUE;
  node.counts = allocate((pool.blocks() << 4) * COUNT_BYTES);
  for (let index = 0; index < pool.blocks() << 4; index++) putCount(node.counts, index, pool.bound(index));
  orderMoves(node, floor);
}

/** A counting sort by merit: the group count, and one more for a candidate. */
function orderMoves(node: SearchNode, floor: i32): void {
  const state = node.state;
  const most = min(state.size, max(COLOURINGS, 255)) + 1;
  const starts = allocateZeroed((most + 1) << 2);
  const found = allocate(usize(state.size + (node.pool.blocks() << 4)) << 2);
  let count = 0;
  for (let index = 0; index < state.size; index++) {
    const merit = countAt(node.ownCounts, index) + 1;
    if (merit > floor) store<i32>(found + (count++ << 2), (merit << MOVE_BITS) | CANDIDATE | index);
  }
  node.alive = node.pool.masks.legalAt(state);
  for (let start = 0; start < node.pool.size; start += 16) {
    let lanes = lanesOf(node.alive, start >> 4) & countsOver(node.counts, start, floor);
    store<u16>(node.alive + (start >> 3), lanes);
    for (; lanes; lanes &= lanes - 1) {
      const column = start + ctz(lanes);
      store<i32>(found + (count++ << 2), (countAt(node.counts, column) << MOVE_BITS) | column);
    }
  }
  for (let index = 0; index < count; index++) {
    const start = starts + (meritIn(found, index) << 2);
    store<i32>(start, load<i32>(start) + 1);
  }
  for (let merit = most, next = 0; merit > 0; merit--) {
    const moves = load<i32>(starts + (merit << 2));
    store<i32>(starts + (merit << 2), next);
    next += moves;
  }
  node.moves = allocate(usize(count) << 2);
  for (let index = 0; index < count; index++) {
    const start = starts + (meritIn(found, index) << 2);
    store<i32>(node.moves + (load<i32>(start) << 2), load<i32>(found + (index << 2)));
    store<i32>(start, load<i32>(start) + 1);
  }
  node.moveCount = count;
  node.tried = 0;
  node.prefiltered = 0;
  // The first move has the most groups, or one more than it has if it is a candidate.
  state.ceiling = min(state.ceiling, count ? max(floor, meritIn(node.moves, 0)) : floor);
  spend(200 + 15 * count + (node.pool.size >> 2));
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
