// Works out colour codes, 16 guesses at a time. Each letter of an answer adds its own share to the code, and the
// share depends only on where that letter stands in the two words. So the shares are found once for each block of
// guesses, and an answer's codes are the sum of five of them. Longer words are passed on to wide-colours.ts.

import { MAX_WORDS } from "./constants";
import { spend } from "./host";
import { IS_LONG } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { PLANE_BYTES } from "./planes";
import { SearchState } from "./state";
import { chooseWide, prepareWide, wideColourOf, writeWideBlock } from "./wide-colours";
import { partsOf, placesOf, SHARES } from "./words";

/** One vector for each part (32 * letter + places). Part 0 stays zero, and pads words with repeated letters. */
const PART_SHARES: usize = memory.data(26 * 32 * 16, 16);
const PLACE_SETS: usize = memory.data(32 * 4, 16);
/** For each answer, the offsets of its five parts in `PART_SHARES`. */
const RECIPES: usize = allocate(MAX_WORDS * 10 + 16);

/** A set of answers, made ready for `writeColours`. It is a scratch area: the next `chooseAnswers` overwrites it. */
@unmanaged
export class Answers {
  size: i32;
  /** The letters that occur in them, one bit each. */
  letters: i32;

  /** The sets of places that the letter has among the answers, one bit each. Bit 0: some answer lacks it. */
  placeSets(letter: i32): u32 {
    return load<u32>(PLACE_SETS + (letter << 2));
  }
}

const ANSWERS = changetype<Answers>(memory.data(offsetof<Answers>(), 4));

/** For each candidate, its place sets (32 bits for each of 28 letters) and then its recipe. */
let prepared: usize = 0;
const PREPARED_BYTES: i32 = 128;
const RECIPE_AT: usize = 112;

/** Does the part of `chooseAnswers` that depends on one word alone, for all the board's candidates. */
export function prepareAnswers(root: SearchState): void {
  if (IS_LONG) prepareWide(root);
  else prepareRecipes(root);
}

function prepareRecipes(root: SearchState): void {
  prepared = allocateZeroed(root.size * PREPARED_BYTES);
  for (let id = 0; id < root.size; id++) {
    const own = prepared + id * PREPARED_BYTES;
    for (let letter = 0; letter < 26; letter++) store<u32>(own + (letter << 2), 1);
    for (let parts = partsOf(root.word(id)), slot = 0; parts; parts >>= 10, slot++) {
      const part = i32(parts) & 1023;
      const set: i32 = 1 << (part & 31);
      store<i32>(own + ((part >> 5) << 2), set);
      store<u16>(own + (slot << 1), part << 4, RECIPE_AT);
    }
  }
}

export function chooseAnswers(state: SearchState): Answers {
  ANSWERS.size = state.size;
  ANSWERS.letters = IS_LONG ? chooseWide(state) : gatherRecipes(state);
  spend(30 + 15 * state.size);
  return ANSWERS;
}

function gatherRecipes(state: SearchState): i32 {
  const size = state.size;
  for (let index = 0; index < size; index++) {
    v128.store(RECIPES + index * 10, v128.load(prepared + state.id(index) * PREPARED_BYTES, RECIPE_AT));
  }
  let letters = 0;
  for (let at = 0; at < i32(RECIPE_AT); at += 16) {
    let sets = i8x16.splat(0);
    for (let id = state.ids, end = id + (size << 1), first = prepared + at; id < end; id += 2) {
      sets = v128.or(sets, v128.load(first + i32(load<u16>(id)) * PREPARED_BYTES));
    }
    v128.store(PLACE_SETS + at, sets);
    letters |= i32x4.bitmask(i32x4.gt_u(sets, i32x4.splat(1))) << (at >> 2);
  }
  return letters;
}

/** The rough work of gathering and colouring one block. */
export function colouringCost(size: i32): i32 {
  return IS_LONG ? 1500 + 70 * size : 300 + 10 * size;
}

/**
 * Writes the cells of `blocks` blocks of guesses into `table`: a row for each answer, `stride` bytes apart. It stops
 * and gives false at a guess that makes too many groups for a byte.
 */
export function writeColours(answers: Answers, planes: usize, blocks: i32, table: usize, stride: usize): bool {
  const letters = answers.letters;
  const size = answers.size;
  if (IS_LONG) {
    for (let block = 0; block < blocks; block++) {
      if (!writeWideBlock(letters, size, planes + block * PLANE_BYTES, table + (block << 4), stride)) return false;
    }
    return true;
  }
  for (let block = 0; block < blocks; block++) {
    shareLetters(planes + block * PLANE_BYTES, letters);
    let cell = table + (block << 4);
    for (let recipe = RECIPES, end = RECIPES + size * 10; recipe < end; recipe += 10, cell += stride) {
      const first = i8x16.add(v128.load(load<u16>(recipe), PART_SHARES), v128.load(load<u16>(recipe, 2), PART_SHARES));
      const next = i8x16.add(
        v128.load(load<u16>(recipe, 4), PART_SHARES),
        v128.load(load<u16>(recipe, 6), PART_SHARES),
      );
      v128.store(cell, i8x16.add(i8x16.add(first, next), v128.load(load<u16>(recipe, 8), PART_SHARES)));
    }
  }
  spend(blocks * (20 + 16 * popcnt(letters) + 6 * size));
  return true;
}

/** The colour code of any guess against a dictionary word. */
export function colourOf(guess: u64, answer: u64): i32 {
  if (IS_LONG) return wideColourOf(guess, answer);
  let code = 0;
  for (let parts = partsOf(answer); parts; parts >>= 10) {
    code += load<u8>(SHARES + ((i32(parts) & 31) << 5) + placesOf(guess, (i32(parts) >> 5) & 31));
  }
  return code;
}

/** For each letter of the alphabet, a vector that has it in every lane. */
const SPLATS: usize = memory.data(26 * 16, 16);
for (let letter = 0; letter < 26; letter++) v128.store(SPLATS + (letter << 4), i8x16.splat(i8(letter)));

function shareLetters(planes: usize, letters: i32): void {
  const a = v128.load(planes);
  const b = v128.load(planes, 16);
  const c = v128.load(planes, 32);
  const d = v128.load(planes, 48);
  const e = v128.load(planes, 64);
  const sixteen = i8x16.splat(16);
  for (let rest = letters; rest; rest &= rest - 1) {
    const letter = usize(ctz(rest));
    const wanted = v128.load(letter << 4, SPLATS);
    let places = i8x16.neg(i8x16.eq(e, wanted));
    places = i8x16.sub(i8x16.add(places, places), i8x16.eq(d, wanted));
    places = i8x16.sub(i8x16.add(places, places), i8x16.eq(c, wanted));
    places = i8x16.sub(i8x16.add(places, places), i8x16.eq(b, wanted));
    places = i8x16.sub(i8x16.add(places, places), i8x16.eq(a, wanted));
    const upper = v128.xor(places, sixteen);
    const target = letter << 9;
    const shares = SHARES;
    let sets = load<u32>(letter << 2, PLACE_SETS) & ~1;
    do {
      const set = usize(ctz(sets)) << 4;
      const row = shares + set + set;
      const share = v128.or(i8x16.swizzle(v128.load(row), places), i8x16.swizzle(v128.load(row, 16), upper));
      v128.store(target + set, share, PART_SHARES);
      sets &= sets - 1;
    } while (sets);
  }
}
