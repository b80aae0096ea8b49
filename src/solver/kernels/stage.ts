// A stage searches the root for one objective and one number of guesses left. The caller drives it, one improvement
// at a time. This is the one file that turns an objective's number into its module.

import { findBestGuess } from "./best-guess";
import { MAX_WORDS, NEVER, PAIRS, TOTAL } from "./constants";
import { reportStep } from "./host";
import { COUNT_BYTES, countAt, putCount, SOLVED_CODE } from "./length";
import { measureAll, measureGuess } from "./look-ahead";
import { allocate, allocateZeroed, release, top } from "./memory";
import { listReducedMoves } from "./move-list";
import { CANDIDATE, moveIn, nextMove, openNode, SearchNode, wordOfMove } from "./node";
import { largest } from "./objectives/largest";
import { losses } from "./objectives/losses";
import { ExactObjective } from "./objectives/objective";
import { pairs } from "./objectives/pairs";
import { total } from "./objectives/total";
import { partition, tally } from "./partition";
import { legalPool, openPool, Pool, sortedPool, tabulate } from "./pool";
import { prefilterIfWorthwhile } from "./prefilter";
import {
  dictionaryPool,
  everything,
  IDS_IN,
  isCandidate,
  ownCounts,
  resetRoot,
  root,
  rootPool,
  writtenWord,
} from "./root";
import { scanCounts } from "./scan";
import { tryGuess, tryMove } from "./search";
import { SearchState } from "./state";
import { DICTIONARY, dictionarySize, idOf, putWord, wordAt } from "./words";

let node = changetype<SearchNode>(0);
let stageObjective = TOTAL;
/** All the stage's moves, and the top of memory when it was opened. */
let stageMoves: usize = 0;
let stageTop: usize = 0;

function reset(objective: i32, guessesLeft: i32): void {
  resetRoot(guessesLeft);
  node = changetype<SearchNode>(0);
  stageObjective = objective;
}

/** Starts to go through the guesses. Of those that dominate or equal one another, only one is tried. */
export function openStage(objective: i32, guessesLeft: i32): void {
  reset(objective, guessesLeft);
  node = openNode(root, rootPool, ownCounts);
  listStageMoves(rootPool);
}

/** The same, but the first guesses are just the legal ones among the `count` words at `IDS_IN`, and none is dropped. */
export function openStageAmong(objective: i32, guessesLeft: i32, count: i32): void {
  openStage(objective, guessesLeft);
  const ceiling = root.ceiling;
  const isListed = allocateZeroed(dictionarySize);
  for (let index = 0; index < count; index++) store<u8>(isListed + load<u16>(IDS_IN + (index << 1)), 1);
  node.ownCounts = allocate(root.size * COUNT_BYTES);
  for (let index = 0; index < root.size; index++) {
    putCount(node.ownCounts, index, load<u8>(isListed + idOf(root.word(index))) ? countAt(ownCounts, index) : 0);
  }
  const legal = legalPool(everything, root, 0);
  const listed = openPool(root, count);
  let size = 0;
  for (let index = 0; index < legal.size; index++) {
    const word = wordAt(legal.words, index);
    if (load<u8>(isListed + idOf(word))) putWord(listed.words, size++, word);
  }
  listed.close(size);
  const sorted = sortedPool(listed, root, scanCounts(listed, root, 1));
  tabulate(sorted, root);
  listStageMoves(sorted);
  // Later guesses still come from all that are legal.
  node.laterPool = rootPool;
  root.ceiling = ceiling;
}

function listStageMoves(pool: Pool): void {
  listReducedMoves(node, pool, uselessMerit(NEVER));
  stageMoves = node.moves;
  stageTop = top;
  restartMoves();
}

function uselessMerit(beta: i32): i32 {
  return stageObjective === TOTAL ? total.uselessMerit(root, beta) : losses.uselessMerit(root, beta);
}

export function stageProgress(): f64 {
  return changetype<usize>(node) ? f64(node.tried) / f64(node.moveCount) : 0;
}

/** The dictionary word of the stage's move at `index`, most groups first, or -1. */
export function guessAt(index: i32): i32 {
  return index < node.moveCount ? idOf(wordOfMove(node, moveIn(stageMoves, index))) : -1;
}

/** Makes `findBetter` go through all the stage's moves again. It frees the memory of any call that was dropped. */
export function restartMoves(): void {
  release(stageTop);
  node.moves = allocate(usize(node.moveCount) << 2);
  memory.copy(node.moves, stageMoves, usize(node.moveCount) << 2);
  node.tried = node.prefiltered = 0;
}

/** Where the caller writes ranks of moves, ascending and in 32 bits each. */
export const MOVES_IN: usize = allocate(2 * MAX_WORDS * 4);

