// The board itself. Its search is driven from outside, one improvement at a time.
import { candidates, tabulateCandidates } from "./candidates";
import { addRow } from "./clues";
import { resetWork } from "./host";
import { measureAll, measureTallied } from "./look-ahead";
import { clearMemo } from "./memo";
import { release, take, takeZeroed, top } from "./memory";
import { Neighbours, openNeighbours } from "./neighbours";
import { CANDIDATE, listFittedMoves, Node, nextMove, openNode, wordOf } from "./node";
import { legalPool, openPool, Pool } from "./pool";
import { scanCounts } from "./scan";
import { resetNodes, solve, tryMove, tryTallied } from "./search";
import { fitPool } from "./shrink";
import { deal, tally } from "./split";
import { goal, NEVER, SPOT_BYTES, Spot, setGoal, setRule, TOTAL } from "./spot";
import { ALL_GREEN, CANDIDATES, DICTIONARY, dictionarySize, idOf, MAX_WORDS, putWord, wordAt } from "./words";

/** On boards this small many guesses tie, so the weaker ones stay in the pool and the commonest can win. */
const MOST_WITH_WEAKER: i32 = 24;

/** Where the caller writes a word's letters. */
export const WORD_IN: usize = take(8);
/** Where the caller writes the candidates' places in the dictionary, 16 bits each. */
export const IDS_IN: usize = take(MAX_WORDS * 2);

const root = changetype<Spot>(take(SPOT_BYTES));
let everything = changetype<Pool>(0);
let rootPool = changetype<Pool>(0);
let node = changetype<Node>(0);
let boardStart: usize = 0;
let stageStart: usize = 0;
let ownCounts: usize = 0;
let groupCounts = changetype<Neighbours>(0);
let isCandidate: usize = 0;

/** Forgets the last board, and any search that was left unfinished. */
export function clearBoard(rule: i32): void {
  if (!boardStart) boardStart = top;
  release(boardStart);
  setRule(rule);
  clearMemo();
  resetWork();
  resetNodes();
  root.letters = 0;
  root.greens = 0;
}

/** Adds a played row to what hard mode demands. */
export function addPlayedRow(code: i32): void {
  addRow(root, load<u64>(WORD_IN), code);
}

export function openBoard(size: i32): void {
  root.size = size;
  root.ids = take(size << 1);
  root.forget(0, size);
  isCandidate = takeZeroed(dictionarySize);
  for (let index = 0; index < size; index++) {
    const id = load<u16>(IDS_IN + (index << 1));
    putWord(CANDIDATES, index, wordAt(DICTIONARY, id));
    store<u16>(root.ids + (index << 1), index);
    store<u8>(isCandidate + id, 1);
  }
  everything = openPool(root, dictionarySize);
  everything.letters = 0;
  everything.greens = 0;
  memory.copy(everything.words, DICTIONARY, dictionarySize << 3);
  everything.close(dictionarySize);
  tabulateCandidates(root);
  rootPool = fitPool(legalPool(everything, root, 0), root, size > MOST_WITH_WEAKER);
  ownCounts = scanCounts(candidates, root, 0);
  groupCounts = openNeighbours(root);
  stageStart = top;
}

function reset(stageGoal: i32, rows: i32): void {
  release(stageStart);
  node = changetype<Node>(0);
  setGoal(stageGoal);
  root.forget(rows, root.size);
}

/** Starts to go through the guesses, for one goal and one number of rows. The memo is kept. */
export function openStage(stageGoal: i32, rows: i32): void {
  reset(stageGoal, rows);
  node = openNode(root, rootPool, ownCounts);
  // Group counts hold whatever the goal and the rows, so what one stage learns of them serves the next.
  listFittedMoves(node, rootPool, goal === TOTAL || rows === 3 ? groupCounts : openNeighbours(root), NEVER);
}

export function stageProgress(): f64 {
  return changetype<usize>(node) ? f64(node.tried) / f64(node.moveCount) : 0;
}

/** The dictionary word of the stage's move at `index`, most groups first, or -1. */
export function guessAt(index: i32): i32 {
  return index < node.moveCount ? idOf(wordOf(node, load<i32>(node.moves + (index << 2)) & 0xff_ffff)) : -1;
}

/** Among equals the lowest wins: candidates first, then the commoner word. */
function rankOf(id: i32): i32 {
  return load<u8>(isCandidate + id) ? id : MAX_WORDS + id;
}

export let foundValue = 0;

/**
 * Goes on to the next guess whose value is under `bound`, or equals it and outranks the dictionary word `rival`
 * (-1 for none). Gives its place in the dictionary, or -1 at the end. `bound` must never rise within a stage.
 */
export function findBetter(bound: i32, rival: i32): i32 {
  const tieBound = rival < 0 ? bound : bound + 1;
  for (let move = nextMove(node, tieBound); move >= 0; move = nextMove(node, tieBound)) {
    const id = idOf(wordOf(node, move));
    if (!(move & CANDIDATE) && load<u8>(isCandidate + id)) continue;
    const beta = rival >= 0 && rankOf(id) < rankOf(rival) ? tieBound : bound;
    // A struck guess is shown to lose as many words as `beta`, which may be a tie; a total is shown to be higher.
    foundValue = tryMove(node, move, beta, goal === TOTAL || beta === tieBound);
    if (foundValue < beta) return id;
  }
  return -1;
}

/** The value of the word at `WORD_IN` if that is under `beta`, and otherwise a number that is not. */
export function tryWord(beta: i32): i32 {
  const guess = load<u64>(WORD_IN);
  tally(root, guess, rootPool, -1);
  return tryTallied(node, guess, beta, -1);
}

/** The same for a classic strategy's measure after `rows` guesses. It ends the stage. */
export function lookAhead(measure: i32, rows: i32, beta: i32): i32 {
  const guess = load<u64>(WORD_IN);
  reset(measure, rows);
  tally(root, guess, rootPool, -1);
  return measureTallied(root, guess, rootPool, beta);
}

/** Gives the address of each dictionary word's measure after one guess, 32 bits each. It ends the stage. */
export function measureDictionary(measure: i32): usize {
  reset(measure, 1);
  const measures = take(everything.blocks() << 6);
  measureAll(root, everything, measures);
  return measures;
}

declare function step(level: i32, code: i32, guess: i32): void;

/** Reports, depth first, a best plan for this stage that starts with the word at `WORD_IN`. */
export function tracePlan(): void {
  trace(root, load<u64>(WORD_IN), 1);
}

function trace(spot: Spot, guess: u64, level: i32): void {
  if (spot.rows === 1) return;
  const mark = top;
  tally(spot, guess, rootPool, -1);
  const groups = deal(spot, guess, 1);
  for (let index = 0; index < groups.count; index++) {
    const group = groups.at(index);
    if (group.code === ALL_GREEN) continue;
    solve(group, rootPool, NEVER);
    step(level, group.code, group.guess);
    if (group.size > 1) trace(group, wordAt(DICTIONARY, group.guess), level + 1);
  }
  release(mark);
}
