// All that depends on the length of the words. The kernels are compiled once for each length, and the build defines
// `WORD_LENGTH` and three types: `Code` for a colour code, `Count` for a number of groups, and `Greens` (demands.ts).

export const LENGTH: i32 = WORD_LENGTH;

/** Whether there are more colourings than a byte can hold; see wide-colours.ts. */
export const IS_LONG: bool = LENGTH > 5;

/** The places that a word is stored with. A word of four letters has a fifth that matches no letter. */
export const PLACES: i32 = IS_LONG ? LENGTH : 5;

/** A colour code is a number in base 3, first tile lowest: 0 for grey, 1 for yellow and 2 for green. */
export const COLOURINGS: i32 = LENGTH === 4 ? 81 : LENGTH === 5 ? 243 : LENGTH === 6 ? 729 : 2187;
export const SOLVED_CODE: i32 = COLOURINGS - 1;
export const CODE_BITS: i32 = IS_LONG ? 12 : 8;
export const CODE_MASK: i32 = (1 << CODE_BITS) - 1;

/** What stands for all green in a table of colours, whose cells are bytes at every length. */
export const SOLVED_CELL: i32 = IS_LONG ? 242 : SOLVED_CODE;

export const COUNT_BYTES: i32 = IS_LONG ? 2 : 1;

export function countAt(counts: usize, index: i32): i32 {
  return load<Count>(counts + index * COUNT_BYTES);
}

export function putCount(counts: usize, index: i32, count: i32): void {
  store<Count>(counts + index * COUNT_BYTES, count);
}

/** Writes 16 counts from a vector of bytes. */
export function putCounts(counts: usize, index: i32, bytes: v128): void {
  v128.store(counts + index * COUNT_BYTES, IS_LONG ? i16x8.extend_low_i8x16_u(bytes) : bytes);
  if (IS_LONG) v128.store(counts + index * COUNT_BYTES, i16x8.extend_high_i8x16_u(bytes), 16);
}

/** A bit for each of 16 counts that is over `floor`. */
export function countsOver(counts: usize, index: i32, floor: i32): i32 {
  const at = counts + index * COUNT_BYTES;
  if (!IS_LONG) return i8x16.bitmask(i8x16.gt_u(v128.load(at), i8x16.splat(i8(min(floor, 255)))));
  const least = i16x8.splat(i16(min(floor, COLOURINGS)));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.gt_s(v128.load(at), least), i16x8.gt_s(v128.load(at, 16), least)));
}
