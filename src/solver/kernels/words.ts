// A word is 8 bytes: its letters (0 to 25) in bytes 0 to 4, a bound on its group count in byte 5, and its place in
// the dictionary in bytes 6 and 7.

import { MAX_WORDS } from "./constants";
import { allocate } from "./memory";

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
  return i32(word >> (u64(place) << 3)) & 31;
}

/** The word's letters, one bit each. */
export function letterMask(word: u64): i32 {
  const first = (1 << letterCode(word, 0)) | (1 << letterCode(word, 1));
  return first | (1 << letterCode(word, 2)) | (1 << letterCode(word, 3)) | (1 << letterCode(word, 4));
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
function placesOf(word: u64, letter: i32): i32 {
  return i8x16.bitmask(i8x16.eq(i64x2.splat(word), i8x16.splat(i8(letter)))) & 31;
}

/** Completes the dictionary, whose letters the caller has written. */
export function setDictionary(size: i32): void {
  dictionarySize = size;
  for (let id = 0; id < size; id++) {
    const word = (wordAt(DICTIONARY, id) & 0xff_ffff_ffff) | (u64(0xff) << 40) | (u64(id) << 48);
    putWord(DICTIONARY, id, word);
    let letters = letterMask(word);
    let parts: u64 = 0;
    for (; letters; letters &= letters - 1)
      parts = (parts << 10) | u64(32 * ctz(letters) + placesOf(word, ctz(letters)));
    putWord(PARTS, id, parts);
  }
}

/** The colour code of any guess against a dictionary word. */
export function colourOf(guess: u64, answer: u64): i32 {
  let code = 0;
  for (let parts = partsOf(answer); parts; parts >>= 10) {
    code += load<u8>(SHARES + ((i32(parts) & 31) << 5) + placesOf(guess, (i32(parts) >> 5) & 31));
  }
  return code;
}
