// What can be said of a weighted state's value without trying its guesses one by one.
import { mayGuess } from "../answer-only";
import { candidates } from "../candidates";
import { giveUpAtWork, hasGivenUp, work } from "../host";
import { release, top } from "../memory";
import { Tally, tally } from "../partition";
import { legalPool, Pool } from "../pool";
import { findWinner, isWorthComparing } from "../search";
import { SearchState } from "../state";
import { narrowToTrap } from "../traps";
import { DICTIONARY, idOf, wordAt } from "../words";
import { certaintyWork, noteCut } from "./beam";
import { lateWeight, listUnderLimit } from "./late";
import { Pools } from "./pools";
import { lookUpWeighted, storeWeighted } from "./table";
import { costOf, lostOf, NO_LIMIT, pair } from "./value";
import { countedPart, firstWords, GAVE_UP, NO_WINNER, NOT_ASKED, Weighted, weightAt } from "./weighted";

/** If the state holds a set of words that is known to lose one, at least its lightest word is lost. */
export function boundByTraps(weighted: Weighted): void {
  const state = weighted.state;
  if (weighted.winner !== NOT_ASKED || !isWorthComparing(state)) return;
  const mark = top;
  if (narrowToTrap(firstWords(state, state.size))) {
    weighted.winner = NO_WINNER;
    weighted.raise(lightestLost(state));
    storeWeighted(weighted);
  }
  release(mark);
}

function lightestLost(state: SearchState): v128 {
  return pair(weightAt(state, state.size - 1), 0);
}

/** Asks the unweighted search whether a win is certain. If it is not, at least the lightest word is lost. */
export function boundByCertainty(weighted: Weighted, pools: Pools): void {
  const state = weighted.state;
  boundByTraps(weighted);
  const isNew = weighted.winner === NOT_ASKED;
  if (isNew) {
    const mark = top;
    const copy = firstWords(state, state.size);
    giveUpAtWork(work + certaintyWork());
    findWinner(copy, weighted.hasUncounted() ? pools.whole : pools.counted);
    weighted.winner = !copy.lower ? copy.guess : hasGivenUp() ? GAVE_UP : NO_WINNER;
    giveUpAtWork(i64.MAX_VALUE);
    release(mark);
  }
  if (weighted.winner === GAVE_UP) {
    weighted.isFromBeam = true;
    noteCut();
  }
  if (weighted.winner < 0) weighted.raise(lightestLost(state));
  else if (!weighted.counted) weighted.settle(pair(0, 0), weighted.winner);
  if (isNew) storeWeighted(weighted);
}

/** Bounds the state by the least late weight of a legal guess. Showing a value of `beta` is enough. */
export function boundByLateWeight(weighted: Weighted, pools: Pools, beta: v128): void {
  const mark = top;
  if (weighted.state.guessesLeft === 2)
    settleLastTwo(weighted, weighted.hasUncounted() ? pools.whole : pools.counted, beta);
  else if (!weighted.hasUncounted()) boundCost(weighted, pools.counted, lostOf(beta) > 0 ? NO_LIMIT : costOf(beta));
  else if (weighted.counted) {
    const part = countedPart(weighted);
    if (part.isOpen(beta)) lookUpWeighted(part);
    if (part.isOpen(beta) && !part.scanned) boundByLateWeight(part, pools, beta);
    weighted.raise(part.lower);
    if (part.isFromBeam) weighted.isFromBeam = true;
  }
  release(mark);
}

/** The late weight of a candidate, or `NO_LIMIT` if it is no legal guess. */
export function candidateLate(state: SearchState, index: i32): f64 {
  if (!mayGuess(state, index)) return NO_LIMIT;
  return lateWeight(tally(state, state.word(index), candidates, state.id(index)));
}

function settleLastTwo(weighted: Weighted, pool: Pool, beta: v128): void {
  const state = weighted.state;
  let best = pair(NO_LIMIT, 0);
  // The likelier candidate costs less, so a later one must lose less. So must any other word.
  for (let index = 0; index < state.size && lostOf(best) > 0; index++) {
    const lost = candidateLate(state, index);
    if (lost >= lostOf(best)) continue;
    best = pair(lost, 2 * weighted.weight - (index < weighted.counted ? weightAt(state, index) : 0));
    weighted.guess = idOf(state.word(index));
  }
  const limit = min(lostOf(best), lostOf(beta) + 1);
  const lost = leastLate(weighted, pool, limit);
  if (lost < limit) weighted.settle(pair(lost, 2 * weighted.weight), weighted.guess);
  else if (limit === lostOf(best)) weighted.settle(best, weighted.guess);
  else weighted.raise(pair(limit, 0));
  storeWeighted(weighted);
}

function boundCost(weighted: Weighted, pool: Pool, enough: f64): void {
  const state = weighted.state;
  const twice = 2 * weighted.weight;
  let own = NO_LIMIT;
  for (let index = 0; index < state.size && twice - weightAt(state, index) < own; index++) {
    const cost = twice - weightAt(state, index) + candidateLate(state, index);
    if (cost >= own) continue;
    own = cost;
    weighted.guess = idOf(state.word(index));
  }
  const limit = max(0, min(own, enough) - twice);
  const late = leastLate(weighted, pool, limit);
  weighted.raise(pair(0, min(own, twice + late)));
  weighted.scanned = late < limit || own <= twice + limit;
  // Groups of one and two cost just what the bound allows them.
  if (weighted.scanned && largestGroup(tally(state, wordAt(DICTIONARY, weighted.guess), pool, -1)) <= 2) {
    weighted.settle(pair(0, min(own, twice + late)), weighted.guess);
  }
  storeWeighted(weighted);
}

function largestGroup(tallied: Tally): i32 {
  let largest = 0;
  for (let group = 0; group < tallied.groupCount; group++) largest = max(largest, tallied.sizeOf(group));
  return largest;
}

/** The least late weight of a legal guess, or `limit` if none is under it. Such a guess becomes the state's own. */
function leastLate(weighted: Weighted, outer: Pool, limit: f64): f64 {
  if (limit === 0) return 0;
  const state = weighted.state;
  const pool = legalPool(outer, state, 1);
  const list = listUnderLimit(pool, state, limit);
  let least = limit;
  for (let index = 0; index < list.size; index++) {
    if (list.lateAt(index) >= least) continue;
    const word = wordAt(pool.words, list.columnAt(index));
    const late = lateWeight(tally(state, word, pool, list.columnAt(index)));
    if (late >= least) continue;
    least = late;
    weighted.guess = idOf(word);
  }
  return least;
}
