// The objective `total`: the guesses needed, summed over the candidates, by a plan that finds every one of them.
import { MAX_WORDS, NEVER, TOTAL } from "../constants";
import { LossHistory } from "../history";
import { byPatience } from "../limits";
import { scanForMost } from "../most-groups";
import { Pool } from "../pool";
import { SearchState } from "../state";
import { ExactObjective } from "./objective";

/**
 * The group-count bound, from which all others here follow. Each of n words takes three guesses, less what is saved:
 * the second guess finds at most one word in each of the k groups that the first makes, and a first guess that is a
 * candidate saves one more. With `merit` for k, or for k + 1 in that case, the total is at least 3n - merit.
 */
function totalAt(size: i32, merit: i32): i32 {
  return 3 * size - merit;
}

/** The merit at which that bound equals `total`. The formula is its own inverse. */
function meritFor(size: i32, total: i32): i32 {
  return totalAt(size, total);
}

@final
@unmanaged
export class Total extends ExactObjective {
  id(): i32 {
    return TOTAL;
  }

  lost(): i32 {
    return NEVER;
  }

  costOfGuess(size: i32): i32 {
    return size;
  }

  leastValue(size: i32, guessesLeft: i32, ceiling: i32): i32 {
    if (guessesLeft < min(size, 2) || (guessesLeft === 2 && ceiling < size)) return NEVER;
    return totalAt(size, min(size, ceiling) + 1);
  }

  mostTrivial(guessesLeft: i32): i32 {
    return guessesLeft < 2 ? MAX_WORDS : 2;
  }

  uselessMerit(state: SearchState, beta: i32): i32 {
    return max(state.guessesLeft === 2 ? state.size - 1 : 1, meritFor(state.size, beta));
  }

  restsOnGroups(_state: SearchState): bool {
    return true;
  }

  groupsToRefute(state: SearchState, enough: i32): i32 {
    return state.guessesLeft === 2 ? state.size - 1 : meritFor(state.size, enough) - 1;
  }

  scansInBulk(state: SearchState): bool {
    return state.guessesLeft > 3;
  }

  leastByGroups(state: SearchState, own: i32): i32 {
    return totalAt(state.size, max(own + 1, state.ceiling));
  }

  /** With more guesses left, totals cut sooner than a probe. */
  probesWith(guessesLeft: i32): bool {
    return guessesLeft === 3;
  }

  /** A probe that finds a win is wasted on a total, so it must have a fair chance of finding none. */
  isWorthProbing(group: SearchState, history: LossHistory): bool {
    return group.size >= byPatience(10) && history.oftenLoses(20);
  }

  takeProbe(group: SearchState, probe: SearchState): void {
    if (probe.lower) group.lower = NEVER;
  }

  refutesTies(): bool {
    return false;
  }

  /** Groups of one and two words cost exactly what the bound allows, and no other word has more merit than the size. */
  settleByCandidate(state: SearchState, candidate: i32, own: i32): void {
    if (own >= state.size - i32(state.guessesLeft > 2)) state.settle(totalAt(state.size, own + 1), candidate);
  }

  gainsByScan(_state: SearchState): bool {
    return true;
  }

  boundByGroups(state: SearchState, pool: Pool, _candidate: i32, own: i32, enough: i32): void {
    const size = state.size;
    if (state.guessesLeft === 2) {
      const guess = scanForMost(pool, state, size - 1).guess;
      state.settle(guess < 0 ? NEVER : totalAt(size, size), guess);
      return;
    }
    const floor = max(own + 1, this.groupsToRefute(state, enough));
    const finest = scanForMost(pool, state, floor);
    state.lower = max(state.lower, this.leastByGroups(state, own));
    state.scanned = finest.guess >= 0 || floor === own + 1;
    if (finest.guess >= 0 && finest.groups >= size - 1) state.settle(state.lower, finest.guess);
  }
}

export const total = changetype<Total>(0);
