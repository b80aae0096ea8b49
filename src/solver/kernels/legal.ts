// Finds the guesses of a pool that are legal in hard mode. A mask has one bit for each guess, so 16 bits for a block.
import { copiesNeeded, greenAt, neededThrice } from "./demands";
import { spend } from "./host";
import { LENGTH } from "./length";
import { allocate } from "./memory";
import { lanesWith, PLANE_BYTES } from "./planes";
import { SearchState } from "./state";

/** A demand is a letter and one of these: its place, or the last place plus the copies that are needed of it. */
const DEMANDS_A_LETTER: i32 = 2 * LENGTH;
const DEMANDS: i32 = 26 * DEMANDS_A_LETTER;
const FLAG_BYTES: i32 = 48;

/** For each demand, the mask of the guesses that meet it. A mask is worked out when it is first needed. */
@unmanaged
export class Masks {
  /** What hard mode demanded where the pool was made. All its guesses meet that. */
  letters: u64;
  greens: Greens;
  planes: usize;
  size: i32;
  /** The length of one mask, in whole vectors. */
  bytes: usize;
  /** A bit for each demand: whether its mask is there. The masks follow. */
  flags: usize;

  /** Clears the bits of `mask` whose guesses do not meet the state's demands. */
  restrict(mask: usize, state: SearchState): void {
    for (let place = 0; place < LENGTH; place++) {
      const letter = greenAt(state.greens, place);
      if (letter >= 0 && letter !== greenAt(this.greens, place)) this.keepCommon(mask, this.meeting(letter, place));
    }
    if (state.letters === this.letters && !neededThrice(state.greens)) return;
    for (let rest = i32(state.letters) & 0x3ff_ffff; rest; rest &= rest - 1) {
      const copies = copiesNeeded(state.greens, state.letters, ctz(rest));
      if (copies > copiesNeeded(this.greens, this.letters, ctz(rest)))
        this.keepCommon(mask, this.meeting(ctz(rest), LENGTH - 1 + copies));
    }
  }

  /** A new mask of the guesses that are legal at the state. */
  legalAt(state: SearchState): usize {
    const mask = allocate(this.bytes);
    for (let at: usize = 0; at < this.bytes; at += 16) v128.store(mask + at, i8x16.splat(-1));
    const edge = mask + ((this.size >> 4) << 1);
    const lastLanes: i32 = (1 << (this.size & 15)) - 1;
    store<u16>(edge, lastLanes);
    v128.store(edge, i8x16.splat(0), 2);
    this.restrict(mask, state);
    return mask;
  }

  /** Makes each mask be worked out again. */
  forget(): void {
    for (let at = 0; at < FLAG_BYTES; at += 16) v128.store(this.flags + at, i8x16.splat(0));
  }

  countGuesses(mask: usize): i32 {
    let count = 0;
    for (let at = mask, end = mask + this.bytes; at < end; at += 8) count += i32(popcnt(load<u64>(at)));
    return count;
  }

  /** The blocks that hold any guess of the mask. */
  countBlocks(mask: usize): i32 {
    let count = 0;
    for (let at = mask, end = mask + this.bytes; at < end; at += 16) {
      count += 8 - popcnt(i16x8.bitmask(i16x8.eq(v128.load(at), i16x8.splat(0))));
    }
    return count;
  }

  /** The mask of the guesses that meet one demand. It must not be changed. */
  meeting(letter: i32, kind: i32): usize {
    const index = letter * DEMANDS_A_LETTER + kind;
    const known = this.flags + FLAG_BYTES + index * this.bytes;
    const flag = this.flags + (index >> 3);
    if (!(i32(load<u8>(flag)) & (1 << (index & 7)))) {
      store<u8>(flag, i32(load<u8>(flag)) | (1 << (index & 7)));
      writeMask(known, this.planes, (this.size + 15) >> 4, i8x16.splat(i8(letter)), kind);
    }
    return known;
  }

  /** Clears the bits of `mask` that `other` does not have. */
  keepCommon(mask: usize, other: usize): void {
    const bytes = this.bytes;
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(mask + at, v128.and(v128.load(mask + at), v128.load(other + at)));
    }
    spend(20 + i32(bytes >> 4));
  }
}

export function openMasks(state: SearchState): Masks {
  const masks = changetype<Masks>(allocate(offsetof<Masks>()));
  masks.letters = state.letters;
  masks.greens = state.greens;
  return masks;
}

/** Makes room for the masks of `size` guesses with the given planes. */
export function reserveMasks(masks: Masks, planes: usize, size: i32): void {
  masks.planes = planes;
  masks.size = size;
  masks.bytes = usize((size >> 7) + 1) << 4;
  masks.flags = allocate(FLAG_BYTES + DEMANDS * masks.bytes);
  masks.forget();
}

/** The 16 bits of one block. */
export function lanesOf(mask: usize, block: i32): i32 {
  return load<u16>(mask + (usize(block) << 1));
}

function writeMask(mask: usize, planes: usize, blocks: i32, letter: v128, kind: i32): void {
  const fewer = i8x16.splat(i8(kind - LENGTH));
  for (let block = 0; block < blocks; block++, planes += PLANE_BYTES) {
    const meets = kind < LENGTH ? lanesWith(planes, letter, kind) : i8x16.gt_s(copiesIn(planes, letter), fewer);
    store<u16>(mask + (block << 1), i8x16.bitmask(meets));
  }
  spend(6 * blocks);
}

function copiesIn(planes: usize, letter: v128): v128 {
  const first = i8x16.add(lanesWith(planes, letter, 0), lanesWith(planes, letter, 1));
  const next = i8x16.add(lanesWith(planes, letter, 2), lanesWith(planes, letter, 3));
  let copies = i8x16.neg(i8x16.add(i8x16.add(first, next), lanesWith(planes, letter, 4)));
  for (let place = 5; place < LENGTH; place++) copies = i8x16.sub(copies, lanesWith(planes, letter, place));
  return copies;
}
