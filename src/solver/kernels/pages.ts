// The memory of overlaps.ts. A page holds 128 sets of candidates, with a bit for each set in every row. It has a row for
// each candidate. Reading those rows is most of the work, so four pages make a slab, in which their rows for one
// candidate share a cache line. The slabs are a ring: when it is full, the oldest makes room.
import { SLICES } from "./bit-sliced";
import { allocate, allocateZeroed } from "./memory";

/** The distance between two rows of a page, as a power of two. */
export const ROW_SHIFT: i32 = 6;

/** A power of two. A ring with room for fewer skips the numbers between, so that a page's place takes no division. */
const MOST_SLABS: i32 = 128;
const MOST_BYTES: usize = 6 << 20;

/** Pages are numbered from 4 as they are started. A slot is 128 times a page's number, plus a set's place in it. */
@unmanaged
export class Pages {
  slabs: usize;
  slabBytes: usize;
  /** The number of the newest slab, and how many the ring holds. */
  started: i32;
  room: i32;
  /** Each page also has a header, for its user. */
  headers: usize;
  headerBytes: usize;
  /** For each page, the number of the one before it of the same kind, or 0. */
  earlier: usize;
  /** For each kind, its last slot. */
  lasts: usize;
  /** The last page that was the first of its kind. Those share their slabs, since most kinds never fill a page. */
  lastFirst: i32;

  /** Whether the page is still in the ring. */
  has(page: i32): bool {
    return page >> 2 > max(0, this.started - MOST_SLABS);
  }

  newest(kind: i32): i32 {
    return load<i32>(this.lasts + (kind << 2)) >> 7;
  }

  before(page: i32): i32 {
    return load<i32>(this.earlier + (this.placeOf(page) << 2));
  }

  rowsOf(page: i32): usize {
    return this.slabs + (this.placeOf(page) >> 2) * this.slabBytes + ((page & 3) << 4);
  }

  headerOf(page: i32): usize {
    return this.headers + this.placeOf(page) * this.headerBytes;
  }

  /** Takes the kind's next slot, whose bits are all clear. So are the first `cleared` bytes of a new page's header. */
  takeSlot(kind: i32, cleared: usize): i32 {
    let slot = load<i32>(this.lasts + (kind << 2)) + 1;
    if (!(slot & (SLICES - 1)) || !this.has(slot >> 7)) {
      slot = this.startPage(this.newest(kind)) << 7;
      memory.fill(this.headerOf(slot >> 7), 0, cleared);
    }
    store<i32>(this.lasts + (kind << 2), slot);
    return slot;
  }

  private placeOf(page: i32): i32 {
    return page & (4 * MOST_SLABS - 1);
  }

  private startPage(last: i32): i32 {
    const isFirst = !this.has(last);
    const page = this.pageAfter(isFirst ? this.lastFirst : this.before(last) ? last : 0);
    if (isFirst) this.lastFirst = page;
    store<i32>(this.earlier + (this.placeOf(page) << 2), isFirst ? 0 : last);
    return page;
  }

  /** The next page of the same slab, or else the first of a new one. */
  private pageAfter(page: i32): i32 {
    if (this.has(page) && (page & 3) < 3) return page + 1;
    if ((++this.started & (MOST_SLABS - 1)) === this.room) this.started += MOST_SLABS - this.room;
    memory.fill(this.rowsOf(this.started << 2), 0, this.slabBytes);
    return this.started << 2;
  }
}

export function openPages(rows: i32, headerBytes: usize, kinds: i32): Pages {
  const pages = changetype<Pages>(allocate(offsetof<Pages>()));
  pages.slabBytes = usize(rows) << ROW_SHIFT;
  pages.room = max(1, min(MOST_SLABS, i32(MOST_BYTES / pages.slabBytes)));
  pages.slabs = allocate(pages.room * pages.slabBytes);
  pages.headerBytes = headerBytes;
  pages.headers = allocate((pages.room << 2) * headerBytes);
  pages.earlier = allocate(pages.room << 4);
  pages.lasts = allocateZeroed(kinds << 2);
  pages.started = pages.lastFirst = 0;
  return pages;
}
