// A state whose candidates have weights. They are numbered heaviest first, so a state's first word is its likeliest.
// Every word must be won, but only the first `countedWords` of the board add to the cost.
import { MAX_WORDS } from "../constants";
import { allocate } from "../memory";
import { SearchState, STATE_BYTES } from "../state";
import { idOf } from "../words";
import { isUnder, pair } from "./value";

/** Where the caller writes the candidates' weights, 64-bit floats. */
export const WEIGHTS: usize = allocate(MAX_WORDS * 8);
let countedWords = 0;

export function setCountedWords(count: i32): void {
  countedWords = count;
}

export function weightAt(state: SearchState, index: i32): f64 {
  return load<f64>(WEIGHTS + (usize(state.id(index)) << 3));
}

// What `Weighted.winner` holds in place of a word.
export const NO_WINNER: i32 = -1;
export const NOT_ASKED: i32 = -2;
/** A beam search found none in the work that it allows. */
export const GAVE_UP: i32 = -3;

@unmanaged
export class Weighted {
  /** The two halves of `lower`. The compiler has no vector fields. */
  lost: f64;
  cost: f64;
  /** The weight of the counted words. */
  weight: f64;
  state: SearchState;
  /** How many of the words are counted. They come first. */
  counted: i32;
  /** The dictionary word that reaches the value, or until that is known the most promising one, or -1. */
  guess: i32;
  /** A guess that makes a win certain. */
  winner: i32;
  /** Whether `lower` is the value itself. */
  isExact: bool;
  /** Whether a scan of the pool has nothing more to add to `lower`. */
  scanned: bool;
  /** Whether `lower` rests on a beam search, and so is not proved. */
  isFromBeam: bool;

  /** The value is at least this. */
  get lower(): v128 {
    return v128.load(changetype<usize>(this));
  }

  set lower(value: v128) {
    v128.store(changetype<usize>(this), value);
  }

  hasUncounted(): bool {
    return this.counted < this.state.size;
  }

  /** Whether it is still unknown if the value is under `beta`. */
  isOpen(beta: v128): bool {
    return !this.isExact && isUnder(this.lower, beta);
  }

  raise(lower: v128): void {
    if (isUnder(this.lower, lower)) this.lower = lower;
  }

  settle(value: v128, guess: i32): void {
    this.lower = value;
    this.guess = guess;
    this.isExact = true;
  }
}

export const WEIGHTED_BYTES: usize = (offsetof<Weighted>() + 15) & ~15;

/** Fills in a `Weighted` at `address`, with what the state's weights alone say of its value. */
export function weigh(address: usize, state: SearchState): Weighted {
  const weighted = changetype<Weighted>(address);
  let counted = 0;
  let weight: f64 = 0;
  for (; counted < state.size && state.id(counted) < countedWords; counted++) weight += weightAt(state, counted);
  weighted.state = state;
  weighted.counted = counted;
  weighted.weight = weight;
  weighted.guess = -1;
  weighted.winner = NOT_ASKED;
  weighted.isExact = false;
  weighted.scanned = false;
  weighted.isFromBeam = false;
  // Only one word can be found by the first guess.
  weighted.lower = pair(0, counted ? 2 * weight - weightAt(state, 0) : 0);
  if (state.guessesLeft === 1) {
    let lost: f64 = 0;
    for (let index = 1; index < state.size; index++) lost += weightAt(state, index);
    weighted.settle(pair(lost, weight), idOf(state.word(0)));
  } else if (counted <= 2 && state.size <= state.guessesLeft) {
    // Guessing the words in turn, likeliest first, wins and meets the bound.
    weighted.settle(weighted.lower, idOf(state.word(0)));
    weighted.winner = weighted.guess;
  }
  return weighted;
}

/** A fresh copy of the state with only its first `size` words. */
export function firstWords(state: SearchState, size: i32): SearchState {
  const copy = changetype<SearchState>(allocate(STATE_BYTES));
  memory.copy(changetype<usize>(copy), changetype<usize>(state), STATE_BYTES);
  copy.size = size;
  copy.forget(state.guessesLeft, state.ceiling);
  return copy;
}

/** The counted words alone. Any plan for the whole serves them, so their value is a lower bound for it. */
export function countedPart(whole: Weighted): Weighted {
  return weigh(allocate(WEIGHTED_BYTES), firstWords(whole.state, whole.counted));
}
