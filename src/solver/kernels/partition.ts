// Sorts a state's candidates into the groups that one guess makes.
import { correctCeiling } from "./answer-only";
import { colourOf } from "./colours";
import { HARD, MAX_WORDS, NEVER } from "./constants";
import { addDemands } from "./demands";
import { spend } from "./host";
import { CODE_BITS, CODE_MASK, IS_LONG, SOLVED_CELL, SOLVED_CODE } from "./length";
import { allocate } from "./memory";
import { Pool } from "./pool";
import { colourRoot, hasAllCandidates } from "./root-colours";
import { rule, SearchState, STATE_BYTES, stateAt } from "./state";

/** The guess's colour code against each candidate of the state. */
const CODES: usize = allocate(MAX_WORDS * sizeof<Code>());
/** For each candidate, 16 bits: how many earlier ones have the same code. */
const RANKS: usize = allocate(MAX_WORDS * 2);
/** By code: the size of its group, and later where its members go. Zero for the codes that do not occur. */
const SIZES: usize = memory.data(4 << CODE_BITS, 16);
/** The codes that occur, in the order met. */
const PRESENT: usize = memory.data(sizeof<Code>() << CODE_BITS, 16);
/** The size and the code of each group that is kept, as they were met and then in order. */
const KEYS: usize = memory.data((4 << CODE_BITS) + 16, 16);
const ORDER: usize = memory.data(4 << CODE_BITS, 16);

/** How one guess colours a state's candidates. It is a scratch area: `partition` and the next `tally` overwrite it. */
@unmanaged
export class Tally {
  guess: u64;
  state: SearchState;
  groupCount: i32;
  /** Whether the codes are a table's labels, which name the groups and are not their colours. */
  isLabelled: bool;

  codeOf(group: i32): i32 {
    return load<Code>(group * sizeof<Code>(), PRESENT);
  }

  sizeOf(group: i32): i32 {
    return load<i32>(usize(this.codeOf(group)) << 2, SIZES);
  }

  /** The colour code of the state's candidate at `index`. */
  codeAt(index: i32): i32 {
    return load<Code>(CODES + index * sizeof<Code>());
  }
}

const TALLY = changetype<Tally>(memory.data(offsetof<Tally>(), 8));

/** Colours the candidates by one guess, from `column` of the pool's table where that is quickest, and counts the groups. */
export function tally(state: SearchState, guess: u64, pool: Pool, column: i32): Tally {
  const size = state.size;
  const codes = CODES;
  const isRoot = !IS_LONG && hasAllCandidates(state);
  if (isRoot) colourRoot(guess, codes);
  else if (column >= 0 && pool.tableRows) {
    const ids = state.ids;
    const tableRows = pool.tableRows;
    for (let index = 0; index < size; index++) {
      const cell = i32(load<u8>(load<u32>(tableRows + (usize(load<u16>(ids + (index << 1))) << 2)) + column));
      store<Code>(codes + index * sizeof<Code>(), IS_LONG && cell === SOLVED_CELL ? SOLVED_CODE : cell);
    }
  } else {
    for (let index = 0; index < size; index++)
      store<Code>(codes + index * sizeof<Code>(), colourOf(guess, state.word(index)));
    spend((IS_LONG ? 40 : 25) * size);
  }
  for (let group = 0, count = TALLY.groupCount; group < count; group++)
    store<i32>(usize(TALLY.codeOf(group)) << 2, 0, SIZES);
  let groups = 0;
  const ranks = RANKS;
  for (let index = 0; index < size; index++) {
    const code = usize(load<Code>(codes + index * sizeof<Code>()));
    const earlier = load<i32>(code << 2, SIZES);
    store<i32>(code << 2, earlier + 1, SIZES);
    store<u16>(ranks + (index << 1), earlier);
    store<Code>(groups * sizeof<Code>(), code, PRESENT);
    groups += i32(earlier === 0);
  }
  TALLY.guess = guess;
  TALLY.state = state;
  TALLY.isLabelled = !isRoot && column >= 0 && (IS_LONG ? pool.tableRows !== 0 : column < pool.labelled);
  TALLY.groupCount = groups;
  spend(40 + 8 * size);
  return TALLY;
}

