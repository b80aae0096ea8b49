// Looks ahead over the coming moves of a node that has thousands, most of which the group-count bound will rule out. Their
// large groups are scanned in bulk, and the search then finds the results in the transposition table.

import { Batch, openBatch } from "./batch";
import { boundByCeiling, boundByScan, boundQuickly, boundTally, shareBound } from "./bounds";
import { pauseIfDue } from "./host";
import { labelTable } from "./labels";
import { byPatience } from "./limits";
import { release, top } from "./memory";
import { SearchNode, tallyMove } from "./node";
import { ExactObjective } from "./objectives/objective";
import { expectedGain, learnFrom, newDemands, rankedAt, rankForScans } from "./ordering";
import { partition } from "./partition";
import { scanBatch } from "./passes";
import { SearchState } from "./state";

/** The more groups a batch has, the more alike are those of each pass, and the fewer words it goes through. */
const MOST_QUEUED: i32 = 1 << 14;

/** A gain that falls short costs a slow scan later, so a little less than the expected one is counted on. */
const CAUTION: f32 = 0.88;

/** Whether a group is so large, for the guesses that are legal in it, that it is quicker to scan in bulk. */
export function isSlowToScan(group: SearchState, state: SearchState): bool {
  return group.size >= byPatience(16) << max(0, newDemands(group, state) - 2);
}

/** Filters the next moves, if the node has had enough slow scans to show that this will pay. */
export function prefilterIfWorthwhile<O extends ExactObjective>(objective: O, node: SearchNode, beta: i32): void {
  if (node.tried < node.prefiltered || node.slowScans < byPatience(150) || node.tried === node.moveCount) return;
  if (!objective.scansInBulk(node.state) || !node.isSorted || !node.laterPool.tableRows) return;
  const mark = top;
  // The first rounds are short, since a better move may yet lower `beta`.
  const batch = openBatch(node, min(MOST_QUEUED, 64 + 7 * node.slowScans));
  const useless = objective.uselessMerit(node.state, beta);
  for (node.prefiltered = node.tried; node.prefiltered < node.moveCount && !batch.isFull(); node.prefiltered++) {
    const move = node.moveAt(node.prefiltered, useless);
    if (move >= 0 && prefilterMove(objective, node, move, beta, batch)) node.dropMove(node.prefiltered);
    pauseIfDue();
  }
  node.slowScans += batch.count;
  labelTable(node.laterPool);
  scanBatch(batch, node.laterPool, node.state);
  for (let index = 0; index < batch.count; index++) {
    const group = batch.at(index);
    if (!group.scanned) continue;
    learnFrom(group, node.state);
    boundByCeiling(objective, group);
    shareBound(objective, group, true);
    pauseIfDue();
  }
  release(mark);
}

/** Whether the move is ruled out without a slow scan. If not, the scans that are expected to do it are queued. */
function prefilterMove<O extends ExactObjective>(
  objective: O,
  node: SearchNode,
  move: i32,
  beta: i32,
  batch: Batch,
): bool {
  const state = node.state;
  const tallied = tallyMove(node, move);
  const sum = boundTally(objective, tallied, beta);
  if (sum >= beta) return true;
  const mark = top;
  // Small groups add too little to be worth looking up.
  const groups = partition(tallied, max(objective.mostTrivial(state.guessesAfter()) + 1, byPatience(6)));
  boundQuickly(objective, groups, sum, beta, true);
  const order = groups.isOpen() ? rankForScans(groups, state) : 0;
  let hoped: f32 = 0;
  for (let index = 0; index < groups.count && groups.sum + i32(hoped) < beta; index++) {
    const group = groups.begin(rankedAt(order, index));
    if (group.scanned || group.isExact) continue;
    if (isSlowToScan(group, state)) {
      batch.add(group);
      hoped += CAUTION * expectedGain(group, state);
    } else if (!hoped || group.size >= byPatience(32)) {
      boundByScan(objective, group, node.laterPool, groups.enough);
      shareBound(objective, group, true);
      groups.end();
    }
  }
  const isRefuted = groups.sum >= beta;
  release(mark);
  return isRefuted;
}
