import { ENDLESS, NORMAL } from "./constants";
import { allocate } from "./memory";
import { CANDIDATE_LETTERS, CANDIDATES, wordAt } from "./words";

/** The rule of the board that is open. */
export let rule: i32 = NORMAL;

export function setRule(value: i32): void {
  rule = value;
}

/** The candidates, hard mode's demands and the guesses left, and what is known so far of their value. */
@unmanaged
export class SearchState {
  /** The letters that hard mode demands; see demands.ts. */
  letters: u64;
  /** The letters that hard mode fixes in place. */
  greens: Greens;
  /** The candidates, as ascending 16-bit numbers. */
  ids: usize;
  size: i32;
  guessesLeft: i32;
  /** The value is at least this. */
  lower: i32;
  /** The dictionary word that reaches the value, or -1 if none is known. */
  guess: i32;
  /** No legal guess splits the candidates into more groups than this. */
  ceiling: i32;
  /** The colour code that led here. */
  code: i32;
  /** The hash of the state, or 0 until it is needed. */
  hash: u32;
  /** Whether `lower` is the value itself. */
  isExact: bool;
  /** Whether a scan of the pool has nothing more to add to `lower`. */
  scanned: bool;

  id(index: i32): i32 {
    return load<u16>(this.ids + (usize(index) << 1));
  }

  word(index: i32): u64 {
    return wordAt(CANDIDATES, this.id(index));
  }

  /** The letters of one candidate, one bit each. */
  lettersAt(index: i32): i32 {
    return load<i32>(CANDIDATE_LETTERS + (this.id(index) << 2));
  }

  /** The letters that are in all the candidates, one bit each. */
  sharedLetters(): i32 {
    let shared = -1;
    for (let index = 0; index < this.size && shared; index++) shared &= this.lettersAt(index);
    return shared;
  }

  /** Whether it is still unknown if the value is under `beta`. */
  isOpen(beta: i32): bool {
    return !this.isExact && this.lower < beta;
  }

  guessesAfter(): i32 {
    return this.guessesLeft === ENDLESS ? ENDLESS : this.guessesLeft - 1;
  }

  /** Records a search's result: the value and its guess, or with -1 for the guess only a lower bound. */
  settle(value: i32, guess: i32): void {
    this.lower = value;
    this.guess = guess;
    this.isExact = guess >= 0;
  }

  /** The same state in new memory, with nothing known of its value. */
  copy(): SearchState {
    const copy = changetype<SearchState>(allocate(STATE_BYTES));
    memory.copy(changetype<usize>(copy), changetype<usize>(this), STATE_BYTES);
    copy.forget(this.guessesLeft, this.ceiling);
    return copy;
  }

  /** Drops all that is known of the value. */
  forget(guessesLeft: i32, ceiling: i32): void {
    this.guessesLeft = guessesLeft;
    this.ceiling = min(ceiling, this.size);
    this.settle(0, -1);
    this.hash = 0;
    this.scanned = false;
  }
}

export const STATE_BYTES: usize = (offsetof<SearchState>() + 7) & ~7;

export function stateAt(states: usize, index: i32): SearchState {
  return changetype<SearchState>(states + usize(index) * STATE_BYTES);
}
