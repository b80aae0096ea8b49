// Picks out the words that fit a board. A regular expression does that natively, and so is quick from a cold start.
import { fits } from "./colours.ts";
import { copiesShown } from "./rules.ts";
import type { Row, Word } from "./types.ts";

/** Fewer words are gone through sooner than a pattern is compiled. */
const FEWEST_FOR_PATTERN = 100;

/** What one row says, as look-aheads: the letter that each place has or lacks, and the copies of each letter. */
function patternOf(row: Row): string {
  const letters = [...row.guess];
  const isGrey = (letter: string, end: number): boolean =>
    letters.some((other, place) => place < end && other === letter && row.colours[place] === "b");
  // The game makes the first copies of a letter yellow, so no word gives a yellow after a grey.
  if (letters.some((letter, place) => row.colours[place] === "y" && isGrey(letter, place))) return "(?!)";
  const places = letters.map((letter, place) => (row.colours[place] === "g" ? letter : `[^${letter}]`));
  const copies = letters.map(
    (letter) =>
      `(?=(?:[^${letter}]*${letter}){${copiesShown(letter, row)}}${isGrey(letter, letters.length) ? `[^${letter}]*$` : ""})`,
  );
  return `(?=${places.join("")})${copies.join("")}`;
}

/** The words for which `fits` holds. */
export function fittingWords(words: readonly Word[], rows: readonly Row[]): Word[] {
  if (words.length < FEWEST_FOR_PATTERN) return words.filter((word) => fits(word, rows));
  const pattern = new RegExp(`^${rows.map(patternOf).join("")}`);
  return words.filter((word) => pattern.test(word));
}
