// Finds the most groups of 128 sets of candidates in one pass over a pool. Each word has a bit for each set that
// holds it. For one guess, the bits of the words with the same label are ORed together, which tells what sets meet
// that group, and adding up those vectors gives every set's group count.

import { countBits, fillNumbers, greater, numberAt, SLICES, setBit, setNumber } from "./bit-sliced";
import { lowerCeiling } from "./candidates";
import { HARD } from "./constants";
import { commonGreens, greenAt, ONCE_OR_TWICE } from "./demands";
import { pauseIfDue, spend } from "./host";
import { lanesOf } from "./legal";
import { LENGTH, SOLVED_CELL } from "./length";
import { allocate, allocateZeroed, release, top } from "./memory";
import { Pool } from "./pool";
import { rule, SearchState, STATE_BYTES } from "./state";
import { dropTwins } from "./twins";
import { letterCode, wordAt } from "./words";

const DIGITS: i32 = 8;
/** The guesses whose labels are copied out of the table at once. A last block may add up to 15 more. */
const STRIP: i32 = 112;
const STRIP_BYTES: usize = 144;

/** For each of 8 guesses, a vector for each label. The padding keeps them from sharing cache sets. */
const MET_BYTES: usize = 256 * 16 + 512;
const MET: usize = memory.data(8 * (256 * 16 + 512), 16);
const EVERY_LABEL: usize = memory.data(256 * 4, 16);
for (let label = 0; label < 256; label++) store<u32>(EVERY_LABEL + (label << 2), label << 4);

const COUNTS: usize = memory.data(DIGITS * 16, 16);
/** For each block of a strip: its legal lanes as a shuffle, then its column and the place of its first guess in the strip. */
const PICKS: usize = memory.data(STRIP * 32, 16);
const COLUMNS: usize = memory.data(128 * 4, 16);

@unmanaged
class Bulk {
  pool: Pool;
  /** The words that are in any of the sets: how many, their rows in the table, and their vectors of sets. */
  size: i32;
  tableRows: usize;
  members: usize;
  /** The letters that any of them has, one bit each. */
  letters: i32;
  /** Those words' labels for the current strip of guesses. */
  strip: usize;
  /** The most groups so far, bit-sliced. */
  most: usize;
  /** By place and letter, the sets that allow it. Then by letter, those that need it once, and twice. */
  allowed: usize;
  needed: usize;
  neededLetters: i32;
}

/** Lowers the ceiling of each of the `count` states, whose addresses are at `states`. The pool must be labelled. */
export function scanInBulk(pool: Pool, whole: SearchState, states: usize, count: i32): void {
  const mark = top;
  const bulk = changetype<Bulk>(allocate(offsetof<Bulk>()));
  bulk.pool = pool;
  listMembers(bulk, whole, states, count);
  const legal = pool.masks.legalAt(listDemands(bulk, states, count));
  // In normal mode the pool has few twins left, as its dominated guesses are gone.
  if (rule === HARD) dropTwins(pool, bulk.letters, legal);
  bulk.strip = allocate((bulk.size + 3) * STRIP_BYTES);
  bulk.most = allocateZeroed(DIGITS << 4);
  for (let slice = count; slice < SLICES; slice++) setNumber(bulk.most, DIGITS, slice, 255);
  for (let block = 0; block < pool.blocks(); pauseIfDue()) {
    // A guess splits a part of the candidates into no more groups than it does the whole.
    fillNumbers(COUNTS, DIGITS, min(pool.bound(block << 4), 255));
    if (!v128.any_true(greater(COUNTS, bulk.most, DIGITS))) break;
    block = scanStrip(bulk, legal, block);
  }
  for (let slice = 0; slice < count; slice++) {
    lowerCeiling(load<SearchState>(states + (slice << 2)), max(1, numberAt(bulk.most, DIGITS, slice)));
  }
  release(mark);
}

