// Words that may be guessed only where they can be the answer. No pool holds them: a spot tries its own as candidates.
//
// They make an exception to the fact that most pruning rests on. A plan for a set of candidates may guess such a word,
// and a subset without it may not. So a subset is never harder than the whole only if it keeps all of these words.
import { LIKELIEST_ONLY, MAX_WORDS } from "./constants";
import { take } from "./memory";
import { Spot } from "./spot";
import { idOf } from "./words";

/** Where the caller writes a byte for each dictionary word: 0, `ANSWER_ONLY` or `LIKELIEST_ONLY`. */
export const RESTRICTIONS: usize = take(MAX_WORDS);

/** The restrictions that occur among the board's candidates, ORed together. */
let onBoard = 0;

export function noteRestrictions(root: Spot): void {
  onBoard = 0;
  for (let index = 0; index < root.size; index++) onBoard |= restrictionOf(root.word(index));
}

export function restrictionOf(word: u64): i32 {
  return load<u8>(RESTRICTIONS + idOf(word));
}

/** Whether the spot's candidate at `index` is a legal guess there. The first always is. */
export function mayGuess(spot: Spot, index: i32): bool {
  return !(onBoard & LIKELIEST_ONLY) || index === 0 || restrictionOf(spot.word(index)) !== LIKELIEST_ONLY;
}

/** The index of the spot's next restricted candidate from `from` on, or -1. */
export function nextRestricted(spot: Spot, from: i32): i32 {
  for (let index = from; onBoard && index < spot.size; index++) if (restrictionOf(spot.word(index))) return index;
  return -1;
}

/** Whether the candidate at `index` is restricted, and a plan for the spot may guess it to tell others apart. */
export function mayServeAsTest(spot: Spot, index: i32): bool {
  return onBoard !== 0 && restrictionOf(spot.word(index)) !== 0 && (spot.guessesLeft > 2 || mayGuess(spot, index));
}

/** Whether the spot holds a word that is legal only where it is the likeliest. */
export function hasLikeliestOnly(spot: Spot): bool {
  for (let index = 0; onBoard & LIKELIEST_ONLY && index < spot.size; index++) {
    if (restrictionOf(spot.word(index)) === LIKELIEST_ONLY) return true;
  }
  return false;
}

/** A subset takes over the ceiling of the whole, unless its first word has only now become a legal guess. */
export function correctCeiling(subset: Spot): void {
  if (onBoard & LIKELIEST_ONLY && restrictionOf(subset.word(0)) === LIKELIEST_ONLY) subset.ceiling = subset.size;
}
