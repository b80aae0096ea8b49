// Ranks a state's candidates by how much they are like one another, for core.ts.
import { spend } from "./host";
import { PLACES } from "./length";
import { allocate } from "./memory";
import { lanesWith, PLANE_BYTES, writePlanes } from "./planes";
import { SearchState } from "./state";
import { letterCode, putWord } from "./words";

const GONE: u16 = 0xffff;

/** By 5 less the places in which two words differ, how alike they count as. */
const WEIGHTS: usize = memory.data<u8>([0, 1, 5, 32, 200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 16);

/**
 * Gives 16 bits for each candidate: its rank, from 0 for the one that stays longest when the word least like the
 * others is taken out again and again.
 */
export function rankBySimilarity(state: SearchState): usize {
  const size = state.size;
  const blocks = (size + 15) >> 4;
  const ranks = allocate(size << 1);
  const words = allocate(blocks << 7);
  const planes = allocate(blocks * PLANE_BYTES);
  const scores = allocate(blocks << 5);
  for (let index = 0; index < blocks << 4; index++) {
    putWord(words, index, index < size ? state.word(index) : 0);
    store<u16>(scores + (index << 1), index < size ? 0 : GONE);
  }
  for (let block = 0; block < blocks; block++) writePlanes(words + (block << 7), planes + block * PLANE_BYTES);
  for (let index = 0; index < size; index++) changeScores(scores, planes, blocks, state.word(index), true);
  for (let rank = size - 1; rank >= 0; rank--) {
    const index = indexOfLeast(scores, blocks);
    store<u16>(ranks + (index << 1), rank);
    store<u16>(scores + (index << 1), GONE);
    changeScores(scores, planes, blocks, state.word(index), false);
  }
  spend(size * (60 + 30 * blocks));
  return ranks;
}

/** Adds or takes off each word's similarity to `word`. A score never reaches `GONE`, nor leaves it. */
function changeScores(scores: usize, planes: usize, blocks: i32, word: u64, adds: bool): void {
  const a = i8x16.splat(i8(letterCode(word, 0)));
  const b = i8x16.splat(i8(letterCode(word, 1)));
  const c = i8x16.splat(i8(letterCode(word, 2)));
  const d = i8x16.splat(i8(letterCode(word, 3)));
  const e = i8x16.splat(i8(letterCode(word, 4)));
  for (const end = scores + (blocks << 5); scores < end; scores += 32, planes += PLANE_BYTES) {
    const first = i8x16.add(i8x16.add(lanesWith(planes, a, 0), lanesWith(planes, b, 1)), lanesWith(planes, c, 2));
    let agreeing = i8x16.neg(i8x16.add(first, i8x16.add(lanesWith(planes, d, 3), lanesWith(planes, e, 4))));
    for (let place = 5; place < PLACES; place++) {
      const agrees = lanesWith(planes, i8x16.splat(i8(letterCode(word, place))), place);
      agreeing = i8x16.sub(agreeing, i8x16.add(agrees, i8x16.splat(1)));
    }
    const weights = i8x16.swizzle(v128.load(WEIGHTS), agreeing);
    inline.always(changeEight(scores, i16x8.extend_low_i8x16_u(weights), adds));
    inline.always(changeEight(scores + 16, i16x8.extend_high_i8x16_u(weights), adds));
  }
}

function changeEight(at: usize, weights: v128, adds: bool): void {
  const old = v128.load(at);
  const changed = adds ? i16x8.min_u(i16x8.add_sat_u(old, weights), i16x8.splat(-2)) : i16x8.sub_sat_u(old, weights);
  v128.store(at, v128.or(changed, i16x8.eq(old, i16x8.splat(-1))));
}

/** The last of the lowest scores, so that among equals the commoner word stays. */
function indexOfLeast(scores: usize, blocks: i32): i32 {
  let least = i16x8.splat(-1);
  for (let at = 0; at < blocks << 5; at += 16) least = i16x8.min_u(least, v128.load(scores + at));
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 2, 3, 0, 1));
  least = i16x8.min_u(least, i32x4.shuffle(least, least, 1, 0, 3, 2));
  least = i16x8.min_u(least, i16x8.shuffle(least, least, 1, 0, 3, 2, 5, 4, 7, 6));
  let at = blocks << 5;
  let lanes = 0;
  while (!lanes) {
    at -= 16;
    lanes = i16x8.bitmask(i16x8.eq(least, v128.load(scores + at)));
  }
  return (at >> 1) + 31 - clz(lanes);
}
