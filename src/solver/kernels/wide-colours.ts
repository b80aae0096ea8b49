// colours.ts for six and seven letters, whose colourings do not fit a byte. They are worked out in 16 bits, and then
// each guess's groups are numbered in the order met. Those numbers fit a byte unless a guess makes over 243 groups, so
// the same kernels count groups at every length.
import { setBit } from "./bit-sliced";
import { spend } from "./host";
import { LENGTH, SOLVED_CELL } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { lanesWith } from "./planes";
import { SearchState } from "./state";
import { letterCode } from "./words";

const EVERY_PLACE: i32 = (1 << LENGTH) - 1;
const NUMBERS_BYTES: usize = 4 << (8 + LENGTH);

/** A part is 128 * letter + the places that it stands in. For each candidate, its parts in 16 bits each, then zeros. */
let parts: usize = 0;
/** The same for the chosen answers, and 128 bits for each letter: which of its parts they have. */
let recipes: usize = 0;
let placeSets: usize = 0;
/** For each part, two vectors: the places of 16 guesses that it makes green, and those that it makes yellow. */
let shares: usize = 0;
/** By colouring, its group's number. Numbering runs on from guess to guess, so that this is seldom cleared. */
let numbers: usize = 0;
let nextNumber: u32 = 0;

/** Of the last block: 32 bytes for each answer, with its group's number under each guess. All green has 0. */
export let groupNumbers: usize = 0;
/** Of the last block: each guess's group count, in 16 bits. */
export const GROUP_COUNTS: usize = memory.data(32, 16);

export function prepareWide(root: SearchState): void {
  parts = allocateZeroed(root.size << 4);
  recipes = allocate(root.size << 4);
  groupNumbers = allocate(root.size << 5);
  placeSets = allocate(26 << 4);
  shares = allocate((26 * 128) << 5);
  memory.fill(shares, 0, 32);
  numbers = allocateZeroed(NUMBERS_BYTES);
  nextNumber = 1;
  for (let id = 0; id < root.size; id++) {
    for (let rest = root.lettersAt(id), at = parts + (id << 4); rest; rest &= rest - 1, at += 2) {
      let part = ctz(rest) << 7;
      for (let place = 0; place < LENGTH; place++) part |= i32(letterCode(root.word(id), place) === ctz(rest)) << place;
      store<u16>(at, part);
    }
  }
}

/** Makes the state's candidates the answers of `writeWideBlock`, and gives their letters, one bit each. */
export function chooseWide(state: SearchState): i32 {
  memory.fill(placeSets, 0, 26 << 4);
  let letters = 0;
  for (let index = 0; index < state.size; index++) {
    const own = parts + (state.id(index) << 4);
    v128.store(recipes + (index << 4), v128.load(own));
    for (let at = own; load<u16>(at); at += 2) setBit(placeSets, load<u16>(at));
    letters |= state.lettersAt(index);
  }
  return letters;
}

/** Writes one block's cells, `stride` bytes apart. Gives false if some guess makes too many groups for them. */
export function writeWideBlock(letters: i32, size: i32, planes: usize, cells: usize, stride: usize): bool {
  for (let rest = letters; rest; rest &= rest - 1) shareLetter(planes, ctz(rest));
  const solving = writeColourings(size);
  let most = 0;
  for (let lane = 0; lane < 16; lane++) {
    const unsolved = numberGroups(groupNumbers + (lane << 1), size);
    store<u16>(GROUP_COUNTS + (lane << 1), unsolved + ((solving >> lane) & 1));
    most = max(most, unsolved);
  }
  const solved = i8x16.splat(i8(SOLVED_CELL));
  for (let row = groupNumbers, end = row + (size << 5); row < end; row += 32, cells += stride) {
    v128.store(cells, i8x16.sub(solved, i8x16.narrow_i16x8_u(v128.load(row), v128.load(row, 16))));
  }
  spend(100 + 80 * popcnt(letters) + 70 * size);
  return most <= SOLVED_CELL;
}