function listMembers(bulk: Bulk, whole: SearchState, states: usize, count: i32): void {
  const members = allocateZeroed(usize(whole.id(whole.size - 1) + 1) << 4);
  for (let slice = 0; slice < count; slice++) {
    const state = load<SearchState>(states + (slice << 2));
    for (let index = 0; index < state.size; index++) setBit(members + (state.id(index) << 4), slice);
  }
  bulk.tableRows = allocate((whole.size + 3) << 2);
  bulk.members = members;
  bulk.size = bulk.letters = 0;
  for (let index = 0; index < whole.size; index++) {
    const sets = v128.load(members + (whole.id(index) << 4));
    if (!v128.any_true(sets)) continue;
    bulk.letters |= whole.lettersAt(index);
    store<u32>(bulk.tableRows + (bulk.size << 2), bulk.pool.rowOf(whole.id(index)));
    v128.store(members + (bulk.size++ << 4), sets);
  }
  for (let index = bulk.size; index & 3; index++) store<u32>(bulk.tableRows + (index << 2), bulk.pool.zeroRow());
}

/** Notes each set's demands, and gives a state with those that they all make. */
function listDemands(bulk: Bulk, states: usize, count: i32): SearchState {
  const common = changetype<SearchState>(allocate(STATE_BYTES));
  common.greens = load<SearchState>(states).greens;
  common.letters = ONCE_OR_TWICE;
  bulk.allowed = allocateZeroed(LENGTH * 32 * 16);
  bulk.needed = allocateZeroed(52 * 16);
  bulk.neededLetters = 0;
  for (let slice = 0; slice < count; slice++) {
    const state = load<SearchState>(states + (slice << 2));
    common.letters &= state.letters;
    common.greens = commonGreens(common.greens, state.greens);
    bulk.neededLetters |= i32(state.letters) & 0x3ff_ffff;
    for (let rest = state.letters & ONCE_OR_TWICE; rest; rest &= rest - 1)
      setBit(bulk.needed + (usize(ctz(rest)) << 4), slice);
    // The letter 31 stands for any letter.
    for (let place = 0; place < LENGTH; place++)
      setBit(bulk.allowed + (((place << 5) + (greenAt(state.greens, place) & 31)) << 4), slice);
  }
  return common;
}

/** The sets at which a word is legal. A third copy of a letter is not checked, which can only loosen a bound. */
function setsAllowing(bulk: Bulk, word: u64): v128 {
  let sets = i8x16.splat(-1);
  let once = 0;
  let twice = 0;
  for (let place = 0; place < LENGTH; place++) {
    const letter = letterCode(word, place);
    const allowed = bulk.allowed + (place << 9);
    sets = v128.and(sets, v128.or(v128.load(allowed + (letter << 4)), v128.load(allowed, 31 * 16)));
    twice |= once & (1 << letter);
    once |= 1 << letter;
  }
  for (let rest = bulk.neededLetters & ~twice; rest; rest &= rest - 1) {
    sets = v128.andnot(sets, v128.load(bulk.needed + ((ctz(rest) + 26 * ((once >> ctz(rest)) & 1)) << 4)));
  }
  return sets;
}

/** Goes through the next strip of legal guesses, and gives the block after it. */
function scanStrip(bulk: Bulk, legal: usize, block: i32): i32 {
  const size = bulk.size;
  let guesses = 0;
  let pick = PICKS;
  for (; guesses < STRIP && block < bulk.pool.blocks(); block++) {
    const start = guesses;
    for (let lanes = lanesOf(legal, block); lanes; lanes &= lanes - 1) {
      store<u8>(pick + guesses - start, ctz(lanes));
      store<i32>(COLUMNS + (guesses++ << 2), (block << 4) + ctz(lanes));
    }
    store<i32>(pick, block << 4, 16);
    store<i32>(pick, start, 20);
    pick += usize(guesses > start) << 5;
  }
  copyLabels(bulk.tableRows, size, pick, bulk.strip);
  for (let first = 0; first < guesses; first += 8) {
    markSets(bulk.strip + first, bulk.members, size);
    for (let lane = 0; lane < 8; lane++) {
      const met = MET + lane * MET_BYTES;
      if (first + lane < guesses) raiseMost(bulk, met, load<i32>(COLUMNS + ((first + lane) << 2)));
      else memory.fill(met, 0, 256 * 16);
    }
  }
  spend(guesses * (200 + 2 * size));
  return block;
}

