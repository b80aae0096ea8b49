// What hard mode demands of a guess.
//   greens:  5 bits a place: its fixed letter + 1, or 0. For long words also bit 36 + L if letter L is needed thrice.
//   letters: bit L if letter L is needed, and bit 26 + L if twice. Only one letter can be needed more often than the
//            bits say: it is in bits 52 to 56, with its count above.
import { COLOURINGS, IS_LONG, LENGTH } from "./length";
import { SearchState } from "./state";
import { letterCode } from "./words";

export const ONCE_OR_TWICE: u64 = (u64(1) << 52) - 1;
const THRICE_AT: u64 = 36;
const COLOURED_AT: Greens = Greens(5 * LENGTH);

/** For each colour code: all 5 bits of each green place, and above them one bit for each place that is not grey. */
const COLOURED: usize = memory.data(COLOURINGS * sizeof<Greens>(), 8);
for (let code = 0; code < COLOURINGS; code++) {
  let places: Greens = 0;
  for (let place: Greens = 0, rest = code; rest; place++, rest /= 3) {
    if (rest % 3) places |= Greens(1) << (COLOURED_AT + place);
    if (rest % 3 === 2) places |= Greens(31) << (5 * place);
  }
  store<Greens>(COLOURED + code * sizeof<Greens>(), places);
}

/** Adds the demands of one row to those of the state. */
export function addDemands(state: SearchState, guess: u64, code: i32): void {
  const places = load<Greens>(COLOURED + code * sizeof<Greens>());
  let letters: u64 = 0;
  let thrice: u64 = 0;
  let often: u64 = 0;
  let greens: Greens = 0;
  for (let rest = i32(places >> COLOURED_AT); rest; rest &= rest - 1) {
    const letter = letterCode(guess, ctz(rest));
    greens |= Greens(letter + 1) << Greens(5 * ctz(rest));
    const once = u64(1) << u64(letter);
    if (!(letters & (once << 26))) letters |= once | ((letters & once) << 26);
    else if (IS_LONG && !(thrice & once)) thrice |= once;
    else often = often ? often + 32 : (IS_LONG ? 4 : 3) * 32 + letter;
  }
  state.greens |= (greens & places) | Greens(thrice << THRICE_AT);
  state.letters = ((state.letters | letters) & ONCE_OR_TWICE) | (max(often, state.letters >> 52) << 52);
}

export function greenAt(greens: Greens, place: i32): i32 {
  return (i32(greens >> Greens(5 * place)) & 31) - 1;
}

/** The letters that both fix in the same place. */
export function commonGreens(a: Greens, b: Greens): Greens {
  let common: Greens = 0;
  for (let place = 0; place < LENGTH; place++)
    if (greenAt(a, place) === greenAt(b, place)) common |= a & (Greens(31) << Greens(5 * place));
  return common;
}

/** The letters that are needed three times, one bit each, if `greens` has room for them. */
export function neededThrice(greens: Greens): i32 {
  return i32(u64(greens) >> THRICE_AT);
}

export function copiesNeeded(greens: Greens, letters: u64, letter: i32): i32 {
  const often = i32(letters >> 52);
  if (often && (often & 31) === letter) return often >> 5;
  const upToTwo = (i32(letters >> u64(letter)) & 1) + (i32(letters >> u64(26 + letter)) & 1);
  return upToTwo + ((neededThrice(greens) >> letter) & 1);
}

/** True only if every guess that is legal at `state` also meets the given demands. */
export function demandsAtLeast(state: SearchState, greens: Greens, letters: u64): bool {
  if (letters & ~state.letters & ONCE_OR_TWICE || neededThrice(greens & ~state.greens)) return false;
  if (letters >> 52 && letters >> 52 !== state.letters >> 52) return false;
  for (let place = 0; place < LENGTH; place++) {
    if (greenAt(greens, place) >= 0 && greenAt(greens, place) !== greenAt(state.greens, place)) return false;
  }
  return true;
}
