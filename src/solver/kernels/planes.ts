import { IS_LONG, PLACES } from "./length";

/** A block's planes are a vector for each place: the first letters of its 16 words, their second letters, and so on. */
export const PLANE_BYTES: i32 = PLACES * 16;

function low(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function high(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Writes the planes of 16 words. Four rounds of interleaving transpose their 16 by 8 bytes. */
export function writePlanes(words: usize, planes: usize): void {
  const a0 = low(v128.load(words), v128.load(words, 64));
  const a1 = high(v128.load(words), v128.load(words, 64));
  const a2 = low(v128.load(words, 16), v128.load(words, 80));
  const a3 = high(v128.load(words, 16), v128.load(words, 80));
  const a4 = low(v128.load(words, 32), v128.load(words, 96));
  const a5 = high(v128.load(words, 32), v128.load(words, 96));
  const a6 = low(v128.load(words, 48), v128.load(words, 112));
  const a7 = high(v128.load(words, 48), v128.load(words, 112));
  const b0 = low(a0, a4);
  const b1 = high(a0, a4);
  const b2 = low(a1, a5);
  const b3 = high(a1, a5);
  const b4 = low(a2, a6);
  const b5 = high(a2, a6);
  const b6 = low(a3, a7);
  const b7 = high(a3, a7);
  v128.store(planes, low(low(b0, b4), low(b2, b6)));
  v128.store(planes, high(low(b0, b4), low(b2, b6)), 16);
  v128.store(planes, low(high(b0, b4), high(b2, b6)), 32);
  v128.store(planes, high(high(b0, b4), high(b2, b6)), 48);
  v128.store(planes, low(low(b1, b5), low(b3, b7)), 64);
  if (IS_LONG) unpackPlanes(planes);
}

/** Turns five planes of bytes into one for each five-bit letter. The last goes first, so none is overwritten early. */
function unpackPlanes(planes: usize): void {
  for (let place = PLACES - 1; place >= 0; place--) {
    const bytes = planes + (((5 * place) >> 3) << 4);
    const shift = (5 * place) & 7;
    let letters = i8x16.shr_u(v128.load(bytes), shift);
    if (shift > 3) letters = v128.or(letters, i8x16.shl(v128.load(bytes, 16), 8 - shift));
    v128.store(planes + (place << 4), v128.and(letters, i8x16.splat(31)));
  }
}

/** All ones in the lanes whose word has `letter` at `place`. */
export function lanesWith(planes: usize, letter: v128, place: i32): v128 {
  return i8x16.eq(v128.load(planes + (place << 4)), letter);
}
