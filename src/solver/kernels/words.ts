// A word is 8 bytes: its letters (0 to 25), above them a bound on its group count, and in bytes 6 and 7 its place in
// the dictionary. A letter takes a byte, or five bits in a long word.

import { MAX_WORDS } from "./constants";
import { IS_LONG, LENGTH } from "./length";
import { allocate } from "./memory";

const LETTER_BITS: i32 = IS_LONG ? 5 : 8;
const BOUND_AT: u64 = IS_LONG ? 35 : 40;
const BOUND_BITS: u64 = (u64(1) << 48) - (u64(1) << BOUND_AT);

/** The dictionary, commonest first. */
export const DICTIONARY: usize = allocate(MAX_WORDS * 8);
export let dictionarySize: i32 = 0;

/** The board's candidates, commonest first. Everywhere else a candidate is its index here. */
export const CANDIDATES: usize = allocate(MAX_WORDS * 8);

/** For each candidate, its letters, one bit each. */
export const CANDIDATE_LETTERS: usize = allocate(MAX_WORDS * 4);

/** For each dictionary word, its distinct letters in order, 10 bits each: 32 * letter + the places it stands in. */
const PARTS: usize = allocate(MAX_WORDS * 8);

/** What one letter adds to a colour code, by its places in the answer (32 bytes a row) and in the guess. */
export const SHARES: usize = allocate(32 * 32);

for (let places = 0; places < 32 * 32; places++) store<u8>(SHARES + places, shareOf(places & 31, places >> 5));

function shareOf(inGuess: i32, inAnswer: i32): i32 {
  let unmatched = popcnt(inAnswer & ~inGuess);
  let share = 0;
  for (let place = 1, unit = 1; place < 32; place <<= 1, unit *= 3) {
    if (inGuess & inAnswer & place) share += 2 * unit;
    else if (inGuess & place && unmatched-- > 0) share += unit;
  }
  return share;
}

export function letterCode(word: u64, place: i32): i32 {
  return i32(word >> u64(place * LETTER_BITS)) & 31;
}

/** A word as the caller writes it, in lower-case ASCII, in the form above. */
export function packLetters(text: u64): u64 {
  // The bytes after the word may be anything. They borrow only from one another.
  const bytes = text - 0x6161_6161_6161_6161;
  if (!IS_LONG) return LENGTH === 4 ? (bytes & 0xffff_ffff) | (u64(31) << 32) : bytes & 0xff_ffff_ffff;
  let word: u64 = 0;
  for (let place: u64 = 0; place < u64(LENGTH); place++) word |= ((bytes >> (place << 3)) & 31) << (5 * place);
  return word;
}

export function groupBoundOf(word: u64): i32 {
  return i32((word & BOUND_BITS) >> BOUND_AT);
}

export function withGroupBound(word: u64, bound: i32): u64 {
  return (word & ~BOUND_BITS) | (u64(bound) << BOUND_AT);
}

/** The bits that hide a word's letters at these places, one bit each, and all else that is not a letter. */
export function blankPlaces(places: i32): u64 {
  let bits = u64(-1) << BOUND_AT;
  for (let rest = places; rest; rest &= rest - 1) bits |= u64(31) << u64(ctz(rest) * LETTER_BITS);
  return bits;
}

/** The word's letters, one bit each. */
export function letterMask(word: u64): i32 {
  let letters = 0;
  for (let place = 0; place < LENGTH; place++) letters |= 1 << letterCode(word, place);
  return letters;
}

export function idOf(word: u64): i32 {
  return i32(word >> 48);
}

export function wordAt(words: usize, index: i32): u64 {
  return load<u64>(words + (usize(index) << 3));
}

export function putWord(words: usize, index: i32, word: u64): void {
  store<u64>(words + (usize(index) << 3), word);
}

export function partsOf(word: u64): u64 {
  return wordAt(PARTS, idOf(word));
}

/** The places of `letter` in the word, one bit each. */
export function placesOf(word: u64, letter: i32): i32 {
  return i8x16.bitmask(i8x16.eq(i64x2.splat(word), i8x16.splat(i8(letter)))) & 31;
}

/** Completes the dictionary, whose letters the caller has written. */
export function setDictionary(size: i32): void {
  dictionarySize = size;
  for (let id = 0; id < size; id++) {
    const word = packLetters(wordAt(DICTIONARY, id)) | BOUND_BITS | (u64(id) << 48);
    putWord(DICTIONARY, id, word);
    if (IS_LONG) continue;
    let letters = letterMask(word);
    let parts: u64 = 0;
    for (; letters; letters &= letters - 1)
      parts = (parts << 10) | u64(32 * ctz(letters) + placesOf(word, ctz(letters)));
    putWord(PARTS, id, parts);
  }
}
