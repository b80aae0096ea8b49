import { restrictionOf } from "./answer-only";
import { chooseAnswers, writeColours } from "./colours";
import { STRICT } from "./constants";
import { pauseIfDue, spend } from "./host";
import { Masks, openMasks, reserveMasks } from "./legal";
import { COLOURINGS, countAt } from "./length";
import { patience, tableCells } from "./limits";
import { allocate, allocateZeroed, release } from "./memory";
import { PLANE_BYTES, writePlanes } from "./planes";
import { rule, SearchState } from "./state";
import { groupBoundOf, putWord, withGroupBound, wordAt } from "./words";

/**
 * The guesses of one part of the search, in blocks of 16. The last block is filled with copies of the last word.
 * Each word carries a bound on its group count, and these never rise along the pool.
 */
@unmanaged
export class Pool {
  masks: Masks;
  words: usize;
  planes: usize;
  size: i32;
  /** By candidate, the address of its row of cells: colour codes, or labels that stand for them. Zero if the pool has no table. */
  tableRows: usize;
  /** The table itself: `height` rows, `stride` bytes apart. */
  table: usize;
  stride: usize;
  height: i32;
  /** The columns whose colour codes have been replaced by labels; see labels.ts. */
  labelled: i32;
  /** The candidates that scans must yet go through before that is done. */
  wordsBeforeLabels: i32;
  /** With a table, room for 32 bits for each guess, and whether twins.ts has filled it. */
  twins: usize;
  hasTwins: bool;

  blocks(): i32 {
    return (this.size + 15) >> 4;
  }

  bound(index: i32): i32 {
    return groupBoundOf(wordAt(this.words, index));
  }

  planesOf(block: i32): usize {
    return this.planes + block * PLANE_BYTES;
  }

  rowOf(id: i32): usize {
    return load<u32>(this.tableRows + (usize(id) << 2));
  }

  /** The row after the last, which is all zeros once the table is labelled. */
  zeroRow(): usize {
    return this.table + this.stride * this.height;
  }

  /** Lists the addresses of the rows of the state's candidates, and then three times `padding`. */
  rowsFor(state: SearchState, padding: usize): usize {
    const size = state.size;
    const list = allocate(usize(size + 3) << 2);
    for (let index = 0; index < size; index++) store<u32>(list + (index << 2), this.rowOf(state.id(index)));
    for (let index = size; index < size + 3; index++) store<u32>(list + (index << 2), padding);
    return list;
  }

  /** Drops its table and its masks. */
  forget(): void {
    this.tableRows = 0;
    this.labelled = 0;
    this.masks.forget();
  }

  /** Ends the pool, which must be the last memory taken, after `size` words. */
  close(size: i32): void {
    this.size = size;
    for (let index = size; size && index & 15; index++) putWord(this.words, index, wordAt(this.words, size - 1));
    release(this.words + (usize(this.blocks()) << 7));
    this.planes = allocate(this.blocks() * PLANE_BYTES);
    for (let block = 0; block < this.blocks(); block++) writePlanes(this.words + (block << 7), this.planesOf(block));
    reserveMasks(this.masks, this.planes, size);
  }
}

export function openPool(state: SearchState, room: i32): Pool {
  const pool = changetype<Pool>(allocate(offsetof<Pool>()));
  pool.masks = openMasks(state);
  pool.tableRows = 0;
  pool.labelled = 0;
  pool.words = allocate(usize(room + 16) << 3);
  return pool;
}

export function candidatePool(state: SearchState, restrictedToo: bool): Pool {
  const pool = openPool(state, state.size);
  let size = 0;
  for (let index = 0; index < state.size; index++) {
    if (restrictedToo || !restrictionOf(state.word(index))) putWord(pool.words, size++, state.word(index));
  }
  pool.close(size);
  return pool;
}

/** The guesses of `pool` that are legal at the state. Any that cannot make more than `floor` groups may be left out. */
export function legalPool(pool: Pool, state: SearchState, floor: i32): Pool {
  if (rule === STRICT) return candidatePool(state, false);
  if (pool.masks.letters === state.letters && pool.masks.greens === state.greens) return pool;
  return copyLegal(pool, state, floor);
}

