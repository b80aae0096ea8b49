// Dominance: drops the guesses that are no better than another. A guess's groups are the common refinement of what
// each of its letters tells, so guesses are compared letter by letter.

import { nextRestricted } from "./answer-only";
import { Answers, chooseAnswers } from "./colours";
import { NORMAL } from "./constants";
import { spend } from "./host";
import { IS_LONG, LENGTH } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { openPool, Pool, sortedPool, tabulate } from "./pool";
import { scanCounts } from "./scan";
import { rule, SearchState } from "./state";
import { idOf, letterCode, partsOf, putWord, SHARES, withGroupBound, wordAt } from "./words";

const UNKNOWN: i32 = 0xffff;
/** For each part of a guess (32 * letter + places): the first part seen that tells the same, or 0 if it tells nothing. */
const SAME_AS: usize = memory.data(26 * 32 * 2, 16);
/** For each letter, the places of those first parts, one bit each. */
const KINDS: usize = memory.data(26 * 4, 16);
/** For each of them, the places of the others that tell strictly less. */
const WEAKER: usize = memory.data(26 * 32 * 4, 16);
const SHARE_BY_SHARE: usize = memory.data(256, 16);

/** A hash set of shapes. A guess's shape is what each of its letters tells: guesses of one shape make the same groups. */
@unmanaged
class Shapes {
  shift: u64;
  /** 16 bits each: the shape's index in `list` + 1, or 0. */
  slots: usize;
  list: usize;

  /** The shape's slot, or the empty one where it belongs. */
  slotOf(shape: u64): usize {
    const slots = this.slots;
    const mask = usize(u64(-1) >> this.shift);
    let at = usize((shape * 0x9e37_79b9_7f4a_7c15) >> this.shift);
    for (let entry = i32(load<u16>(slots + (at << 1))); entry; entry = load<u16>(slots + (at << 1))) {
      if (wordAt(this.list, entry - 1) === shape) break;
      at = (at + 1) & mask;
    }
    return slots + (at << 1);
  }
}

/** The state's legal guesses without the needless ones, most groups first, with a table. */
export function reducePool(pool: Pool, state: SearchState, weakerToo: bool): Pool {
  const sorted = rankPool(pool, state, weakerToo);
  tabulate(sorted, state);
  return sorted;
}

/** The same without the table. */
export function rankPool(pool: Pool, state: SearchState, weakerToo: bool): Pool {
  const few = dropDominated(pool, state, weakerToo);
  return sortedPool(few, state, scanCounts(few, state, 1));
}

/**
 * Keeps the commonest of the guesses that are alike, and with `weakerToo` none that tells less than another.
 *
 * In normal mode only the groups matter, and finer groups are never worse: any plan for a group serves its parts.
 * That fails if a group holds a restricted word, which only one of its parts may guess; see answer-only.ts.
 * In hard mode a guess also decides what is legal later. There two guesses are alike only if they differ in letters
 * that no candidate has: those are always grey, so they demand nothing and meet no demand.
 */
function dropDominated(pool: Pool, state: SearchState, weakerToo: bool): Pool {
  const answers = chooseAnswers(state);
  memory.fill(SAME_AS, 0xff, 26 * 32 * 2);
  memory.fill(KINDS, 0, 26 * 4);
  const kept = openPool(state, pool.size);
  const bits = 34 - clz(pool.size | 1);
  const shapes = changetype<Shapes>(allocate(offsetof<Shapes>()));
  shapes.slots = allocateZeroed(2 << bits);
  shapes.list = allocate(usize(pool.size) << 3);
  shapes.shift = 64 - bits;
  let size = 0;
  for (let index = 0; index < pool.size; index++) {
    const word = wordAt(pool.words, index);
    const shape = IS_LONG ? usefulLetters(answers, word) : shapeOf(answers, word);
    const slot = shapes.slotOf(shape);
    const twin = i32(load<u16>(slot)) - 1;
    if (twin < 0) {
      putWord(shapes.list, size, shape);
      putWord(kept.words, size, word);
      store<u16>(slot, ++size);
    } else if (idOf(word) < idOf(wordAt(kept.words, twin))) {
      // The bound stays, so the pool stays in order. It holds for this word too, whose groups are the same.
      putWord(kept.words, twin, withGroupBound(word, kept.bound(twin)));
    }
  }
  spend(5000 + 50 * pool.size);
  const isFinerBetter = rule === NORMAL && nextRestricted(state, 0) < 0;
  kept.close(!IS_LONG && weakerToo && isFinerBetter ? dropWeaker(answers, shapes, kept.words, size) : size);
  return kept;
}

