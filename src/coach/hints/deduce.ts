// What the tiles alone force, with no word list. A pattern has a letter or a blank for each place: "_r_n_".
import { fits } from "../../game/colours.ts";
import { copiesShown } from "../../game/rules.ts";
import type { Board, Word } from "../../game/types.ts";

export const BLANK = "_";

export interface Deductions {
  /** The letters that the tiles show to be in the answer, each as often as they show it. */
  readonly known: string;
  /** The letters that some row has tried. */
  readonly tried: ReadonlySet<string>;
  /** The pattern of the green tiles. */
  readonly greens: string;
  /** Every way to place the known letters, as patterns. */
  readonly layouts: readonly string[];
}

export function deduce(board: Board): Deductions {
  const { length } = board.variant;
  const tried = new Set(board.flatMap(({ guess }) => [...guess]));
  const known = [...tried]
    .map((letter) => letter.repeat(Math.max(...board.map((row) => copiesShown(letter, row)))))
    .join("");
  const mayGo = (letter: string, place: number): boolean =>
    board.every((row) => (row.guess[place] === letter) === (row.colours[place] === "g"));

  function layoutsFrom(start: string, left: string): string[] {
    if (left.length > length - start.length) return [];
    if (start.length === length) return [start];
    const choices = [...new Set(left), BLANK].filter((letter) => mayGo(letter, start.length));
    return choices.flatMap((letter) => layoutsFrom(start + letter, left.replace(letter, "")));
  }

  const greenAt = (place: number): string => board.find(({ colours }) => colours[place] === "g")?.guess[place] ?? BLANK;
  const greens = Array.from({ length }, (_, place) => greenAt(place)).join("");
  return { known, tried, greens, layouts: layoutsFrom("", known).filter((layout) => fits(layout, board)) };
}

export function blanksIn(pattern: string): number {
  return pattern.split(BLANK).length - 1;
}

export function matches(word: Word, pattern: string): boolean {
  return [...pattern].every((letter, place) => letter === BLANK || word[place] === letter);
}

/** The word as a pattern that shows only some of its places. */
export function patternOf(word: Word, isShown: (place: number) => boolean): string {
  return [...word].map((letter, place) => (isShown(place) ? letter : BLANK)).join("");
}

/** The letters of a word that fits, less those that the tiles show. */
export function lettersToFind(word: Word, { known }: Deductions): string {
  return [...known].reduce((left, letter) => left.replace(letter, ""), word);
}
