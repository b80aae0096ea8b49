// Finds the legal guess that splits a state's candidates into the most groups, by the cheapest of three ways.

import { chooseAnswers, colouringCost, writeColours } from "./colours";
import { HARD, STRICT } from "./constants";
import { compareGroups, countCost, countGroups, MOST_COMPARED, markGroups } from "./count";
import { pauseIfDue, spend } from "./host";
import { boundGroups, boundOf, FEWEST_LABELLED, labelIfWorthwhile, MOST_BOUNDED } from "./labels";
import { lanesOf } from "./legal";
import { COUNT_BYTES, countAt, IS_LONG, putCounts } from "./length";
import { allocate, release, top } from "./memory";
import { PLANE_BYTES, writePlanes } from "./planes";
import { candidatePool, gatherWords, Pool } from "./pool";
import { rule, SearchState } from "./state";
import { GROUP_COUNTS } from "./wide-colours";
import { idOf, putWord, wordAt } from "./words";

/** The state and the result of a scan. It is a scratch area: the next scan overwrites it. */
@unmanaged
export class MostGroups {
  /** The most groups that were found, or the scan's floor if none had more. */
  groups: i32;
  /** The dictionary word that makes them, or -1. */
  guess: i32;

  /** Whether no guess from this block on can make more. A guess splits a part into no more groups than the whole. */
  isFinal(pool: Pool, state: SearchState, block: i32): bool {
    return block >= pool.blocks() || min(state.ceiling, pool.bound(block << 4)) <= this.groups;
  }
}

const FINEST = changetype<MostGroups>(memory.data(offsetof<MostGroups>(), 4));
const LANES: usize = memory.data(16 * COUNT_BYTES, 16);
const COLUMNS: usize = memory.data(MOST_BOUNDED * 4, 16);

/** Finds the most groups that a legal guess makes, if that is over `floor`, and lowers the state's ceiling to it. */
export function scanForMost(outer: Pool, state: SearchState, floor: i32): MostGroups {
  const finest = FINEST;
  finest.groups = floor;
  finest.guess = -1;
  const mark = top;
  const pool = rule === STRICT ? candidatePool(state, false) : outer;
  const legal = pool.masks.legalAt(state);
  const size = state.size;
  // A table is read in whole blocks, however few of their guesses are legal, while colouring skips the others.
  const blocks = i64(rule === HARD ? pool.masks.countBlocks(legal) : pool.blocks());
  const coloured = rule === HARD ? (pool.masks.countGuesses(legal) + 15) >> 4 : pool.blocks();
  const colouring = i64(coloured) * (colouringCost(size) + countCost(size));
  if (!pool.tableRows) byColouring(finest, pool, state, legal);
  else if (size >= FEWEST_LABELLED && blocks * 7 * size < colouring && labelIfWorthwhile(pool, state))
    byLabels(finest, pool, state, legal);
  else if (blocks * (countCost(size) + 2 * size) < colouring) byTable(finest, pool, state, legal);
  else byColouring(finest, pool, state, legal);
  state.ceiling = min(state.ceiling, finest.groups);
  release(mark);
  return finest;
}

/** Bounds each guess's groups by the labels, and counts them only where the bound is high enough. */
function byLabels(finest: MostGroups, pool: Pool, state: SearchState, legal: usize): void {
  const size = state.size;
  const tableRows = pool.rowsFor(state, pool.zeroRow());
  for (let block = 0, room = 16; !finest.isFinal(pool, state, block); room = min(MOST_BOUNDED, 2 * room)) {
    let count = 0;
    for (; count < room && !finest.isFinal(pool, state, block); block++) {
      store<i32>(COLUMNS + (count << 2), block << 4);
      count += i32(lanesOf(legal, block) !== 0);
    }
    boundGroups(tableRows, size, COLUMNS, count);
    for (let index = 0; index < count; index++) {
      const column = load<i32>(COLUMNS + (index << 2));
      const over = i8x16.bitmask(i8x16.gt_u(boundOf(index), i8x16.splat(i8(finest.groups))));
      for (let lanes = over & lanesOf(legal, column >> 4); lanes; lanes &= lanes - 1) {
        const groups = countGroups(tableRows, size, column + ctz(lanes));
        if (groups <= finest.groups) continue;
        finest.groups = groups;
        finest.guess = idOf(wordAt(pool.words, column + ctz(lanes)));
      }
    }
    pauseIfDue();
  }
}

