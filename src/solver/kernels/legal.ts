// Tests 16 guesses at a time against hard mode.
import { copiesNeeded, greenAt } from "./clues";
import { lanesWith } from "./planes";
import { Spot } from "./spot";

/** Pairs of a letter and its place, then pairs of a letter and one less than its copies. */
const DEMANDS: usize = memory.data(20, 4);
let greensEnd: usize = 0;
let demandsEnd: usize = 0;

/** Sets what `legalLanes` tests: the spot's demands beyond those that are given, and known to be met. */
export function listDemands(spot: Spot, greens: u32, letters: u64): void {
  let end: usize = DEMANDS;
  for (let place = 0; place < 5; place++) {
    if (greenAt(spot.greens, place) === greenAt(greens, place)) continue;
    store<u16>(end, greenAt(spot.greens, place) | (place << 8));
    end += 2;
  }
  greensEnd = end;
  for (let rest = i32(spot.letters) & 0x3ff_ffff; rest; rest &= rest - 1) {
    const copies = copiesNeeded(spot.letters, ctz(rest));
    if (copies === copiesNeeded(letters, ctz(rest))) continue;
    store<u16>(end, ctz(rest) | ((copies - 1) << 8));
    end += 2;
  }
  demandsEnd = end;
}

/** All ones in the lanes of those words of a block that meet the demands. */
export function legalLanes(planes: usize): v128 {
  let legal = i8x16.splat(-1);
  for (let at = DEMANDS; at < greensEnd; at += 2)
    legal = v128.and(legal, lanesWith(planes, v128.load8_splat(at), load<u8>(at, 1)));
  for (let at = greensEnd; at < demandsEnd; at += 2) {
    legal = v128.and(legal, i8x16.gt_s(copiesIn(planes, v128.load8_splat(at)), v128.load8_splat(at, 1)));
  }
  return legal;
}

function copiesIn(planes: usize, letter: v128): v128 {
  const first = i8x16.add(lanesWith(planes, letter, 0), lanesWith(planes, letter, 1));
  return i8x16.neg(
    i8x16.add(
      i8x16.add(first, lanesWith(planes, letter, 2)),
      i8x16.add(lanesWith(planes, letter, 3), lanesWith(planes, letter, 4)),
    ),
  );
}