/** The legal guesses with a table: the pool's own if that will do, or else one for the state's candidates alone. */
export function tabulatedPool(pool: Pool, state: SearchState): Pool {
  let legal = legalPool(pool, state, 1);
  if (legal === pool && !pool.tableRows && fitsTable(pool, state)) legal = copyLegal(pool, state, 1);
  if (legal !== pool) tabulate(legal, state);
  return legal;
}

function fitsTable(pool: Pool, state: SearchState): bool {
  return i64(pool.size) * state.size <= tableCells;
}

function copyLegal(pool: Pool, state: SearchState, floor: i32): Pool {
  return copyMasked(pool, state, pool.masks.legalAt(state), floor);
}

/** A pool of the mask's guesses, which must be legal at the state. Any that cannot make more than `floor` groups may be left out. */
export function copyMasked(pool: Pool, state: SearchState, mask: usize, floor: i32): Pool {
  const part = openPool(state, pool.size);
  let size = 0;
  for (let start = 0; start < pool.size && pool.bound(start) > floor; start += 64)
    size = gatherWords(pool, mask, start, part.words, size);
  spend(60 + (pool.size >> 4) + 8 * size);
  part.close(size);
  return part;
}

/** Adds to the `count` words at `target` those of the mask among the 64 from the column `start` on. Gives the new count. */
export function gatherWords(pool: Pool, mask: usize, start: i32, target: usize, count: i32): i32 {
  const source = pool.words + (start << 3);
  for (let bits = load<u64>(mask + (start >> 3)); bits; bits &= bits - 1)
    putWord(target, count++, wordAt(source, i32(ctz(bits))));
  return count;
}

/** The pool in falling order of `counts`, the groups that each guess makes at the state, without the useless ones. */
export function sortedPool(pool: Pool, state: SearchState, counts: usize): Pool {
  const starts = allocateZeroed((COLOURINGS + 1) << 2);
  const sorted = openPool(state, pool.size);
  for (let index = 0; index < pool.size; index++) {
    const start = starts + (countAt(counts, index) << 2);
    store<i32>(start, load<i32>(start) + 1);
  }
  let size = 0;
  for (let groups = min(state.size, COLOURINGS); groups > 1; groups--) {
    const guesses = load<i32>(starts + (groups << 2));
    store<i32>(starts + (groups << 2), size);
    size += guesses;
  }
  for (let index = 0; index < pool.size; index++) {
    const groups = countAt(counts, index);
    if (groups < 2) continue;
    const place = load<i32>(starts + (groups << 2));
    store<i32>(starts + (groups << 2), place + 1);
    putWord(sorted.words, place, withGroupBound(wordAt(pool.words, index), groups));
  }
  sorted.close(size);
  spend(200 + 12 * pool.size);
  return sorted;
}

/** Gives the pool a table of its colours against the state's candidates, unless it or a cell would be too large. */
export function tabulate(pool: Pool, state: SearchState): void {
  if (!fitsTable(pool, state)) return;
  // An odd number of cache lines between rows spreads a column over the whole cache.
  const stride = usize(((pool.size + 63) >> 6) | 1) << 6;
  pool.tableRows = allocate(usize(state.id(state.size - 1) + 1) << 2);
  const table = allocate(stride * (state.size + 1));
  pool.table = table;
  pool.twins = allocate(usize(pool.size) << 2);
  pool.hasTwins = false;
  pool.stride = stride;
  pool.height = state.size;
  pool.wordsBeforeLabels = patience + (patience * state.size) / 100;
  for (let index = 0; index < state.size; index++)
    store<u32>(pool.tableRows + (state.id(index) << 2), table + stride * index);
  const answers = chooseAnswers(state);
  for (let block = 0; block < pool.blocks(); block += 32) {
    if (!writeColours(answers, pool.planesOf(block), min(32, pool.blocks() - block), table + (block << 4), stride)) {
      release(pool.tableRows);
      pool.tableRows = 0;
      return;
    }
    pauseIfDue();
  }
}
