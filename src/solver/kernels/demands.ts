// What hard mode demands of a guess.
//   greens:  5 bits a place: its fixed letter + 1, or 0.
//   letters: bit L if letter L is needed, and bit 26 + L if twice. Only one letter can be needed more often than
//            that: it is in bits 52 to 56, with its count above.
import { SearchState } from "./state";
import { letterCode } from "./words";

const ONCE_OR_TWICE: u64 = (u64(1) << 52) - 1;

/** For each colour code: all 5 bits of each green place, and from bit 25 one bit for each place that is not grey. */
const COLOURED: usize = memory.data(243 * 4, 4);
for (let code = 0; code < 243; code++) {
  let places = 0;
  for (let place = 0, rest = code; rest; place++, rest /= 3) {
    if (rest % 3) places |= (1 << (25 + place)) | (rest % 3 === 2 ? 31 << (5 * place) : 0);
  }
  store<i32>(COLOURED + (code << 2), places);
}

/** Adds the demands of one row to those of the state. */
export function addDemands(state: SearchState, guess: u64, code: i32): void {
  const places = load<i32>(COLOURED + (code << 2));
  let letters: u64 = 0;
  let often: u64 = 0;
  let greens = 0;
  for (let rest = places >> 25; rest; rest &= rest - 1) {
    const letter = letterCode(guess, ctz(rest));
    greens |= (letter + 1) << (5 * ctz(rest));
    const once = u64(1) << u64(letter);
    if (letters & (once << 26)) often = often ? often + 32 : 3 * 32 + letter;
    else letters |= once | ((letters & once) << 26);
  }
  state.greens |= greens & places;
  state.letters = ((state.letters | letters) & ONCE_OR_TWICE) | (max(often, state.letters >> 52) << 52);
}

export function greenAt(greens: u32, place: i32): i32 {
  return ((greens >> (5 * place)) & 31) - 1;
}

export function copiesNeeded(letters: u64, letter: i32): i32 {
  const often = i32(letters >> 52);
  if (often && (often & 31) === letter) return often >> 5;
  return (i32(letters >> u64(letter)) & 1) + (i32(letters >> u64(26 + letter)) & 1);
}

/** True only if every guess that is legal at `state` also meets the given demands. */
export function demandsAtLeast(state: SearchState, greens: u32, letters: u64): bool {
  if (letters & ~state.letters & ONCE_OR_TWICE) return false;
  if (letters >> 52 && letters >> 52 !== state.letters >> 52) return false;
  for (let place = 0; place < 5; place++) {
    if (greenAt(greens, place) >= 0 && greenAt(greens, place) !== greenAt(state.greens, place)) return false;
  }
  return true;
}
