// A core is the part of a group that is hardest to tell apart: the candidates most like one another. A plan for the
// whole would serve the core, so a core that cannot be won proves that the whole cannot. That fails under the strict
// rule, where the words outside a core are guesses that it would lack.
import { correctCeiling, mayServeAsTest } from "./answer-only";
import { STRICT } from "./constants";
import { LossHistory, lossHistoryOf } from "./history";
import { spend } from "./host";
import { allocate } from "./memory";
import { rankBySimilarity } from "./similarity";
import { rule, SearchState } from "./state";

/** Ranking the words of a larger group would outlast a slice. */
const MOST_RANKED: i32 = 1500;

/** Ever larger cores of one group. */
@unmanaged
export class Cores {
  group: SearchState;
  /** The current core, and the history of cores of its sort. */
  core: SearchState;
  history: LossHistory;
  nextSize: i32;
  mostSize: i32;
  /** Zero until it is needed. */
  ranks: usize;

  /** Moves on to the next core, if there is one. Sizes that have seldom lost a word are skipped. */
  advance(): bool {
    while (this.nextSize <= this.mostSize) {
      const size = this.nextSize;
      this.nextSize = (size * 8) / 5;
      this.history = lossHistoryOf(this.group, size, true);
      if (!this.history.oftenLoses(8)) continue;
      if (!this.ranks) this.ranks = rankBySimilarity(this.group);
      this.core = coreOf(this.group, this.ranks, size);
      return true;
    }
    return false;
  }
}

export function openCores(group: SearchState): Cores {
  const cores = changetype<Cores>(allocate(offsetof<Cores>()));
  cores.group = group;
  cores.ranks = 0;
  cores.nextSize = group.guessesLeft > 2 ? 12 : 5;
  cores.mostSize = rule === STRICT || group.size > MOST_RANKED ? 0 : (5 * group.size) / 6;
  if (group.guessesLeft === 2) cores.mostSize = min(cores.mostSize, 12);
  return cores;
}

/** The state with only its `size` candidates of the first ranks, and the restricted ones. */
function coreOf(state: SearchState, ranks: usize, size: i32): SearchState {
  const core = state.copy();
  core.ids = allocate(state.size << 1);
  core.size = 0;
  for (let index = 0; index < state.size; index++) {
    const isKept = i32(load<u16>(ranks + (index << 1))) < size || mayServeAsTest(state, index);
    if (isKept) store<u16>(core.ids + (core.size++ << 1), state.id(index));
  }
  core.ceiling = min(core.ceiling, core.size);
  correctCeiling(core);
  spend(4 * state.size);
  return core;
}