/**
 * Writes at `MOVES_IN` the ranks of the moves that `findBetter` has not yet ruled out, and gives their number. The search
 * may be paused, so they include the last move that it came to.
 */
export function listOpenMoves(): i32 {
  const useless = uselessMerit(boundWithTies());
  let count = 0;
  for (let rank = max(0, node.tried - 1); rank < node.moveCount; rank++) {
    store<i32>(MOVES_IN + (count << 2), rank);
    count += i32(rank < node.tried || node.moveAt(rank, useless) >= 0);
  }
  return count;
}

/** Drops all but the `count` moves at `MOVES_IN`. It allocates nothing, so it may be called while a search is paused. */
export function keepMoves(count: i32): void {
  for (let rank = 0, kept = 0; rank < node.moveCount; rank++) {
    if (kept < count && load<i32>(MOVES_IN + (kept << 2)) === rank) kept++;
    else node.dropMove(rank);
  }
}

/** Among equals the lowest wins: candidates first, then the commoner word. */
function rankOf(id: i32): i32 {
  return isCandidate(id) ? id : MAX_WORDS + id;
}

export let foundValue = 0;
let bound = NEVER;
let rival = -1;

/** Gives a paused `findBetter` a better incumbent, from its next move on. */
export function setIncumbent(value: i32, guess: i32): void {
  bound = value;
  rival = guess;
}

/**
 * Goes on to the next guess whose value is under `value`, or equals it and outranks the dictionary word `guess`
 * (-1 for none). Gives its place in the dictionary, or -1 at the end. `value` must never rise within a stage.
 */
export function findBetter(value: i32, guess: i32): i32 {
  setIncumbent(value, guess);
  return stageObjective === TOTAL ? findBetterBy(total) : findBetterBy(losses);
}

/** The value to beat for a guess that outranks the incumbent. */
function boundWithTies(): i32 {
  return rival < 0 ? bound : bound + 1;
}

function findBetterBy<O extends ExactObjective>(objective: O): i32 {
  while (node.tried < node.moveCount) {
    prefilterIfWorthwhile(objective, node, boundWithTies());
    const tieBound = boundWithTies();
    const move = nextMove(node, objective.uselessMerit(root, tieBound));
    if (move < 0) break;
    const id = idOf(wordOfMove(node, move));
    if (!(move & CANDIDATE) && isCandidate(id)) continue;
    const beta = rival >= 0 && rankOf(id) < rankOf(rival) ? tieBound : bound;
    foundValue = tryMove(objective, node, move, beta, !objective.refutesTies() || beta === tieBound);
    if (foundValue < beta) return id;
  }
  return -1;
}

/** The value of the word at `WORD_IN` if that is under `beta`, and otherwise a number that is not. */
export function tryWord(beta: i32): i32 {
  const tallied = tally(root, writtenWord(), rootPool, -1);
  return stageObjective === TOTAL
    ? tryGuess(total, node, tallied, beta, false)
    : tryGuess(losses, node, tallied, beta, false);
}

/** The same for a classic strategy's measure after `depth` guesses. It ends the stage. */
export function lookAhead(objective: i32, depth: i32, beta: i32): i32 {
  reset(objective, depth);
  const tallied = tally(root, writtenWord(), rootPool, -1);
  return objective === PAIRS
    ? measureGuess(pairs, tallied, rootPool, beta)
    : measureGuess(largest, tallied, rootPool, beta);
}

/** Gives the address of each dictionary word's measure after one guess, 32 bits each. It ends the stage. */
export function measureEveryWord(objective: i32): usize {
  reset(objective, 1);
  const pool = dictionaryPool(true);
  const measures = allocate(pool.blocks() << 6);
  if (objective === PAIRS) measureAll(pairs, root, pool, measures);
  else measureAll(largest, root, pool, measures);
  return measures;
}

/** Reports, depth first, a best plan for this stage that starts with the word at `WORD_IN`. */
export function tracePlan(): void {
  trace(root, writtenWord(), 1);
}

function trace(state: SearchState, guess: u64, level: i32): void {
  if (state.guessesLeft === 1) return;
  const mark = top;
  const groups = partition(tally(state, guess, rootPool, -1), 1);
  for (let index = 0; index < groups.count; index++) {
    const group = groups.at(index);
    if (group.code === SOLVED_CODE) continue;
    if (stageObjective === TOTAL) findBestGuess(total, group, rootPool);
    else findBestGuess(losses, group, rootPool);
    reportStep(level, group.code, group.guess);
    if (group.size > 1) trace(group, wordAt(DICTIONARY, group.guess), level + 1);
  }
  release(mark);
}