/** It goes along four rows at a time, so that each cache line of the table is fetched once, and ahead of its use. */
function copyLabels(tableRows: usize, size: i32, picksEnd: usize, strip: usize): void {
  for (let row = tableRows, end = tableRows + (size << 2); row < end; row += 16, strip += 4 * STRIP_BYTES) {
    const a = load<usize>(row);
    const b = load<usize>(row, 4);
    const c = load<usize>(row, 8);
    const d = load<usize>(row, 12);
    for (let pick = PICKS; pick < picksEnd; pick += 32) {
      const shuffle = v128.load(pick);
      const column = load<usize>(pick, 16);
      const target = strip + load<usize>(pick, 20);
      v128.store(target, i8x16.swizzle(v128.load(a + column), shuffle));
      v128.store(target, i8x16.swizzle(v128.load(b + column), shuffle), STRIP_BYTES);
      v128.store(target, i8x16.swizzle(v128.load(c + column), shuffle), 2 * STRIP_BYTES);
      v128.store(target, i8x16.swizzle(v128.load(d + column), shuffle), 3 * STRIP_BYTES);
    }
  }
}

function markSets(labels: usize, members: usize, size: i32): void {
  for (const end = members + (size << 4); members < end; members += 16, labels += STRIP_BYTES) {
    const sets = v128.load(members);
    let at = usize(load<u8>(labels)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET)), MET);
    at = usize(load<u8>(labels, 1)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + MET_BYTES)), MET + MET_BYTES);
    at = usize(load<u8>(labels, 2)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + 2 * MET_BYTES)), MET + 2 * MET_BYTES);
    at = usize(load<u8>(labels, 3)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + 3 * MET_BYTES)), MET + 3 * MET_BYTES);
    at = usize(load<u8>(labels, 4)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + 4 * MET_BYTES)), MET + 4 * MET_BYTES);
    at = usize(load<u8>(labels, 5)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + 5 * MET_BYTES)), MET + 5 * MET_BYTES);
    at = usize(load<u8>(labels, 6)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + 6 * MET_BYTES)), MET + 6 * MET_BYTES);
    at = usize(load<u8>(labels, 7)) << 4;
    v128.store(at, v128.or(sets, v128.load(at, MET + 7 * MET_BYTES)), MET + 7 * MET_BYTES);
  }
}

function raiseMost(bulk: Bulk, met: usize, column: i32): void {
  // Labels are numbered from 0 without a gap, but for all green, which is moved to the end of them.
  const labels = min(bulk.pool.bound(column), SOLVED_CELL);
  const solved = v128.load(met, SOLVED_CELL * 16);
  v128.store(met, i8x16.splat(0), SOLVED_CELL * 16);
  v128.store(met + (labels << 4), solved);
  const count = (labels + 8) & ~7;
  countBits(COUNTS, met, EVERY_LABEL, count);
  for (let at = met, end = met + (count << 4); at < end; at += 64) {
    v128.store(at, i8x16.splat(0));
    v128.store(at, i8x16.splat(0), 16);
    v128.store(at, i8x16.splat(0), 32);
    v128.store(at, i8x16.splat(0), 48);
  }
  const most = bulk.most;
  let raised = greater(COUNTS, most, DIGITS);
  if (!v128.any_true(raised)) return;
  if (rule === HARD) raised = v128.and(raised, setsAllowing(bulk, wordAt(bulk.pool.words, column)));
  for (let at = 0; at < DIGITS << 4; at += 16) {
    v128.store(most + at, v128.bitselect(v128.load(COUNTS + at), v128.load(most + at), raised));
  }
}
