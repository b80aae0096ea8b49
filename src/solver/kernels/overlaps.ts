// A store of sets of candidates that finds, 128 sets at a time, the one whose overlap with a group most exceeds its
// capacity. neighbours.ts says what follows from that.
import { mayServeAsTest, nextRestricted } from "./answer-only";
import { addNumbers, countBits, fillNumbers, greater, numberAt, SLICES, setBit, setNumber } from "./bit-sliced";
import { HARD } from "./constants";
import { demandsAtLeast, greenAt } from "./demands";
import { spend } from "./host";
import { LENGTH } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { rule, SearchState } from "./state";

const DIGITS: i32 = 12;
/** Keeps an overlap less a capacity from being negative. No more of a group's words than this are compared. */
const BIAS: i32 = 2040;
/** The rows that `countBits` takes at once. */
const MOST_COUNTED: i32 = 248;

// A page holds 128 sets, with a bit for each in every row. These rows come first, and then one for each word.
const ZEROS: usize = 0;
const CAPACITIES: usize = 16;
const HAS_GREEN: usize = CAPACITIES + DIGITS * 16;
const WORDS: usize = HAS_GREEN + LENGTH * 16;

const MOST_PAGES: usize = 512;
const MOST_BYTES: usize = 6 << 20;

const ROWS: usize = memory.data((BIAS + 8) * 4, 16);
const COUNTS: usize = memory.data(DIGITS * 16, 16);
const SUMS: usize = memory.data(DIGITS * 16, 16);
const TO_BEAT: usize = memory.data(DIGITS * 16, 16);

/** Where the row of one of the group's words is within a page. */
function rowOf(group: SearchState, member: i32): usize {
  return WORDS + (usize(group.id(member)) << 4);
}

/** Writes at `ROWS` the rows of the group's first `size` words, and then eight times the row of zeros. */
function listRows(group: SearchState, size: i32): void {
  for (let member = 0, ids = group.ids; member < size; member += 4) {
    const rows = i32x4.shl(v128.load16x4_u(ids + (member << 1)), 4);
    v128.store(ROWS + (member << 2), i32x4.add(rows, i32x4.splat(i32(WORDS))));
  }
  v128.store(ROWS + (size << 2), i32x4.splat(i32(ZEROS)));
  v128.store(ROWS + (size << 2), i32x4.splat(i32(ZEROS)), 16);
}

@unmanaged
export class Overlaps {
  /** The pages are a ring: when it is full, the oldest makes room. They are numbered from 1 as they are started. */
  pages: usize;
  pageBytes: usize;
  started: i32;
  room: i32;
  /** For each page, the number of the one before it of the same kind. Then 16 bytes for each set: its demands. */
  earlier: usize;
  demands: usize;
  /** For each kind, 128 times the number of its last page, plus the place of the last set in that. */
  lasts: usize;
  /** The set that gave the last shortfall: 128 times its page's place in the ring, plus its own in the page. */
  witness: i32;

  private has(page: i32): bool {
    return page > max(0, this.started - this.room);
  }

  add(group: SearchState, kind: i32, capacity: i32): void {
    if (capacity >= BIAS) return;
    const last = this.lasts + (kind << 2);
    let place = load<i32>(last) + 1;
    if (!(place & (SLICES - 1)) || !this.has(place >> 7)) {
      place = ++this.started << 7;
      store<i32>(this.earlier + ((this.started % this.room) << 2), load<i32>(last) >> 7);
      memory.fill(this.pages + (this.started % this.room) * this.pageBytes, 0, this.pageBytes);
    }
    store<i32>(last, place);
    const index = (place >> 7) % this.room;
    const slice = place & (SLICES - 1);
    const page = this.pages + index * this.pageBytes;
    setNumber(page + CAPACITIES, DIGITS, slice, BIAS - capacity);
    for (let at = 0; at < LENGTH; at++) if (greenAt(group.greens, at) >= 0) setBit(page + HAS_GREEN + (at << 4), slice);
    for (let member = 0; member < group.size; member++) setBit(page + rowOf(group, member), slice);
    store<u64>(this.demands + (((index << 7) + slice) << 4), group.letters);
    store<Greens>(this.demands + (((index << 7) + slice) << 4), group.greens, 8);
    spend(100 + 8 * group.size);
  }

