// The root of the search: the board that is open, and what all its stages share.

import { noteRestrictions, restrictionOf } from "./answer-only";
import { candidates, tabulateCandidates } from "./candidates";
import { prepareAnswers } from "./colours";
import { MAX_WORDS } from "./constants";
import { addDemands } from "./demands";
import { rankPool } from "./dominance";
import { openHistories } from "./history";
import { resetWork } from "./host";
import { IS_LONG } from "./length";
import { allocate, allocateZeroed, release, top } from "./memory";
import { openNeighbours } from "./neighbours";
import { resetForecast } from "./ordering";
import { emptyOutbox } from "./outbox";
import { legalPool, openPool, Pool, tabulate } from "./pool";
import { prepareProfiles } from "./profile";
import { prepareRootColours } from "./root-colours";
import { scanCounts } from "./scan";
import { SearchState, STATE_BYTES, setRule } from "./state";
import { clearTranspositions } from "./transpositions";
import { clearTraps } from "./traps";
import {
  CANDIDATE_LETTERS,
  CANDIDATES,
  DICTIONARY,
  dictionarySize,
  letterMask,
  packLetters,
  putWord,
  wordAt,
} from "./words";

/** On boards this small many guesses tie, so the weaker ones stay in the pool and the commonest can win. */
const MOST_WITH_WEAKER: i32 = 24;

/** Where the caller writes a word's letters. */
export const WORD_IN: usize = allocate(8);
/** Where the caller writes the candidates' places in the dictionary, 16 bits each. */
export const IDS_IN: usize = allocate(MAX_WORDS * 2);

export const root = changetype<SearchState>(allocate(STATE_BYTES));
/** Every word that may be a test word, legal in hard mode or not. */
export let everything = changetype<Pool>(0);
/** The legal guesses without the dominated ones. */
export let rootPool = changetype<Pool>(0);
/** A count for each candidate: the groups that it makes. */
export let ownCounts: usize = 0;
let candidateFlags: usize = 0;
let boardStart: usize = 0;
let searchStart: usize = 0;
let stageStart: usize = 0;

export function writtenWord(): u64 {
  return packLetters(load<u64>(WORD_IN));
}

/** Forgets the last board, and any search that was left unfinished. */
export function clearBoard(rule: i32): void {
  if (!boardStart) boardStart = top;
  release(boardStart);
  setRule(rule);
  resetWork();
  root.letters = 0;
  root.greens = 0;
}

/** Adds a played row to what hard mode demands. */
export function addPlayedRow(code: i32): void {
  addDemands(root, writtenWord(), code);
}

export function openBoard(size: i32): void {
  root.size = size;
  root.ids = allocate(size << 1);
  root.forget(0, size);
  candidateFlags = allocateZeroed(dictionarySize);
  for (let index = 0; index < size; index++) {
    const id = load<u16>(IDS_IN + (index << 1));
    putWord(CANDIDATES, index, wordAt(DICTIONARY, id));
    store<i32>(CANDIDATE_LETTERS + (index << 2), letterMask(wordAt(DICTIONARY, id)));
    store<u16>(root.ids + (index << 1), index);
    store<u8>(candidateFlags + id, 1);
  }
  prepareAnswers(root);
  if (!IS_LONG) prepareRootColours(root);
  prepareProfiles(root);
  noteRestrictions(root);
  everything = dictionaryPool(false);
  tabulateCandidates(root);
  rootPool = rankPool(legalPool(everything, root, 0), root, size > MOST_WITH_WEAKER);
  ownCounts = scanCounts(candidates, root, 0);
  searchStart = top;
  startSearch();
}

/** Forgets all that has been learnt of the board, so that a search from here on takes the same steps on every run. */
export function forgetSearch(): void {
  resetWork();
  release(searchStart);
  rootPool.forget();
  startSearch();
}

function startSearch(): void {
  clearTranspositions();
  clearTraps();
  emptyOutbox();
  resetForecast();
  tabulate(rootPool, root);
  openNeighbours(root);
  openHistories();
  stageStart = top;
}

export function dictionaryPool(restrictedToo: bool): Pool {
  const pool = openPool(root, dictionarySize);
  pool.masks.letters = 0;
  pool.masks.greens = 0;
  let size = 0;
  for (let id = 0; id < dictionarySize; id++) {
    if (restrictedToo || !restrictionOf(wordAt(DICTIONARY, id))) putWord(pool.words, size++, wordAt(DICTIONARY, id));
  }
  pool.close(size);
  return pool;
}

export function isCandidate(id: i32): bool {
  return bool(load<u8>(candidateFlags + id));
}

/** Frees the last stage's memory, and forgets what it found of the root. The transposition table is kept. */
export function resetRoot(guessesLeft: i32): void {
  release(stageStart);
  root.forget(guessesLeft, root.size);
}
