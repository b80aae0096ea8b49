// The objective `losses`: the number of candidates that a plan does not find with the guesses left.
import { LOSSES, MAX_WORDS } from "../constants";
import { LossHistory } from "../history";
import { scanForMost } from "../most-groups";
import { Pool } from "../pool";
import { SearchState } from "../state";
import { ExactObjective } from "./objective";

@final
@unmanaged
export class Losses extends ExactObjective {
  id(): i32 {
    return LOSSES;
  }

  lost(): i32 {
    return 1;
  }

  costOfGuess(_size: i32): i32 {
    return 0;
  }

  /** The last guess finds one word, so two guesses find one word for each group that the first makes. */
  leastValue(size: i32, guessesLeft: i32, ceiling: i32): i32 {
    if (guessesLeft < 2) return size - guessesLeft;
    return guessesLeft === 2 ? max(0, size - ceiling) : 0;
  }

  mostTrivial(guessesLeft: i32): i32 {
    return guessesLeft < 2 ? MAX_WORDS : guessesLeft;
  }

  uselessMerit(state: SearchState, beta: i32): i32 {
    return state.guessesLeft === 2 ? max(1, this.groupsToRefute(state, beta)) : 1;
  }

  restsOnGroups(state: SearchState): bool {
    return state.guessesLeft === 2;
  }

  groupsToRefute(state: SearchState, enough: i32): i32 {
    return state.size - enough;
  }

  scansInBulk(_state: SearchState): bool {
    return false;
  }

  leastByGroups(state: SearchState, _own: i32): i32 {
    return this.leastValue(state.size, state.guessesLeft, state.ceiling);
  }

  probesWith(guessesLeft: i32): bool {
    return guessesLeft > 2;
  }

  isWorthProbing(_group: SearchState, _history: LossHistory): bool {
    return true;
  }

  takeProbe(group: SearchState, probe: SearchState): void {
    group.settle(probe.lower, probe.guess);
  }

  refutesTies(): bool {
    return true;
  }

  /** With this many groups, even the largest is small enough to be guessed word by word. */
  settleByCandidate(state: SearchState, candidate: i32, own: i32): void {
    if (state.size - own + 2 <= state.guessesLeft) state.settle(0, candidate);
  }

  gainsByScan(state: SearchState): bool {
    return state.guessesLeft === 2;
  }

  boundByGroups(state: SearchState, pool: Pool, candidate: i32, own: i32, _enough: i32): void {
    const finest = scanForMost(pool, state, own);
    state.settle(state.size - finest.groups, finest.guess < 0 ? candidate : finest.guess);
  }
}

export const losses = changetype<Losses>(0);
