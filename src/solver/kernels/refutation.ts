// Shares a refutation: rules out, 16 at a time, the guesses that fail for the same reason as one that was tried.

import { nextRestricted, restrictionOf } from "./answer-only";
import { LIKELIEST_ONLY, STRICT } from "./constants";
import { spend } from "./host";
import { lanesOf } from "./legal";
import { allocate, release, top } from "./memory";
import { SearchNode } from "./node";
import { rule, SearchState } from "./state";

/**
 * Rules out every guess of the pool, from the column `from` on, that keeps the trap's words together and meets its
 * demands. Such a guess has a group with all those words and at least those demands, which cannot be easier,
 * unless it also holds a restricted word that the trap lacks.
 */
export function refuteAlike(node: SearchNode, trap: SearchState, from: i32): void {
  const pool = node.pool;
  if (!pool.tableRows || !node.counts || rule === STRICT) return;
  const mark = top;
  const tableRows = pool.rowsFor(trap, pool.rowOf(trap.id(0)));
  const masks = pool.masks;
  const exposed = allocate(masks.bytes);
  for (let at: usize = 0; at < masks.bytes; at += 16) v128.store(exposed + at, v128.load(node.alive + at));
  masks.restrict(exposed, trap);
  const blocks = allocate((pool.blocks() + 4) << 2);
  let end = listBlocks(exposed, from >> 4, pool.blocks(), blocks);
  for (let index = 1; index < trap.size && end > blocks; index += 3) {
    end = keepTogether(blocks, end, load<u32>(tableRows), tableRows + (index << 2));
  }
  keepWithoutTests(node, trap, blocks, end);
  for (let at = blocks; at < end; at += 4) {
    const block = i32(load<u16>(at, 2));
    store<u16>(node.alive + (block << 1), lanesOf(node.alive, block) ^ load<u16>(at));
  }
  spend(100 + (pool.size >> 5));
  release(mark);
}

/** Clears the listed lanes in which the trap is joined by another word of the node that could tell its words apart. */
function keepWithoutTests(node: SearchNode, trap: SearchState, list: usize, end: usize): void {
  const state = node.state;
  const first = node.pool.rowOf(trap.id(0));
  // A word that must be the likeliest can be guessed now only ahead of all the trap, and later only ahead of some.
  const latest = trap.id(trap.guessesLeft > 2 ? trap.size - 1 : 0);
  for (let index = nextRestricted(state, 0), member = 0; index >= 0; index = nextRestricted(state, index + 1)) {
    const id = state.id(index);
    while (member < trap.size - 1 && trap.id(member) < id) member++;
    if (trap.id(member) === id || (id > latest && restrictionOf(state.word(index)) === LIKELIEST_ONLY)) continue;
    for (let at = list, row = node.pool.rowOf(id); at < end; at += 4) {
      const column = usize(load<u16>(at, 2)) << 4;
      store<u16>(at, load<u16>(at) & i8x16.bitmask(i8x16.ne(v128.load(first + column), v128.load(row + column))));
    }
    spend(i32(end - list));
  }
}

/** Lists the blocks that have any guess of the mask: 16 bits for its lanes, then 16 for its number. Gives the end. */
function listBlocks(mask: usize, from: i32, to: i32, list: usize): usize {
  for (let first = from & ~3; first < to; first += 4) {
    if (!load<u64>(mask + (first << 1))) continue;
    for (let block = first; block < first + 4; block++) {
      const lanes = lanesOf(mask, block);
      store<i32>(list, (block << 16) | lanes);
      list += usize(lanes !== 0) << 2;
    }
  }
  return list;
}

/** Keeps the listed lanes in which the row `first` equals the three rows listed at `tableRows`. Gives the new end. */
function keepTogether(list: usize, end: usize, first: usize, tableRows: usize): usize {
  const a = load<usize>(tableRows);
  const b = load<usize>(tableRows, 4);
  const c = load<usize>(tableRows, 8);
  let kept = list;
  // No branch depends on the table, so many of its reads can be under way at once.
  for (let at = list; at < end; at += 4) {
    const entry = load<u32>(at);
    const column = usize(entry >> 16) << 4;
    const cells = v128.load(first + column);
    const same = v128.and(i8x16.eq(cells, v128.load(a + column)), i8x16.eq(cells, v128.load(b + column)));
    const lanes = entry & i8x16.bitmask(v128.and(same, i8x16.eq(cells, v128.load(c + column))));
    store<u32>(kept, (entry & 0xffff_0000) | lanes);
    kept += usize(lanes !== 0) << 2;
  }
  spend(2 * i32(end - list));
  return kept;
}
