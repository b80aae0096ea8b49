// Lists a node's moves, in the order in which they are tried.
import { reducePool } from "./dominance";
import { spend, work } from "./host";
import { lanesOf } from "./legal";
import { COLOURINGS, COUNT_BYTES, countAt, countsOver, putCount } from "./length";
import { byPatience, patience } from "./limits";
import { allocate, allocateZeroed } from "./memory";
import { CANDIDATE, MOVE_BITS, meritIn, SearchNode } from "./node";
import { copyMasked, Pool, tabulate, tabulatedPool } from "./pool";
import { refuteByKnownTraps } from "./refutation";
import { scanBounds } from "./scan";

/**
 * Lists the moves that have more merit than `floor`, from the legal guesses of the pool that the node inherited.
 * With `mustWin`, a move that is known to lose a word is of no use.
 */
export function listMoves(node: SearchNode, floor: i32, mustWin: bool): void {
  const state = node.state;
  const legal = tabulatedPool(node.pool, state);
  node.pool = node.laterPool = legal;
  node.alive = legal.masks.legalAt(state);
  // In a small pool, trying the moves is as quick as looking for traps.
  if (mustWin && legal.size >= byPatience(100)) refuteByKnownTraps(node);
  const left = legal.masks.countGuesses(node.alive);
  if (4 * left < legal.size) {
    node.pool = copyMasked(legal, state, node.alive, 1);
    tabulate(node.pool, state);
    node.alive = node.pool.masks.legalAt(state);
  }
  node.counts = scanBounds(node.pool, state, min(floor, COLOURINGS));
  orderMoves(node, floor);
  if (left === legal.size) lowerCeilingToFirst(node, floor);
  node.reduceAt = work + i64(patience) * (legal.size + 50);
}

/** The first of all the legal moves has the most groups, or one more than it has if it is a candidate. */
function lowerCeilingToFirst(node: SearchNode, floor: i32): void {
  node.state.ceiling = min(node.state.ceiling, node.moveCount ? max(floor, meritIn(node.moves, 0)) : floor);
}

export function reduceIfWorthwhile(node: SearchNode, floor: i32): void {
  if (work > node.reduceAt) listReducedMoves(node, reducePool(node.laterPool, node.state, true), floor);
}

/** Starts the node's moves again, from a pool that was reduced for it. Those already tried are in the table. */
export function listReducedMoves(node: SearchNode, pool: Pool, floor: i32): void {
  node.pool = node.laterPool = pool;
  node.isSorted = true;
  node.reduceAt = i64.MAX_VALUE;
  node.counts = allocate((pool.blocks() << 4) * COUNT_BYTES);
  for (let index = 0; index < pool.blocks() << 4; index++) putCount(node.counts, index, pool.bound(index));
  node.alive = pool.masks.legalAt(node.state);
  orderMoves(node, floor);
  lowerCeilingToFirst(node, floor);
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
  spend(200 + 15 * count + (node.pool.size >> 2));
}
