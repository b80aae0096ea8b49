// A trait is something that all the words of a set have in common, such as "has an E", "has no T" or "has an A in
// second place". passes.ts sorts the queued groups by them.
import { setBit } from "./bit-sliced";
import { HARD } from "./constants";
import { greenAt } from "./demands";
import { spend } from "./host";
import { Masks } from "./legal";
import { LENGTH } from "./length";
import { allocate, allocateZeroed } from "./memory";
import { profileOf } from "./profile";
import { rule, SearchState } from "./state";

// A trait's number is 26 times its kind, plus its letter. A kind is a place, or one of these. Up to `HAS` they are legal.ts's.
const HAS: i32 = LENGTH;
const LACKS: i32 = HAS + 1;
export const TRAITS: i32 = 26 * (LACKS + 1);

/** For each trait, a row with a bit for each of some sets. */
@unmanaged
export class TraitTable {
  rows: usize;
  /** The length of a row, a multiple of 8. */
  bytes: usize;

  rowOf(trait: i32): usize {
    return this.rows + trait * this.bytes;
  }

  /** Notes the traits of one candidate of the state. */
  addWord(state: SearchState, index: i32): void {
    this.addSet(index, state.ids + (index << 1), 1, -1, -1);
  }

  /** In hard mode a group has a letter, or has it in a place, only if that is also demanded of its guesses. */
  addGroup(index: i32, group: SearchState): void {
    let greens = 0;
    for (let place = 0; place < LENGTH; place++) greens |= i32(greenAt(group.greens, place) >= 0) << place;
    this.addSet(index, group.ids, group.size, rule === HARD ? i32(group.letters) : -1, rule === HARD ? greens : -1);
  }

  /** Only the given `letters` and `places` count as had. */
  private addSet(index: i32, ids: usize, size: i32, letters: i32, places: i32): void {
    const profile = profileOf(ids, size);
    this.add(index, HAS, profile.inAll() & letters);
    this.add(index, LACKS, ~profile.inAny);
    for (let place = 0; place < LENGTH; place++) {
      if (popcnt(profile.at(place)) === 1 && (places >> place) & 1) this.add(index, place, profile.at(place));
    }
    spend(200 + 3 * size);
  }

  private add(index: i32, kind: i32, letters: i32): void {
    for (let rest = letters & 0x3ff_ffff; rest; rest &= rest - 1) setBit(this.rowOf(26 * kind + ctz(rest)), index);
  }
}

export function openTraitTable(sets: i32): TraitTable {
  const table = changetype<TraitTable>(allocate(offsetof<TraitTable>()));
  table.bytes = usize((sets + 63) >> 6) << 3;
  table.rows = allocateZeroed(TRAITS * table.bytes);
  return table;
}

/** The mask of the guesses that are legal in a group with the trait, or zero if it demands nothing. */
export function guessesFor(masks: Masks, trait: i32): usize {
  const kind = trait / 26;
  return rule !== HARD || kind === LACKS ? 0 : masks.meeting(trait % 26, kind);
}