/** The shape of a long word: its letters, with a blank for each that no candidate has. Few such words dominate others. */
function usefulLetters(answers: Answers, word: u64): u64 {
  let shape: u64 = 0;
  for (let place = 0; place < LENGTH; place++) {
    const letter = letterCode(word, place);
    shape = (shape << 5) | u64(((answers.letters >> letter) & 1) * (letter + 1));
  }
  return shape;
}

function shapeOf(answers: Answers, word: u64): u64 {
  let shape: u64 = 0;
  for (let parts = partsOf(word); parts; parts >>= 10) {
    const part = i32(parts) & 1023;
    let same = i32(load<u16>(SAME_AS + (part << 1)));
    if (same === UNKNOWN) {
      same = classify(answers, part >> 5, part & 31);
      store<u16>(SAME_AS + (part << 1), same);
    }
    shape = select((shape << 10) | u64(same), shape, same);
  }
  return shape;
}

function classify(answers: Answers, letter: i32, places: i32): i32 {
  if (rule !== NORMAL) return answers.placeSets(letter) >> 1 ? 32 * letter + places : 0;
  if (tellsAllOf(answers, letter, 0, places)) return 0;
  const kinds = load<u32>(KINDS + (letter << 2));
  for (let rest = kinds; rest; rest &= rest - 1) {
    if (tellsAllOf(answers, letter, ctz(rest), places) && tellsAllOf(answers, letter, places, ctz(rest)))
      return 32 * letter + ctz(rest);
  }
  store<u32>(KINDS + (letter << 2), kinds | (1 << places));
  return 32 * letter + places;
}

/** Whether, for these candidates, the letter's colours at the places `fine` decide those at the places `coarse`. */
function tellsAllOf(answers: Answers, letter: i32, fine: i32, coarse: i32): bool {
  const sets = answers.placeSets(letter);
  for (let rest = sets; rest; rest &= rest - 1) {
    const shares = SHARES + (ctz(rest) << 5);
    store<u8>(SHARE_BY_SHARE + load<u8>(shares + fine), load<u8>(shares + coarse));
  }
  for (let rest = sets; rest; rest &= rest - 1) {
    const shares = SHARES + (ctz(rest) << 5);
    if (load<u8>(SHARE_BY_SHARE + load<u8>(shares + fine)) !== load<u8>(shares + coarse)) return false;
  }
  return true;
}

/** Drops each shape that is another with one letter left out, or with one letter placed where it tells less. */
function dropWeaker(answers: Answers, shapes: Shapes, words: usize, size: i32): i32 {
  for (let letter = 0; letter < 26; letter++) {
    const kinds = load<u32>(KINDS + (letter << 2));
    for (let fine = kinds; fine; fine &= fine - 1) {
      let weaker = 0;
      for (let coarse = kinds & ~(1 << ctz(fine)); coarse; coarse &= coarse - 1) {
        if (tellsAllOf(answers, letter, ctz(fine), ctz(coarse))) weaker |= 1 << ctz(coarse);
      }
      store<u32>(WEAKER + ((32 * letter + ctz(fine)) << 2), weaker);
    }
  }
  const dropped = allocateZeroed(size + 1);
  for (let index = 0; index < size; index++) {
    const shape = wordAt(shapes.list, index);
    for (let at: u64 = 0; shape >> at; at += 10) {
      const part = i32(shape >> at) & 1023;
      const without = ((shape >> (at + 10)) << at) | (shape & ((u64(1) << at) - 1));
      store<u8>(dropped + load<u16>(shapes.slotOf(without)), 1);
      for (let weaker = load<u32>(WEAKER + (part << 2)); weaker; weaker &= weaker - 1) {
        store<u8>(dropped + load<u16>(shapes.slotOf(shape ^ (u64((part & 31) ^ ctz(weaker)) << at))), 1);
      }
    }
  }
  let left = 0;
  for (let index = 0; index < size; index++)
    if (!load<u8>(dropped + index, 1)) putWord(words, left++, wordAt(words, index));
  spend(30_000 + 200 * size);
  return left;
}
