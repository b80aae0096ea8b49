// Finds the guesses that tell some words apart, 128 at a time and without colouring them. A guess colours two words
// alike unless one of its tiles is green for only one of them, or the words have different numbers of a letter and the
// guess has more than the smaller number. For each such test, legal.ts has a mask of the guesses that make it.
import { spend } from "./host";
import { Masks } from "./legal";
import { LENGTH } from "./length";
import { allocate } from "./memory";
import { profileOf } from "./profile";
import { CANDIDATES, letterCode, wordAt } from "./words";

/** The addresses of the masks whose guesses tell the words apart. */
const TESTS: usize = memory.data((26 + LENGTH * (LENGTH + 1)) * 4, 4);

/** Fills `TESTS` for the `size` candidates at `ids`, and gives the end of the list. */
function listTests(masks: Masks, ids: usize, size: i32): usize {
  const profile = profileOf(ids, size);
  const inAll = profile.inAll();
  let end = TESTS;
  let moving = 0;
  for (let place = 0; place < LENGTH; place++) {
    const letters = profile.at(place);
    const telling = select(letters & inAll, 0, popcnt(letters) > 1);
    moving |= telling;
    end = addTests(masks, end, telling, place);
  }
  for (let rest = moving & profile.repeated; rest; rest &= rest - 1) {
    const copies = copyCounts(ids, size, ctz(rest));
    if (popcnt(copies) > 1) end = addTests(masks, end, rest & -rest, LENGTH + ctz(copies));
  }
  spend(80 + 3 * size);
  return addTests(masks, end, profile.inAny & ~inAll, LENGTH);
}

/** The numbers of copies that the words have of a letter, one bit each. */
function copyCounts(ids: usize, size: i32, letter: i32): i32 {
  let counts = 0;
  for (let index = 0; index < size; index++) {
    let copies = 0;
    for (let place = 0; place < LENGTH; place++) copies += i32(letterCode(candidateAt(ids, index), place) === letter);
    counts |= 1 << copies;
  }
  return counts;
}

function candidateAt(ids: usize, index: i32): u64 {
  return wordAt(CANDIDATES, load<u16>(ids + (index << 1)));
}

function addTests(masks: Masks, end: usize, letters: i32, kind: i32): usize {
  for (let rest = letters; rest; rest &= rest - 1, end += 4) store<usize>(end, masks.meeting(ctz(rest), kind));
  return end;
}

/**
 * A new mask of the guesses that tell apart some of the `size` candidates at `ids`. Any other gives them all the
 * same colours. The bits past the pool's end may be anything.
 */
export function separatorsOf(masks: Masks, ids: usize, size: i32): usize {
  const end = listTests(masks, ids, size);
  const bytes = masks.bytes;
  const mask = allocate(bytes);
  for (let at: usize = 0; at < bytes; at += 64) {
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let test = TESTS; test < end; test += 4) {
      const telling = load<usize>(test) + at;
      a = v128.or(a, v128.load(telling));
      b = v128.or(b, v128.load(telling, 16));
      c = v128.or(c, v128.load(telling, 32));
      d = v128.or(d, v128.load(telling, 48));
    }
    v128.store(mask + at, a);
    v128.store(mask + at, b, 16);
    v128.store(mask + at, c, 32);
    v128.store(mask + at, d, 48);
  }
  spend(i32(((bytes + 63) >> 6) * (8 + end - TESTS)));
  return mask;
}
