// The exact search, by branch and bound. Each function takes `beta`, the value to beat. It finds the exact value if
// that is under `beta`, and otherwise only shows that it is not.
import {
  boundByMemo,
  boundByNeighbours,
  boundByScan,
  boundBySize,
  leastValue,
  mostTrivial,
  shareBound,
} from "./bounds";
import { countCandidateGroups, indexOfMost } from "./candidates";
import { coreOf, firstCoreSize, likenesses, nextCoreSize } from "./core";
import { pauseIfDue } from "./host";
import { remember } from "./memo";
import { release, top } from "./memory";
import {
  CANDIDATE,
  listMoves,
  Node,
  narrow,
  nextMove,
  openNode,
  refitIfEarned,
  tallyMove,
  uselessGroups,
  wordOf,
} from "./node";
import { Pool } from "./pool";
import { codeOf, deal, Groups, groupCount, sizeOf } from "./split";
import { goal, NEVER, Spot, TOTAL } from "./spot";
import { strike } from "./strike";
import { ALL_GREEN, idOf } from "./words";

/** The guesses that were tried, at any depth. */
export let nodes: i64 = 0;

export function resetNodes(): void {
  nodes = 0;
}

/** Settles the spot, or raises its lower bound to `beta`. */
export function solve(spot: Spot, pool: Pool, beta: i32): void {
  boundBySize(spot);
  if (spot.isOpen(beta)) boundByMemo(spot);
  if (spot.isOpen(beta) && !spot.scanned) boundByScan(spot, pool, beta);
  if (spot.isOpen(beta)) expand(spot, pool, beta);
}

function expand(spot: Spot, pool: Pool, beta: i32): void {
  const mark = top;
  const node = openNode(spot, pool, countCandidateGroups(spot));
  narrow(node);
  let best = beta;
  let guess = -1;
  // The finest candidate goes first: it often ends the search, or spares most of the scan that lists the moves.
  const finest = indexOfMost(node.ownCounts, spot.size);
  let move = i32(load<u8>(node.ownCounts + finest)) >= uselessGroups(spot, beta) ? CANDIDATE | finest : -1;
  do {
    const value = move < 0 ? best : tryMove(node, move, best, true);
    if (value < best) {
      best = value;
      guess = idOf(wordOf(node, move));
    }
    if (best <= spot.lower) break;
    if (!node.counts) listMoves(node, best);
    refitIfEarned(node, best);
    move = nextMove(node, best);
  } while (move >= 0);
  spot.settle(best, guess);
  remember(spot);
  release(mark);
}

/** The value of a move. With `mayStrike`, a move that fails in one group takes its like down with it. */
export function tryMove(node: Node, move: i32, beta: i32, mayStrike: bool): i32 {
  tallyMove(node, move);
  const earlier = node.isSorted && !(move & CANDIDATE) ? move : 0;
  return tryTallied(node, wordOf(node, move), beta, mayStrike ? earlier : -1);
}

/** The value of the guess that was tallied last. Strikes start at the column `strikeFrom`; -1 is for none. */
export function tryTallied(node: Node, guess: u64, beta: i32, strikeFrom: i32): i32 {
  const spot = node.spot;
  const rows = spot.rowsAfter();
  nodes++;
  let sum = goal === TOTAL ? spot.size : 0;
  for (let group = 0; group < groupCount && sum < beta; group++) {
    if (codeOf(group) !== ALL_GREEN) sum += leastValue(sizeOf(group), rows, spot.ceiling);
  }
  if (sum < beta && rows > 1) {
    const mark = top;
    sum = sumGroups(node, deal(spot, guess, mostTrivial(rows) + 1), sum, beta, strikeFrom);
    release(mark);
  }
  pauseIfDue();
  return min(sum, NEVER);
}

/**
 * Tries ever larger cores of a group in which one lost word refutes the guess. If a core cannot be won, nor can the
 * group, which then shrinks to it: a core is refuted sooner, and far more guesses keep it together.
 */
function tryCores(group: Spot, node: Node): void {
  const never = goal === TOTAL ? NEVER : 1;
  let scores: usize = 0;
  for (let size = firstCoreSize(group, node); size && 3 * size <= 2 * group.size; size = nextCoreSize(group, size)) {
    if (!scores) scores = likenesses(group);
    const core = coreOf(group, scores, size);
    solve(core, node.pool, never);
    if (core.lower < never) continue;
    group.lower = never;
    remember(group);
    group.ids = core.ids;
    group.size = core.size;
    return;
  }
}

// The means of raising a group's bound, cheapest first.
const RECALL: i32 = 0;
const COMPARE: i32 = 1;
const SCAN: i32 = 2;
const EXPAND: i32 = 3;

/** Raises `sum`, which has each group's bound by size in it, until it is exact or reaches `beta`. */
function sumGroups(node: Node, groups: Groups, sum: i32, beta: i32, strikeFrom: i32): i32 {
  for (let index = 0; index < groups.count; index++) boundBySize(groups.at(index));
  for (let means = RECALL; means <= EXPAND; means++) {
    for (let index = 0; index < groups.count; index++) {
      // Bounds gain most on the large groups. Searches start small, and so leave the large ones the least room.
      const group = groups.at(means === EXPAND ? groups.count - 1 - index : index);
      if (group.isSettled()) continue;
      const others = sum - group.lower;
      const enough = beta === NEVER ? NEVER : beta - others;
      if (means === RECALL) boundByMemo(group);
      else if (means === COMPARE) boundByNeighbours(group, node.neighbours, enough);
      else if (means === EXPAND || !group.scanned) scanOrExpand(group, node, means, enough, beta === 1);
      sum = others + group.lower;
      if (sum < beta) continue;
      if (group.lower >= beta && strikeFrom >= 0) strike(node, group, strikeFrom);
      return sum;
    }
  }
  return sum;
}

function scanOrExpand(group: Spot, node: Node, means: i32, enough: i32, mustWin: bool): void {
  // With two rows left a scan decides, so the cores go before that.
  const decides = means === (group.rows === 2 ? SCAN : EXPAND);
  if (decides && (goal === TOTAL ? group.rows === 2 : mustWin)) tryCores(group, node);
  if (!group.isOpen(enough)) return;
  if (means === SCAN) boundByScan(group, node.pool, enough);
  else expand(group, node.pool, enough);
  shareBound(group, node.neighbours, means === SCAN);
}
