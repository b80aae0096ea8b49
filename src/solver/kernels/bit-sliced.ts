// Bit-sliced counters: 128 small numbers side by side, as one vector for each binary digit, lowest first.
// One vector operation then works on all 128.

export const SLICES: i32 = 128;

/** The carry of adding three bits, given the first and the exclusive or of the first two. */
function carry(first: v128, either: v128, third: v128): v128 {
  return v128.bitselect(third, first, either);
}

function rowAt(base: usize, offsets: usize): v128 {
  return v128.load(base + load<u32>(offsets));
}

/**
 * Writes at `digits`, in 8 digits, how many of some rows have each bit set. `offsets` lists the rows' distances from
 * `base`. Their `count` is a multiple of 8, and no sum may pass 255.
 */
export function countBits(digits: usize, base: usize, offsets: usize, count: i32): void {
  let d0 = i8x16.splat(0);
  let d1 = d0;
  let d2 = d0;
  let d3 = d0;
  let d4 = d0;
  let d5 = d0;
  let d6 = d0;
  let d7 = d0;
  // Carry-save addition: each step adds two vectors into one digit, and passes one carry to the next digit.
  for (const end = offsets + (count << 2); offsets < end; offsets += 32) {
    let either = v128.xor(d0, rowAt(base, offsets));
    let row = rowAt(base, offsets + 4);
    let twos = carry(d0, either, row);
    d0 = v128.xor(either, row);
    either = v128.xor(d0, rowAt(base, offsets + 8));
    row = rowAt(base, offsets + 12);
    let more = carry(d0, either, row);
    d0 = v128.xor(either, row);
    either = v128.xor(d1, twos);
    const fours = carry(d1, either, more);
    d1 = v128.xor(either, more);

    either = v128.xor(d0, rowAt(base, offsets + 16));
    row = rowAt(base, offsets + 20);
    twos = carry(d0, either, row);
    d0 = v128.xor(either, row);
    either = v128.xor(d0, rowAt(base, offsets + 24));
    row = rowAt(base, offsets + 28);
    more = carry(d0, either, row);
    d0 = v128.xor(either, row);
    either = v128.xor(d1, twos);
    const moreFours = carry(d1, either, more);
    d1 = v128.xor(either, more);

    either = v128.xor(d2, fours);
    const eights = carry(d2, either, moreFours);
    d2 = v128.xor(either, moreFours);
    const sixteens = v128.and(d3, eights);
    d3 = v128.xor(d3, eights);
    const thirtyTwos = v128.and(d4, sixteens);
    d4 = v128.xor(d4, sixteens);
    const sixtyFours = v128.and(d5, thirtyTwos);
    d5 = v128.xor(d5, thirtyTwos);
    d7 = v128.xor(d7, v128.and(d6, sixtyFours));
    d6 = v128.xor(d6, sixtyFours);
  }
  v128.store(digits, d0);
  v128.store(digits, d1, 16);
  v128.store(digits, d2, 32);
  v128.store(digits, d3, 48);
  v128.store(digits, d4, 64);
  v128.store(digits, d5, 80);
  v128.store(digits, d6, 96);
  v128.store(digits, d7, 112);
}

/** Writes `a + b` at `sum`, which may be either of them. Gives a bit for each slice in which that is over `limit`. */
export function addAndCompare(sum: usize, a: usize, b: usize, limit: usize, digits: i32): v128 {
  let carried = i8x16.splat(0);
  let isOver = carried;
  for (let at: usize = 0; at < usize(digits) << 4; at += 16) {
    const first = v128.load(a + at);
    const either = v128.xor(first, v128.load(b + at));
    const digit = v128.xor(either, carried);
    v128.store(sum + at, digit);
    carried = carry(first, either, carried);
    isOver = v128.bitselect(digit, isOver, v128.xor(digit, v128.load(limit + at)));
  }
  return isOver;
}

/** A bit for each slice in which `a` is greater than `b`. */
export function greater(a: usize, b: usize, digits: i32): v128 {
  let isGreater = i8x16.splat(0);
  for (let at: usize = 0; at < usize(digits) << 4; at += 16) {
    const digit = v128.load(a + at);
    isGreater = v128.bitselect(digit, isGreater, v128.xor(digit, v128.load(b + at)));
  }
  return isGreater;
}

/** Those of the slices `among` whose number is the largest. */
export function largestAmong(numbers: usize, digits: i32, among: v128): v128 {
  for (let digit = digits - 1; digit >= 0; digit--) {
    const ones = v128.and(among, v128.load(numbers + (digit << 4)));
    among = v128.bitselect(ones, among, i32x4.splat(-i32(v128.any_true(ones))));
  }
  return among;
}

/** The lowest slice whose bit is set. There must be one. */
export function firstSlice(bits: v128): i32 {
  const low = i64x2.extract_lane(bits, 0);
  return i32(select(ctz(low), 64 + ctz(i64x2.extract_lane(bits, 1)), low !== 0));
}

export function withoutFirst(bits: v128): v128 {
  return v128.and(bits, i64x2.sub(bits, i64x2(1, i64(i64x2.extract_lane(bits, 0) === 0))));
}

/** Gives all the slices one value. */
export function fillNumbers(numbers: usize, digits: i32, value: i32): void {
  for (let digit = 0; digit < digits; digit++) v128.store(numbers + (digit << 4), i32x4.splat(-((value >> digit) & 1)));
}

export function setBit(vector: usize, slice: i32): void {
  const bits: i32 = i32(load<u8>(vector + (slice >> 3))) | (1 << (slice & 7));
  store<u8>(vector + (slice >> 3), bits);
}

/** Writes one slice's number, which must have been zero. */
export function setNumber(numbers: usize, digits: i32, slice: i32, value: i32): void {
  for (let rest = value & ((1 << digits) - 1); rest; rest &= rest - 1) setBit(numbers + (ctz(rest) << 4), slice);
}

export function numberAt(numbers: usize, digits: i32, slice: i32): i32 {
  let value = 0;
  for (let digit = 0; digit < digits; digit++) {
    value |= ((i32(load<u8>(numbers + (digit << 4) + (slice >> 3))) >> (slice & 7)) & 1) << digit;
  }
  return value;
}
