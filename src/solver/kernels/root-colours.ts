// Colours all the board's candidates by one guess, 16 at a time. A table has these colours too, but each in another
// cache line. The sum of shares is that of colours.ts, with a lane for each answer in place of each guess.
import { allocateZeroed } from "./memory";
import { SearchState } from "./state";
import { letterMask, placesOf, SHARES } from "./words";

/** What one letter adds to a colour code, by its places in the guess (32 bytes a row) and in the answer. */
const SHARES_BY_GUESS: usize = memory.data(32 * 32, 16);
for (let at = 0; at < 32 * 32; at++) store<u8>(SHARES_BY_GUESS + at, load<u8>(SHARES + ((at & 31) << 5) + (at >> 5)));

/** A row for each letter, with a byte for each candidate: the letter's places in it, one bit each. */
let placeRows: usize = 0;
let stride: usize = 0;
let rootSize = 0;

export function prepareRootColours(root: SearchState): void {
  rootSize = root.size;
  stride = (rootSize + 15) & ~15;
  placeRows = allocateZeroed(26 * stride);
  for (let id = 0; id < rootSize; id++) {
    for (let rest = root.lettersAt(id); rest; rest &= rest - 1)
      store<u8>(placeRows + ctz(rest) * stride + id, placesOf(root.word(id), ctz(rest)));
  }
}

export function hasAllCandidates(state: SearchState): bool {
  return state.size === rootSize;
}

/** Writes a byte for each candidate at `codes`, and up to 15 more. */
export function colourRoot(guess: u64, codes: usize): void {
  const sixteen = i8x16.splat(16);
  const bytes = stride;
  memory.fill(codes, 0, bytes);
  for (let rest = letterMask(guess); rest; rest &= rest - 1) {
    const shares = SHARES_BY_GUESS + (placesOf(guess, ctz(rest)) << 5);
    const lower = v128.load(shares);
    const upper = v128.load(shares, 16);
    for (let at: usize = 0, row = placeRows + ctz(rest) * bytes; at < bytes; at += 16) {
      const places = v128.load(row + at);
      const share = v128.or(i8x16.swizzle(lower, places), i8x16.swizzle(upper, v128.xor(places, sixteen)));
      v128.store(codes + at, i8x16.add(v128.load(codes + at), share));
    }
  }
}
