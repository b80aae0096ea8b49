// Finds the guesses that tell some words apart, 128 at a time and without colouring them. A guess colours two words
// alike unless one of its tiles is green for only one of them, or the words have different numbers of a letter and the
// guess has more than the smaller number. For each such test, legal.ts has a mask of the guesses that make it.
import { spend } from "./host";
import { Masks } from "./legal";
import { IS_LONG, LENGTH } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { SearchState } from "./state";
import { CANDIDATES, letterCode, wordAt } from "./words";

// The profile of some words is a list of sets of letters, 32 bits each: those at each place, those in any of the words,
// those that any of them lacks, and those that any has twice.
const IN_ANY: usize = LENGTH * 4;
const LACKING: usize = IN_ANY + 4;
const REPEATED: usize = LACKING + 4;
const PROFILE_BYTES: usize = (REPEATED + 4 + 15) & ~15;

const PROFILE: usize = memory.data(48, 16);
/** The addresses of the masks whose guesses tell the words apart. */
const TESTS: usize = memory.data((26 + LENGTH * (LENGTH + 1)) * 4, 4);

/** The profile of each of the board's candidates. That of a set is the OR of its words'. */
let profiles: usize = 0;

export function prepareSeparation(root: SearchState): void {
  profiles = allocateZeroed(root.size * PROFILE_BYTES);
  for (let id = 0; id < root.size; id++) {
    const profile = profiles + id * PROFILE_BYTES;
    let letters = 0;
    let repeated = 0;
    for (let place = 0; place < LENGTH; place++) {
      const letter: i32 = 1 << letterCode(root.word(id), place);
      store<i32>(profile + (place << 2), letter);
      repeated |= letters & letter;
      letters |= letter;
    }
    store<i32>(profile, letters, IN_ANY);
    store<i32>(profile, ~letters, LACKING);
    store<i32>(profile, repeated, REPEATED);
  }
}

function writeProfile(ids: usize, size: i32): void {
  let first = i8x16.splat(0);
  let second = first;
  let third = first;
  for (let at = ids, end = ids + (size << 1), all = profiles; at < end; at += 2) {
    const profile = all + usize(load<u16>(at)) * PROFILE_BYTES;
    first = v128.or(first, v128.load(profile));
    second = v128.or(second, v128.load(profile, 16));
    if (IS_LONG) third = v128.or(third, v128.load(profile, 32));
  }
  v128.store(PROFILE, first);
  v128.store(PROFILE, second, 16);
  v128.store(PROFILE, third, 32);
}

/** Fills `TESTS` for the `size` candidates at `ids`, and gives the end of the list. */
function listTests(masks: Masks, ids: usize, size: i32): usize {
  writeProfile(ids, size);
  const inAny = load<i32>(PROFILE + IN_ANY);
  const inAll = ~load<i32>(PROFILE + LACKING);
  const repeated = load<i32>(PROFILE + REPEATED);
  let end = TESTS;
  let moving = 0;
  for (let place = 0; place < LENGTH; place++) {
    const letters = load<i32>(PROFILE + (place << 2));
    const telling = select(letters & inAll, 0, popcnt(letters) > 1);
    moving |= telling;
    end = addTests(masks, end, telling, place);
  }
  for (let rest = moving & repeated; rest; rest &= rest - 1) {
    const copies = copyCounts(ids, size, ctz(rest));
    if (popcnt(copies) > 1) end = addTests(masks, end, rest & -rest, LENGTH + ctz(copies));
  }
  spend(80 + 3 * size);
  return addTests(masks, end, inAny & ~inAll, LENGTH);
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
