// A store of sets of candidates that finds, 128 sets at a time, the one whose overlap with a group most exceeds its
// capacity. neighbours.ts says what follows from that.
import { mayServeAsTest, nextRestricted } from "./answer-only";
import {
  addAndCompare,
  countBits,
  fillNumbers,
  firstSlice,
  largestAmong,
  numberAt,
  SLICES,
  setBit,
  setNumber,
  withoutFirst,
} from "./bit-sliced";
import { HARD } from "./constants";
import { demandsAtLeast, greenAt } from "./demands";
import { spend } from "./host";
import { LENGTH } from "./length";
import { allocate } from "./memory";
import { openPages, Pages, ROW_SHIFT } from "./pages";
import { rule, SearchState } from "./state";

const DIGITS: i32 = 12;
/** Keeps an overlap less a capacity from being negative. No more of a group's words than this are compared. */
const BIAS: i32 = 2040;
/** The rows that `countBits` takes at once. */
const MOST_COUNTED: i32 = 248;

// A page's header has these rows, with a bit for each set, and then 16 bytes for each set: its demands.
const CAPACITIES: usize = 0;
const HAS_GREEN: usize = CAPACITIES + DIGITS * 16;
const DEMANDS: usize = HAS_GREEN + LENGTH * 16;

const ROWS: usize = memory.data((BIAS + 8) * 4, 16);
const COUNTS: usize = memory.data(DIGITS * 16, 16);
const SUMS: usize = memory.data(DIGITS * 16, 16);
const TO_BEAT: usize = memory.data(DIGITS * 16, 16);

/** Where the row of one of the group's words is within a page. The first row belongs to no word, and stays zero. */
function rowOf(group: SearchState, member: i32): usize {
  return usize(group.id(member) + 1) << ROW_SHIFT;
}

/** Writes at `ROWS` the rows of the group's words, and then eight times the row of zeros. Gives the words listed. */
function listRows(group: SearchState): i32 {
  const size = min(group.size, BIAS);
  for (let member = 0, ids = group.ids; member < size; member += 4) {
    const rows = i32x4.add(v128.load16x4_u(ids + (member << 1)), i32x4.splat(1));
    v128.store(ROWS + (member << 2), i32x4.shl(rows, ROW_SHIFT));
  }
  v128.store(ROWS + (size << 2), i32x4.splat(0));
  v128.store(ROWS + (size << 2), i32x4.splat(0), 16);
  return size;
}

/** Writes each set's overlap with the listed words less its capacity at `SUMS`, and gives the sets that pass `TO_BEAT`. */
function compareSets(rows: usize, header: usize, size: i32): v128 {
  let passing = i8x16.splat(0);
  for (let done = 0, count = (size + 7) & ~7; done < count; done += MOST_COUNTED) {
    countBits(COUNTS, rows, ROWS + (done << 2), min(MOST_COUNTED, count - done));
    passing = addAndCompare(SUMS, done ? SUMS : header + CAPACITIES, COUNTS, TO_BEAT, DIGITS);
  }
  spend(80 + 3 * size);
  return passing;
}

@unmanaged
export class Overlaps {
  pages: Pages;

  private demandsOf(slot: i32): usize {
    return this.pages.headerOf(slot >> 7) + DEMANDS + ((slot & (SLICES - 1)) << 4);
  }

  add(group: SearchState, kind: i32, capacity: i32): void {
    if (capacity >= BIAS) return;
    const slot = this.pages.takeSlot(kind, DEMANDS);
    const slice = slot & (SLICES - 1);
    const rows = this.pages.rowsOf(slot >> 7);
    const header = this.pages.headerOf(slot >> 7);
    setNumber(header + CAPACITIES, DIGITS, slice, BIAS - capacity);
    for (let at = 0; at < LENGTH; at++)
      if (greenAt(group.greens, at) >= 0) setBit(header + HAS_GREEN + (at << 4), slice);
    for (let member = 0; member < group.size; member++) setBit(rows + rowOf(group, member), slice);
    const demands = this.demandsOf(slot);
    store<u64>(demands, group.letters);
    store<Greens>(demands, group.greens, 8);
    spend(100 + 8 * group.size);
  }

  /**
   * The largest shortfall that can be shown, or `known` if that is larger. It stops at `enough`, or after the newest
   * `depth` pages of the kind. With `needsTests`, a set must hold the group's restricted words.
   */
  shortfall(group: SearchState, kind: i32, known: i32, enough: i32, depth: i32, needsTests: bool): i32 {
    const pages = this.pages;
    let page = pages.newest(kind);
    if (!pages.has(page) || known >= BIAS) return known;
    const size = listRows(group);
    let best = known;
    fillNumbers(TO_BEAT, DIGITS, BIAS + best);
    for (let left = depth; left && pages.has(page) && best < enough; left--, page = pages.before(page)) {
      const rows = pages.rowsOf(page);
      const header = pages.headerOf(page);
      let better = compareSets(rows, header, size);
      if (!v128.any_true(better)) continue;
      for (let at = 0; at < LENGTH; at++) {
        if (greenAt(group.greens, at) < 0) better = v128.andnot(better, v128.load(header + (at << 4), HAS_GREEN));
      }
      for (let at = needsTests ? nextRestricted(group, 0) : -1; at >= 0; at = nextRestricted(group, at + 1)) {
        if (mayServeAsTest(group, at)) better = v128.and(better, v128.load(rows + rowOf(group, at)));
      }
      const found = this.bestOf(better, page, group, best);
      if (found > best && found < enough) fillNumbers(TO_BEAT, DIGITS, BIAS + found);
      best = found;
    }
    return best;
  }

  /** The largest shortfall in `SUMS` among the sets `better` of a page whose demands allow it, or else `best`. */
  private bestOf(better: v128, page: i32, group: SearchState, best: i32): i32 {
    while (v128.any_true(better)) {
      let largest = largestAmong(SUMS, DIGITS, better);
      better = v128.andnot(better, largest);
      for (; v128.any_true(largest); largest = withoutFirst(largest)) {
        const slice = firstSlice(largest);
        const demands = this.demandsOf((page << 7) + slice);
        if (rule === HARD && !demandsAtLeast(group, load<Greens>(demands, 8), load<u64>(demands))) continue;
        return numberAt(SUMS, DIGITS, slice) - BIAS;
      }
    }
    return best;
  }
}

/** An empty store for subsets of the board's candidates. Each set has one of `kinds` kinds, and is found only under it. */
export function openOverlaps(root: SearchState, kinds: i32): Overlaps {
  const sets = changetype<Overlaps>(allocate(offsetof<Overlaps>()));
  sets.pages = openPages(root.size + 1, DEMANDS + SLICES * 16, kinds);
  return sets;
}