/** The groups of one guess, largest first, and a lower bound on its value that follows theirs. */
@unmanaged
export class Groups {
  states: usize;
  count: i32;
  sum: i32;
  beta: i32;
  /** The group that was begun last, the sum without it, and the bound on it that would refute the guess. */
  current: SearchState;
  others: i32;
  enough: i32;

  at(index: i32): SearchState {
    return stateAt(this.states, index);
  }

  /** Whether the guess may still have a value under `beta`. */
  isOpen(): bool {
    return this.sum < this.beta && this.count > 0;
  }

  /** Starts work on one group. `end` adds what that gains to the sum. */
  begin(index: i32): SearchState {
    const group = this.at(index);
    this.current = group;
    this.others = this.sum - group.lower;
    this.enough = this.beta === NEVER ? NEVER : this.beta - this.others;
    return group;
  }

  end(): void {
    this.sum = this.others + this.current.lower;
  }
}

/** Writes the keys at `ORDER`, largest first. Each one's place is the number of larger ones, which takes no branch. */
function sortKeys(count: i32): void {
  const end = usize(count) << 2;
  v128.store(end, i32x4.splat(0), KEYS);
  for (let at: usize = 0; at < end; at += 16) {
    const keys = v128.load(at, KEYS);
    let places = i32x4.splat(0);
    for (let other: usize = 0; other < end; other += 4)
      places = i32x4.sub(places, i32x4.gt_s(v128.load32_splat(other, KEYS), keys));
    places = i32x4.shl(places, 2);
    store<i32>(i32x4.extract_lane(places, 0), i32x4.extract_lane(keys, 0), ORDER);
    store<i32>(i32x4.extract_lane(places, 1), i32x4.extract_lane(keys, 1), ORDER);
    store<i32>(i32x4.extract_lane(places, 2), i32x4.extract_lane(keys, 2), ORDER);
    store<i32>(i32x4.extract_lane(places, 3), i32x4.extract_lane(keys, 3), ORDER);
  }
}

/** Makes a state of each group that has at least `fewest` candidates. */
export function partition(tallied: Tally, fewest: i32): Groups {
  const state = tallied.state;
  const size = state.size;
  const groups = changetype<Groups>(allocate(offsetof<Groups>()));
  const ids = allocate(usize(size) << 2);
  let count = 0;
  for (let group = 0, groupCount = tallied.groupCount; group < groupCount; group++) {
    const key = (tallied.sizeOf(group) << CODE_BITS) | tallied.codeOf(group);
    // Smaller groups all go to the spare second half of `ids`.
    store<u32>(usize(key & CODE_MASK) << 2, ids + (size << 1), SIZES);
    store<i32>(usize(count) << 2, key, KEYS);
    count += i32(key >> CODE_BITS >= fewest);
  }
  sortKeys(count);
  groups.count = count;
  groups.states = allocate(count * STATE_BYTES);
  const guessesLeft = state.guessesAfter();
  for (let index = 0, next = ids; index < count; index++) {
    const key = load<i32>(ORDER + (index << 2));
    const group = groups.at(index);
    group.ids = next;
    group.size = key >> CODE_BITS;
    group.code = key & CODE_MASK;
    group.letters = state.letters;
    group.greens = state.greens;
    group.forget(guessesLeft, state.ceiling);
    store<u32>(usize(group.code) << 2, next, SIZES);
    next += group.size << 1;
  }
  for (let index = 0, members = state.ids, codes = CODES, ranks = RANKS; index < size; index++) {
    const first = load<u32>(usize(load<Code>(codes + index * sizeof<Code>())) << 2, SIZES);
    store<u16>(first + (usize(load<u16>(ranks + (index << 1))) << 1), load<u16>(members + (index << 1)));
  }
  for (let index = 0; index < count; index++) {
    const group = groups.at(index);
    if (tallied.isLabelled) group.code = colourOf(tallied.guess, group.word(0));
    if (rule === HARD) addDemands(group, tallied.guess, group.code);
    correctCeiling(group);
  }
  spend(60 * count + 6 * size);
  return groups;
}
