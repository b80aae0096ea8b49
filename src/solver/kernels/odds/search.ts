// The search of `odds`, by branch and bound. Each function takes `beta`, the value to beat. It finds the exact value
// if that is under `beta`, and otherwise a lower bound of at least `beta`.
import { candidates } from "../candidates";
import { countNode, pauseIfDue, work } from "../host";
import { SOLVED_CODE } from "../length";
import { patience } from "../limits";
import { allocate, release, top } from "../memory";
import { scanForMost } from "../most-groups";
import { partition, Tally, tally } from "../partition";
import { Pool } from "../pool";
import { DICTIONARY, idOf, wordAt } from "../words";
import { beamWidth, cuts, noteCut } from "./beam";
import { boundByCertainty, boundByLateWeight, boundByTraps } from "./bounds";
import { listWeightedMoves, OWN_WORD } from "./moves";
import { narrowPools, Pools } from "./pools";
import { lookUpWeighted, storeWeighted } from "./table";
import { costOf, isUnder, lostOf, minus, NO_LIMIT, pair, plus } from "./value";
import { countedPart, firstWords, WEIGHTED_BYTES, Weighted, weigh } from "./weighted";

/** Settles the state, or raises its lower bound to `beta`. */
export function searchWeighted(weighted: Weighted, pools: Pools, beta: v128): void {
  if (weighted.isOpen(beta)) lookUpWeighted(weighted);
  if (weighted.isOpen(beta) && !weighted.scanned) boundByLateWeight(weighted, pools, beta);
  if (weighted.isOpen(beta)) expand(weighted, pools, beta);
}

function expand(weighted: Weighted, outer: Pools, beta: v128): void {
  const mark = top;
  const cutsBefore = cuts;
  if (lostOf(beta) > 0 || !weighted.counted) boundByCertainty(weighted, outer);
  // Where a win is certain, no guess that may lose a word is of any use.
  const wanted = weighted.winner >= 0 && lostOf(beta) > 0 ? pair(0, NO_LIMIT) : beta;
  if (weighted.isOpen(wanted) && weighted.counted && weighted.hasUncounted()) {
    const part = countedPart(weighted);
    searchWeighted(part, outer, wanted);
    weighted.raise(part.lower);
    if (part.isExact) weighted.guess = part.guess;
  }
  if (weighted.isOpen(wanted)) tryMoves(weighted, narrowPools(outer, weighted, false), wanted);
  if (cuts !== cutsBefore) weighted.isFromBeam = true;
  // Only a beam can miss a certain win.
  if (!weighted.isExact && weighted.winner >= 0 && weighted.isFromBeam) {
    const value = tryWord(weighted, weighted.winner, outer, wanted);
    if (isUnder(value, wanted)) weighted.settle(value, weighted.winner);
  }
  if (!weighted.isExact) weighted.raise(beta);
  storeWeighted(weighted);
  release(mark);
}

/** Settles the state if one of its guesses has a value under `beta`. The most promising guess goes first. */
function tryMoves(weighted: Weighted, pools: Pools, beta: v128): void {
  const state = weighted.state;
  const first = weighted.guess;
  const firstValue = first < 0 ? beta : tryWord(weighted, first, pools, beta);
  let guess = isUnder(firstValue, beta) ? first : -1;
  let best = guess < 0 ? beta : firstValue;
  if (guess < 0 && lostOf(firstValue) > 0) boundByCertainty(weighted, pools);
  if (lostOf(best) > 0 && beamWidth < pools.whole.size) {
    // The moves come in the order of their cost, but the guess with the most groups tends to lose least.
    const finest = scanForMost(pools.whole, firstWords(state, state.size), 1).guess;
    const value = finest < 0 ? best : tryWord(weighted, finest, pools, best);
    if (isUnder(value, best)) {
      best = value;
      guess = finest;
    }
  }
  if (isUnder(weighted.lower, best)) {
    let moves = listWeightedMoves(weighted, pools.whole, costLimit(best));
    let reduceAt = work + i64(patience) * (pools.whole.size + 50);
    for (let tried = 0; moves.size && moves.leastCost() < costLimit(best) && isUnder(weighted.lower, best); tried++) {
      if (tried === beamWidth) {
        noteCut();
        break;
      }
      const move = moves.next();
      const isOwn = (move & OWN_WORD) !== 0;
      const word = isOwn ? state.word(move - OWN_WORD) : wordAt(pools.whole.words, move);
      const column = isOwn ? state.id(move - OWN_WORD) : move;
      const value = tryWeightedGuess(weighted, word, isOwn ? candidates : pools.whole, column, pools, best);
      if (isUnder(value, best)) {
        best = value;
        guess = idOf(word);
      }
      if (work <= reduceAt) continue;
      // The node is now worth reduced pools of its own. The moves start again, and those already tried are in the table.
      pools = narrowPools(pools, weighted, true);
      moves = listWeightedMoves(weighted, pools.whole, costLimit(best));
      reduceAt = i64.MAX_VALUE;
    }
  }
  if (guess >= 0) weighted.settle(best, guess);
}