  /**
   * The largest shortfall that can be shown, or `known` if that is larger. It stops at `enough`, or after the newest
   * `pages` of the kind. With `needsTests`, a set must hold the group's restricted words.
   */
  shortfall(group: SearchState, kind: i32, known: i32, enough: i32, pages: i32, needsTests: bool): i32 {
    let number = load<i32>(this.lasts + (kind << 2)) >> 7;
    if (!this.has(number) || known >= BIAS) return known;
    const size = min(group.size, BIAS);
    const count = (size + 7) & ~7;
    listRows(group, size);
    let best = known;
    fillNumbers(TO_BEAT, DIGITS, BIAS + best);
    for (let left = pages; left && this.has(number) && best < enough; left--) {
      const index = number % this.room;
      const page = this.pages + index * this.pageBytes;
      for (let done = 0; done < count; done += MOST_COUNTED) {
        countBits(COUNTS, page, ROWS + (done << 2), min(MOST_COUNTED, count - done));
        addNumbers(SUMS, done ? SUMS : page + CAPACITIES, COUNTS, DIGITS);
      }
      spend(80 + 3 * size);
      let better = greater(SUMS, TO_BEAT, DIGITS);
      if (v128.any_true(better)) {
        for (let at = 0; at < LENGTH; at++) {
          if (greenAt(group.greens, at) < 0) better = v128.andnot(better, v128.load(page + (at << 4), HAS_GREEN));
        }
        for (let at = needsTests ? nextRestricted(group, 0) : -1; at >= 0; at = nextRestricted(group, at + 1)) {
          const row = page + rowOf(group, at);
          if (mayServeAsTest(group, at)) better = v128.and(better, v128.load(row));
        }
        best = this.bestOf(better, index, group, best);
      }
      number = load<i32>(this.earlier + (index << 2));
    }
    return best;
  }

  /** Cuts the group down to the words and the demands of the set that gave its shortfall. */
  keepOverlap(group: SearchState): void {
    const cell = this.pages + (this.witness >> 7) * this.pageBytes + ((this.witness & (SLICES - 1)) >> 3);
    const ids = allocate(group.size << 1);
    let size = 0;
    for (let member = 0; member < group.size; member++) {
      store<u16>(ids + (size << 1), group.id(member));
      size += (i32(load<u8>(cell + rowOf(group, member))) >> (this.witness & 7)) & 1;
    }
    group.ids = ids;
    group.size = size;
    group.letters = load<u64>(this.demands + (this.witness << 4));
    group.greens = load<Greens>(this.demands + (this.witness << 4), 8);
  }

  /** The largest shortfall in `SUMS` among the sets `better` of a page whose demands allow it, or else `best`. */
  private bestOf(better: v128, index: i32, group: SearchState, best: i32): i32 {
    let low = u64(i64x2.extract_lane(better, 0));
    let high = u64(i64x2.extract_lane(better, 1));
    while (low | high) {
      const slice = i32(low ? ctz(low) : 64 + ctz(high));
      if (low) low &= low - 1;
      else high &= high - 1;
      const demands = this.demands + (((index << 7) + slice) << 4);
      if (rule === HARD && !demandsAtLeast(group, load<Greens>(demands, 8), load<u64>(demands))) continue;
      this.witness = (index << 7) + slice;
      best = numberAt(SUMS, DIGITS, slice) - BIAS;
      fillNumbers(TO_BEAT, DIGITS, BIAS + best);
      const still = greater(SUMS, TO_BEAT, DIGITS);
      low &= i64x2.extract_lane(still, 0);
      high &= i64x2.extract_lane(still, 1);
    }
    return best;
  }
}

/** An empty store for subsets of the board's candidates. Each set has one of `kinds` kinds, and is found only under it. */
export function openOverlaps(root: SearchState, kinds: i32): Overlaps {
  const sets = changetype<Overlaps>(allocate(offsetof<Overlaps>()));
  sets.pageBytes = WORDS + (usize(root.size) << 4);
  sets.room = i32(max<usize>(1, min(MOST_PAGES, MOST_BYTES / sets.pageBytes)));
  sets.pages = allocate(sets.room * sets.pageBytes);
  sets.earlier = allocate(sets.room << 2);
  sets.demands = allocate(sets.room << 11);
  sets.lasts = allocateZeroed(kinds << 2);
  sets.started = 0;
  return sets;
}
