// The exact search, by branch and bound, for any `ExactObjective`. The compiler makes a copy for each.
// Each function takes `beta`, the value to beat. It finds the exact value if that is under `beta`, and otherwise a
// lower bound of at least `beta`. The functions call one another, so they share this file.

import {
  boundByCandidates,
  boundByScan,
  boundBySize,
  boundByTable,
  boundQuickly,
  boundTally,
  isTiny,
  shareBound,
  storeBound,
} from "./bounds";
import { countCandidateGroups, indexOfMost } from "./candidates";
import { ENDLESS, NEVER } from "./constants";
import { openCores } from "./core";
import { lossHistoryOf } from "./history";
import { countNode, hasGivenUp, pauseIfDue, work } from "./host";
import { countAt } from "./length";
import { release, top } from "./memory";
import { listMoves, reduceIfWorthwhile } from "./move-list";
import { CANDIDATE, nextMove, openNode, SearchNode, tallyMove, wordOfMove } from "./node";
import { losses } from "./objectives/losses";
import { ExactObjective } from "./objectives/objective";
import { rankedAt, rankForProbes, rankForScans } from "./ordering";
import { logFinding, SEARCHED } from "./outbox";
import { Groups, partition, Tally } from "./partition";
import { Pool } from "./pool";
import { isSlowToScan, prefilterIfWorthwhile } from "./prefilter";
import { refuteAlike } from "./refutation";
import { SearchState } from "./state";
import { addTrap, narrowToTrap } from "./traps";
import { idOf } from "./words";

/** Settles the state, or raises its lower bound to `beta`. */
export function searchState<O extends ExactObjective>(objective: O, state: SearchState, pool: Pool, beta: i32): void {
  boundBySize(objective, state);
  if (state.isOpen(beta) && !isTiny(state)) boundByTable(objective, state);
  if (state.isOpen(beta) && !state.scanned) boundByScan(objective, state, pool, beta);
  if (state.isOpen(beta)) expand(objective, state, pool, beta);
}

/** Whether one lost word refutes a guess. It does, unless the objective counts such words or none can be lost. */
function mustWinAll<O extends ExactObjective>(objective: O, state: SearchState, beta: i32): bool {
  return objective.lost() >= beta && state.guessesLeft !== ENDLESS;
}

/** Tries the state's guesses one by one. */
function expand<O extends ExactObjective>(objective: O, state: SearchState, pool: Pool, beta: i32): void {
  const mark = top;
  const node = openNode(state, pool, countCandidateGroups(state));
  let best = beta;
  let guess = -1;
  // The candidate with the most groups goes first: it often ends the search, or spares most of the scan that lists the moves.
  const finest = indexOfMost(node.ownCounts, state.size);
  let move = countAt(node.ownCounts, finest) >= objective.uselessMerit(state, beta) ? CANDIDATE | finest : -1;
  do {
    const value = move < 0 ? best : tryMove(objective, node, move, best, true);
    if (value < best) {
      best = value;
      guess = idOf(wordOfMove(node, move));
    }
    if (best <= state.lower) break;
    const useless = objective.uselessMerit(state, best);
    if (!node.counts) listMoves(node, useless, mustWinAll(objective, state, best));
    reduceIfWorthwhile(node, useless);
    prefilterIfWorthwhile(objective, node, best);
    move = nextMove(node, useless);
  } while (move >= 0 && !hasGivenUp());
  state.settle(best, guess);
  storeBound(objective, state);
  if (node.counts && !hasGivenUp()) logFinding(SEARCHED, state, objective.id(), i32(best >= objective.lost()));
  release(mark);
}

/** The value of a move. With `mayRefute`, a group that refutes it alone also rules out other moves; see refutation.ts. */
export function tryMove<O extends ExactObjective>(
  objective: O,
  node: SearchNode,
  move: i32,
  beta: i32,
  mayRefute: bool,
): i32 {
  return tryGuess(objective, node, tallyMove(node, move), beta, mayRefute);
}

/**
 * The value of a tallied guess: its own cost and the values of its groups. Every term is a lower bound at all times,
 * so stopping once the sum reaches `beta` loses nothing.
 */
export function tryGuess<O extends ExactObjective>(
  objective: O,
  node: SearchNode,
  tallied: Tally,
  beta: i32,
  mayRefute: bool,
): i32 {
  const guessesLeft = node.state.guessesAfter();
  countNode();
  let sum = boundTally(objective, tallied, beta);
  if (sum < beta && guessesLeft > 1) {
    const mark = top;
    const groups = partition(tallied, objective.mostTrivial(guessesLeft) + 1);
    boundQuickly(objective, groups, sum, beta, false);
    const mustWin = mustWinAll(objective, node.state, beta);
    if (mustWin) findKnownTrap(objective, groups);
    boundByCandidates(objective, groups);
    if (groups.isOpen()) scanGroups(objective, node, groups, mustWin && guessesLeft === 2);
    if (groups.isOpen() && mustWin && objective.probesWith(guessesLeft)) probeGroups(objective, node, groups);
    if (groups.isOpen()) expandGroups(objective, node, groups, mustWin);
    sum = groups.sum;
    if (sum >= beta && groups.current.lower >= beta && mayRefute) refuteAlike(node, groups.current);
    release(mark);
  }
  pauseIfDue();
  return min(sum, NEVER);
}

