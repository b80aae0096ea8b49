// What the tiles alone force, with no word list.

import { fits } from "../../game/colours.ts";
import { copiesOf, copiesShown } from "../../game/rules.ts";
import type { Row } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";

export const ALPHABET: readonly string[] = [..."abcdefghijklmnopqrstuvwxyz"];
export const PLACES: readonly number[] = Array.from({ length: WORDLE.length }, (_, place) => place);
export const BLANK = "_";

export interface Deductions {
  readonly rows: readonly Row[];
  /** The letters that the tiles show to be in the answer, each as often as they show it. */
  readonly known: string;
  /** The letters that no row has tried. */
  readonly untried: readonly string[];
  /** For each place, the letters that the tiles leave possible there, beyond the `known` copies. */
  readonly fillers: readonly (readonly string[])[];
  /** Every way to place the known letters, with blanks for the rest: "_r_n_". */
  readonly layouts: readonly string[];
}

export function deduce(rows: readonly Row[]): Deductions {
  const shown = (letter: string): number => Math.max(0, ...rows.map((row) => copiesShown(letter, row)));
  const isCapped = (letter: string): boolean =>
    rows.some((row) => copiesShown(letter, row) < copiesOf(letter, row.guess));
  const mayGo = (letter: string, place: number): boolean =>
    rows.every((row) => (row.guess[place] === letter) === (row.colours[place] === "g"));
  const known = ALPHABET.map((letter) => letter.repeat(shown(letter))).join("");

  function layoutsFrom(start: string, left: string): string[] {
    if (left.length > WORDLE.length - start.length) return [];
    if (start.length === WORDLE.length) return [start];
    const choices = [...new Set(left), BLANK].filter((letter) => mayGo(letter, start.length));
    return choices.flatMap((letter) => layoutsFrom(start + letter, left.replace(letter, "")));
  }

  return {
    rows,
    known,
    untried: ALPHABET.filter((letter) => rows.every(({ guess }) => !guess.includes(letter))),
    fillers: PLACES.map((place) => ALPHABET.filter((letter) => !isCapped(letter) && mayGo(letter, place))),
    layouts: layoutsFrom("", known).filter((layout) => fits(layout, rows)),
  };
}

/** The places whose letter the tiles leave open. */
export function openPlaces({ layouts }: Deductions): number[] {
  const [first = ""] = layouts;
  return PLACES.filter((place) => first[place] === BLANK || layouts.some((layout) => layout[place] !== first[place]));
}

export function placesFor(letter: string, { layouts }: Deductions): number[] {
  return PLACES.filter((place) => layouts.some((layout) => layout[place] === letter));
}

/** The known letters that have a single copy and no green tile. */
export function yellowLetters({ known, rows }: Deductions): string[] {
  const isGreen = (letter: string): boolean =>
    rows.some(({ guess, colours }) => PLACES.some((place) => guess[place] === letter && colours[place] === "g"));
  return [...known].filter((letter) => copiesOf(letter, known) === 1 && !isGreen(letter));
}