/** A move's bound on its cost only rules it out against a value that loses no word. */
function costLimit(best: v128): f64 {
  return lostOf(best) > 0 ? NO_LIMIT : costOf(best);
}

function tryWord(weighted: Weighted, id: i32, pools: Pools, beta: v128): v128 {
  return tryWeightedGuess(weighted, wordAt(DICTIONARY, id), pools.whole, -1, pools, beta);
}

/** The value of a guess, whose colours are at `column` of the table of `source`, or with -1 in no table. */
export function tryWeightedGuess(
  weighted: Weighted,
  word: u64,
  source: Pool,
  column: i32,
  pools: Pools,
  beta: v128,
): v128 {
  const mark = top;
  let value = pair(0, 0);
  // Most guesses cost too much on the counted words alone, and then the others need no look.
  if (weighted.counted && weighted.hasUncounted() && costLimit(beta) < NO_LIMIT / 2) {
    const part = countedPart(weighted);
    value = sumGroups(part, tally(part.state, word, source, column), pools, beta);
  }
  if (isUnder(value, beta)) {
    const tallied = tally(weighted.state, word, source, column);
    // A guess that tells nothing only uses up a turn.
    const isUseless = tallied.groupCount === 1 && tallied.codeOf(0) !== SOLVED_CODE;
    value = isUseless ? pair(NO_LIMIT, NO_LIMIT) : sumGroups(weighted, tallied, pools, beta);
  }
  release(mark);
  countNode();
  pauseIfDue();
  return value;
}

// The means of raising a group's bound, in the order of their use. Lost weight outranks any cost, so a group is
// searched as soon as `TRAPS` or `CERTAINTY` shows that it loses a word.
const TABLE: i32 = 0;
const TRAPS: i32 = 1;
const CERTAINTY: i32 = 2;
const SCAN: i32 = 3;
const EXPAND: i32 = 4;

/** Adds up the bounds of a guess's groups, and raises them until the sum is exact or reaches `beta`. */
function sumGroups(parent: Weighted, tallied: Tally, pools: Pools, beta: v128): v128 {
  const groups = partition(tallied, 1);
  const open = allocate(groups.count * WEIGHTED_BYTES);
  let count = 0;
  let sum = pair(0, parent.weight);
  for (let index = 0; index < groups.count; index++) {
    if (groups.at(index).code === SOLVED_CODE) continue;
    const group = weigh(open + count * WEIGHTED_BYTES, groups.at(index));
    sum = plus(sum, group.lower);
    if (!group.isExact) count++;
  }
  const mayLose = lostOf(beta) > 0 || parent.hasUncounted();
  for (let means = TABLE; means <= EXPAND; means++) {
    if (!mayLose && (means === TRAPS || means === CERTAINTY)) continue;
    for (let index = 0; index < count; index++) {
      if (!isUnder(sum, beta)) return sum;
      // Bounds gain most on the large groups. Searches start small, and so leave the large ones the least room.
      const group = changetype<Weighted>(open + (means === EXPAND ? count - 1 - index : index) * WEIGHTED_BYTES);
      if (group.isExact) continue;
      const others = minus(sum, group.lower);
      raiseBy(means, group, pools, minus(beta, others));
      sum = plus(others, group.lower);
    }
  }
  return sum;
}

function raiseBy(means: i32, group: Weighted, pools: Pools, beta: v128): void {
  if (means === TABLE) lookUpWeighted(group);
  if (means === TRAPS) boundByTraps(group);
  if (means === CERTAINTY) boundByCertainty(group, pools);
  const isLosing = (means === TRAPS || means === CERTAINTY) && lostOf(group.lower) > 0;
  if ((isLosing || means === SCAN) && group.isOpen(beta) && !group.scanned) boundByLateWeight(group, pools, beta);
  if ((isLosing || means === EXPAND) && group.isOpen(beta)) expand(group, pools, beta);
}
