// The exports of `odds`. The caller opens a board with its words heaviest first, and tries first guesses one by one.
import { reducePool } from "../dominance";
import { reportStep } from "../host";
import { SOLVED_CODE } from "../length";
import { allocate, release, top } from "../memory";
import { partition, tally } from "../partition";
import { legalPool } from "../pool";
import { everything, resetRoot, root, rootPool, writtenWord } from "../root";
import { SearchState } from "../state";
import { DICTIONARY, dictionarySize, idOf, wordAt } from "../words";
import { cuts } from "./beam";
import { boundByCertainty } from "./bounds";
import { listWeightedMoves, OWN_WORD } from "./moves";
import { Pools, poolsOf } from "./pools";
import { searchWeighted, tryWeightedGuess } from "./search";
import { openTable } from "./table";
import { isUnder, NO_LIMIT, pair } from "./value";
import { firstWords, setCountedWords, WEIGHTED_BYTES, WEIGHTS, Weighted, weigh } from "./weighted";

export { setBeamWidth } from "./beam";

export const weightsIn: usize = WEIGHTS;

let board = changetype<Weighted>(0);
let pools = changetype<Pools>(0);

/** Starts the search of the open board, whose weights the caller has written. It needs at least two guesses left. */
export function openOdds(counted: i32, guessesLeft: i32): void {
  resetRoot(guessesLeft);
  setCountedWords(counted);
  openTable(root.size);
  board = weigh(allocate(WEIGHTED_BYTES), root);
  pools = poolsOf(rootPool, counted < root.size ? reducePool(rootPool, firstWords(root, counted), true) : rootPool);
}

export function beamCuts(): i32 {
  return cuts;
}

/** A dictionary word that makes a win certain, or a negative number if none is found within the beam. */
export function certainGuess(): i32 {
  boundByCertainty(board, pools);
  return board.winner;
}

/** Gives the address of a 64-bit float for each dictionary word: the least cost it can have, or infinity if illegal. */
export function boundFirstGuesses(): usize {
  const bounds = allocate(usize(dictionarySize) << 3);
  for (let id = 0; id < dictionarySize; id++) store<f64>(bounds + (id << 3), Infinity);
  const mark = top;
  const legal = legalPool(everything, root, 0);
  for (const moves = listWeightedMoves(board, legal, NO_LIMIT); moves.size; ) {
    const cost = moves.leastCost();
    const move = moves.next();
    const at = bounds + (idOf(move & OWN_WORD ? root.word(move - OWN_WORD) : wordAt(legal.words, move)) << 3);
    store<f64>(at, min(cost, load<f64>(at)));
  }
  release(mark);
  return bounds;
}

/** Whether the word at `WORD_IN` has a value under the one given. */
export function isWordUnder(lost: f64, cost: f64): bool {
  const beta = pair(min(lost, NO_LIMIT), min(cost, NO_LIMIT));
  return isUnder(tryWeightedGuess(board, writtenWord(), rootPool, -1, pools, beta), beta);
}

/** Reports, depth first, a best plan that starts with the word at `WORD_IN`. */
export function traceOddsPlan(): void {
  trace(root, writtenWord(), 1);
}

function trace(state: SearchState, guess: u64, level: i32): void {
  if (state.guessesLeft === 1) return;
  const mark = top;
  const groups = partition(tally(state, guess, rootPool, -1), 1);
  for (let index = 0; index < groups.count; index++) {
    if (groups.at(index).code === SOLVED_CODE) continue;
    const group = weigh(allocate(WEIGHTED_BYTES), groups.at(index));
    searchWeighted(group, pools, pair(NO_LIMIT, NO_LIMIT));
    reportStep(level, group.state.code, group.guess);
    if (group.state.size > 1) trace(group.state, wordAt(DICTIONARY, group.guess), level + 1);
  }
  release(mark);
}