/** A smaller group is searched as quickly as it is compared with the known traps. */
const FEWEST_IN_TRAP: i32 = 4;

export function isWorthComparing(state: SearchState): bool {
  return state.guessesLeft > 2 && state.size >= FEWEST_IN_TRAP;
}

/** Finds a guess that wins every word of the state, or shows that a word is lost. It may cut the state down to a core. */
export function findWinner(state: SearchState, pool: Pool): void {
  const isLarge = isWorthComparing(state);
  if (isLarge) boundByTable(losses, state);
  if (isLarge && state.isOpen(1)) tryCores(losses, state, pool);
  if (state.isOpen(1)) searchState(losses, state, pool, 1);
  if (isLarge && state.lower) addTrap(state);
}

function findKnownTrap<O extends ExactObjective>(objective: O, groups: Groups): void {
  for (let index = 0; index < groups.count && groups.isOpen() && groups.at(index).size >= FEWEST_IN_TRAP; index++) {
    const group = groups.begin(index);
    if (!group.isExact && narrowToTrap(group)) group.lower = objective.lost();
    groups.end();
  }
}

/** With `decides`, the groups have two guesses left and must all be won, which a scan settles. */
function scanGroups<O extends ExactObjective>(objective: O, node: SearchNode, groups: Groups, decides: bool): void {
  const order = objective.restsOnGroups(groups.at(0)) ? rankForScans(groups, node.state) : 0;
  // A core of such a group saves little work, and pays only by the other moves that it refutes.
  const triesCores = decides && node.counts !== 0;
  for (let index = 0; index < groups.count && groups.isOpen(); index++) {
    const group = groups.begin(rankedAt(order, index));
    if (group.isExact || group.scanned) continue;
    if (triesCores) tryCores(objective, group, node.laterPool);
    if (group.isOpen(groups.enough)) {
      boundByScan(objective, group, node.laterPool, groups.enough);
      shareBound(objective, group, true);
      node.slowScans += i32(isSlowToScan(group, node.state));
    }
    if (decides && group.lower >= objective.lost() && group.size >= FEWEST_IN_TRAP) addTrap(group);
    groups.end();
  }
}

/** Looks for a group that cannot be won, among those that are likeliest to show it soon. */
function probeGroups<O extends ExactObjective>(objective: O, node: SearchNode, groups: Groups): void {
  const order = rankForProbes(groups);
  for (let index = 0; index < groups.count && groups.isOpen(); index++) {
    const group = groups.begin(rankedAt(order, index));
    const history = lossHistoryOf(group, group.size, false);
    if (group.isExact || !objective.isWorthProbing(group, history)) continue;
    const start = work;
    tryCores(objective, group, node.laterPool);
    if (group.lower < objective.lost()) {
      const probe = group.copy();
      searchState(losses, probe, node.laterPool, 1);
      objective.takeProbe(group, probe);
    }
    history.note(group.lower >= objective.lost(), work - start);
    if (group.lower >= objective.lost() && group.size >= FEWEST_IN_TRAP) addTrap(group);
    groups.end();
  }
}

/** The smallest go first, and so leave the large ones the least room. */
function expandGroups<O extends ExactObjective>(objective: O, node: SearchNode, groups: Groups, mustWin: bool): void {
  for (let index = groups.count - 1; index >= 0 && groups.isOpen(); index--) {
    const group = groups.begin(index);
    if (group.isExact) continue;
    expand(objective, group, node.laterPool, groups.enough);
    shareBound(objective, group, false);
    if (mustWin && group.lower >= objective.lost() && group.size >= FEWEST_IN_TRAP) addTrap(group);
    groups.end();
  }
}

/** If a core of the group cannot be won, the group is narrowed to it, since far more guesses keep a core together. */
function tryCores<O extends ExactObjective>(objective: O, group: SearchState, pool: Pool): void {
  for (const cores = openCores(group); cores.advance(); ) {
    searchState(losses, cores.core, pool, 1);
    cores.history.note(cores.core.lower > 0, 0);
    if (!cores.core.lower) continue;
    group.lower = max(group.lower, objective.lost());
    storeBound(objective, group);
    group.ids = cores.core.ids;
    group.size = cores.core.size;
    return;
  }
}