function shareLetter(planes: usize, letter: i32): void {
  const wanted = i8x16.splat(i8(letter));
  const none = i8x16.splat(0);
  let places = none;
  for (let place = LENGTH - 1; place >= 0; place--) {
    places = i8x16.sub(i8x16.add(places, places), lanesWith(planes, wanted, place));
  }
  for (let first = letter << 7; first < (letter << 7) + EVERY_PLACE; first += 64) {
    for (let sets = load<u64>(placeSets + (first >> 3)); sets; sets &= sets - 1) {
      const part = first + i32(ctz(sets));
      const inAnswer = i8x16.splat(i8(part & 127));
      const misplaced = v128.andnot(places, inAnswer);
      // Each copy in the answer that is not green makes the first remaining copy in the guess yellow.
      let grey = misplaced;
      for (let copies = part & 127; copies; copies &= copies - 1) {
        const isSpare = i8x16.eq(v128.and(places, i8x16.splat(i8(copies & -copies))), none);
        grey = v128.and(grey, i8x16.add(grey, isSpare));
      }
      v128.store(shares + (part << 5), v128.and(places, inAnswer));
      v128.store(shares + (part << 5), v128.xor(misplaced, grey), 16);
    }
  }
}

/** Fills `groupNumbers` with colourings: a byte of greens, then one of yellows. Gives a bit for each guess that wins. */
function writeColourings(size: i32): i32 {
  let solving = i8x16.splat(0);
  for (let recipe = recipes, end = recipe + (size << 4), row = groupNumbers; recipe < end; recipe += 16, row += 32) {
    let green = i8x16.splat(0);
    let yellow = green;
    for (let slot = 0; slot < 2 * LENGTH; slot += 2) {
      const share = shares + (usize(load<u16>(recipe + slot)) << 5);
      green = v128.or(green, v128.load(share));
      yellow = v128.or(yellow, v128.load(share, 16));
    }
    solving = v128.or(solving, i8x16.eq(green, i8x16.splat(i8(EVERY_PLACE))));
    v128.store(row, i8x16.shuffle(green, yellow, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    v128.store(row, i8x16.shuffle(green, yellow, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), 16);
  }
  return i8x16.bitmask(solving);
}

/** Replaces one guess's colourings by the numbers of their groups, and gives the highest. */
function numberGroups(cell: usize, size: i32): i32 {
  const table = numbers;
  if (nextNumber > 1 << 30) {
    memory.fill(table, 0, NUMBERS_BYTES);
    nextNumber = 1;
  }
  const first = nextNumber;
  let next = first + 1;
  store<u32>(table, first, EVERY_PLACE * 4);
  for (const end = cell + (size << 5); cell < end; cell += 32) {
    const slot = table + (usize(load<u16>(cell)) << 2);
    const known = load<u32>(slot);
    const number = select(next, known, known < first);
    next += u32(known < first);
    store<u32>(slot, number);
    store<u16>(cell, number - first);
  }
  nextNumber = next;
  return next - first - 1;
}

const LOWEST_BITS: u64 = 0x4210_8421 & ((u64(1) << u64(5 * LENGTH)) - 1);

/** The top bit of each of the word's letters, five bits each, that is zero. */
function zeroLetters(word: u64): u64 {
  return ~(((word & (15 * LOWEST_BITS)) + 15 * LOWEST_BITS) | word) & (LOWEST_BITS << 4);
}

/** The colour code of one guess against one answer. */
export function wideColourOf(guess: u64, answer: u64): i32 {
  const greens = zeroLetters(guess ^ answer);
  let matched = greens;
  let code = 0;
  for (let place = 0, unit = 1; place < LENGTH; place++, unit *= 3) {
    const isGreen = (greens >> u64(5 * place + 4)) & 1;
    const copies = zeroLetters(answer ^ (u64(letterCode(guess, place)) * LOWEST_BITS)) & ~matched & (isGreen - 1);
    matched |= copies & -copies;
    code += unit * (2 * i32(isGreen) + i32(copies !== 0));
  }
  return code;
}