function byTable(finest: MostGroups, pool: Pool, state: SearchState, legal: usize): void {
  const tableRows = pool.rowsFor(state, pool.rowOf(state.id(0)));
  for (let block = 0; !finest.isFinal(pool, state, block); pauseIfDue()) {
    block = raiseByTable(finest, pool, state, legal, tableRows, block);
  }
}

/** Goes through one stretch of blocks, and gives the next. The loop is apart from the pause, which would slow it. */
function raiseByTable(
  finest: MostGroups,
  pool: Pool,
  state: SearchState,
  legal: usize,
  tableRows: usize,
  from: i32,
): i32 {
  const size = state.size;
  const words = pool.words;
  const to = min(pool.blocks(), from + 4 + 20_000 / size);
  for (let block = from; block < to; block++) {
    const lanes = lanesOf(legal, block);
    if (!lanes) continue;
    if (min(state.ceiling, pool.bound(block << 4)) <= finest.groups) break;
    inline.always(raiseByBlock(finest, tableRows, size, block << 4, words + (block << 7), lanes));
  }
  return to;
}

/** Gathering several blocks at once lets the reads of their words overlap. */
const GATHERED: i32 = 32;

/** Gathers the legal guesses into blocks, and works out their colours afresh. */
function byColouring(finest: MostGroups, pool: Pool, state: SearchState, legal: usize): void {
  const size = state.size;
  const answers = chooseAnswers(state);
  const words = allocate(usize(pool.size + 16) << 3);
  const planes = allocate(PLANE_BYTES);
  const table = allocate(size << 4);
  const tableRows = allocate((size + 3) << 2);
  for (let index = 0; index < size + 3; index++)
    store<u32>(tableRows + (index << 2), table + (min(index, size - 1) << 4));
  for (let start = 0, count = 0, done = 0; finest.groups < state.ceiling; done += 16, pauseIfDue()) {
    const wanted = count < done + 16 ? done + GATHERED : 0;
    for (; count < wanted && !finest.isFinal(pool, state, start >> 4); start += 64)
      count = gatherWords(pool, legal, start, words, count);
    if (count <= done) break;
    for (let index = count; index < done + 16; index++) putWord(words, index, wordAt(words, done));
    const block = words + (done << 3);
    spend(200);
    writePlanes(block, planes);
    writeColours(answers, planes, 1, table, 16);
    if (IS_LONG) raiseByLanes(finest, GROUP_COUNTS, block, 0xffff);
    else raiseByBlock(finest, tableRows, size, 0, block, 0xffff);
  }
}

function raiseByBlock(finest: MostGroups, tableRows: usize, size: i32, column: usize, words: usize, legal: i32): void {
  const most = finest.groups;
  const groups =
    size > MOST_COMPARED
      ? markGroups(tableRows, size, column)
      : inline.always(compareGroups(tableRows, (size + 3) & ~3, column, most));
  const lanes = legal & i8x16.bitmask(i8x16.gt_u(groups, i8x16.splat(i8(finest.groups))));
  if (!lanes) return;
  putCounts(LANES, 0, groups);
  raiseByLanes(finest, LANES, words, lanes);
}

function raiseByLanes(finest: MostGroups, counts: usize, words: usize, lanes: i32): void {
  for (; lanes; lanes &= lanes - 1) {
    if (countAt(counts, ctz(lanes)) <= finest.groups) continue;
    finest.groups = countAt(counts, ctz(lanes));
    finest.guess = idOf(wordAt(words, ctz(lanes)));
  }
}
