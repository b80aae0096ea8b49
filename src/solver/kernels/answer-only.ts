// Words that may be guessed only where they can be the answer. No pool holds them: a state tries its own as candidates.
//
// They make an exception to the fact that most pruning rests on. A plan for a set of candidates may guess such a word,
// and a subset without it may not. So a subset is never harder than the whole only if it keeps all of these words.
import { AVOIDED, LIKELIEST_ONLY, MAX_WORDS } from "./constants";
import { allocate } from "./memory";
import { SearchState } from "./state";
import { idOf } from "./words";

/** Where the caller writes a byte for each dictionary word: 0, `ANSWER_ONLY`, `LIKELIEST_ONLY` or `AVOIDED`. */
export const RESTRICTIONS: usize = allocate(MAX_WORDS);

/** The restrictions that occur among the board's candidates, ORed together. */
let onBoard = 0;

export function noteRestrictions(root: SearchState): void {
  onBoard = 0;
  for (let index = 0; index < root.size; index++) onBoard |= restrictionOf(root.word(index));
}

export function restrictionOf(word: u64): i32 {
  return i32(load<u8>(RESTRICTIONS + idOf(word))) & ~AVOIDED;
}

/** Whether a plan for the state should do without the dictionary word `id` if it can. */
export function isAvoided(state: SearchState, id: i32): bool {
  if (i32(load<u8>(RESTRICTIONS + id)) !== AVOIDED) return false;
  for (let index = 0; index < state.size; index++) if (idOf(state.word(index)) === id) return false;
  return true;
}

/** Whether the state's candidate at `index` is a legal guess there. The first always is. */
export function mayGuess(state: SearchState, index: i32): bool {
  return !(onBoard & LIKELIEST_ONLY) || index === 0 || restrictionOf(state.word(index)) !== LIKELIEST_ONLY;
}

/** The index of the state's next restricted candidate from `from` on, or -1. */
export function nextRestricted(state: SearchState, from: i32): i32 {
  for (let index = from; onBoard && index < state.size; index++) if (restrictionOf(state.word(index))) return index;
  return -1;
}

/** Whether the candidate at `index` is restricted, and a plan for the state may guess it to tell others apart. */
export function mayServeAsTest(state: SearchState, index: i32): bool {
  return onBoard !== 0 && restrictionOf(state.word(index)) !== 0 && (state.guessesLeft > 2 || mayGuess(state, index));
}

/** Whether the state holds a word that is legal only where it is the likeliest. */
export function hasLikeliestOnly(state: SearchState): bool {
  for (let index = 0; onBoard & LIKELIEST_ONLY && index < state.size; index++) {
    if (restrictionOf(state.word(index)) === LIKELIEST_ONLY) return true;
  }
  return false;
}

/** A subset takes over the ceiling of the whole, unless its first word has only now become a legal guess. */
export function correctCeiling(subset: SearchState): void {
  if (onBoard & LIKELIEST_ONLY && restrictionOf(subset.word(0)) === LIKELIEST_ONLY) subset.ceiling = subset.size;
}
