// A history heuristic: how often sets of each sort have turned out to lose a word on this board, and what it cost to
// find out. It only chooses what is tried first, so no value rests on it.
import { greenAt } from "./demands";
import { LENGTH } from "./length";
import { allocateZeroed } from "./memory";
import { SearchState } from "./state";

@unmanaged
export class LossHistory {
  work: f32;
  tries: i32;
  losses: i32;
  skips: i32;

  note(isLost: bool, work: i64): void {
    this.tries++;
    this.losses += i32(isLost);
    this.work += f32(work);
  }

  /** Whether such sets lose at least `percent` times in 100. Now and then it says so anyway, to keep learning. */
  oftenLoses(percent: i32): bool {
    return 100 * (this.losses + 1) >= percent * (this.tries + 1) || (++this.skips & 31) === 0;
  }

  /** Losses found for the work spent. An untried sort looks promising, and so does a small set, as it refutes more. */
  promise(size: i32): f32 {
    return (f32(this.losses) + 0.5) / (this.work + f32(size * size * 100)) / f32(size);
  }
}

const SIZES: i32 = 32;
let histories: usize = 0;

export function openHistories(): void {
  histories = allocateZeroed(2 * 8 * 8 * SIZES * offsetof<LossHistory>());
}

/** The history of sets of `size` words with the state's guesses left and about as many demands. */
export function lossHistoryOf(state: SearchState, size: i32, isCore: bool): LossHistory {
  const demands = min(7, i32(popcnt(state.letters)) + popcnt(greenPlaces(state.greens)));
  const halfOctaves = 63 - i32(clz(u64(size) * u64(size)));
  const index = ((i32(isCore) * 8 + min(7, state.guessesLeft)) * 8 + demands) * SIZES + min(SIZES - 1, halfOctaves);
  return changetype<LossHistory>(histories + index * offsetof<LossHistory>());
}

function greenPlaces(greens: Greens): i32 {
  let places = 0;
  for (let place = 0; place < LENGTH; place++) places |= i32(greenAt(greens, place) >= 0) << place;
  return places;
}
