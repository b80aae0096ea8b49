// Picks out the words that fit a board. A regular expression does that natively, and so is quick from a cold start.
import { fits } from "./colours.ts";
import { copiesShown } from "./rules.ts";
import type { Row, Word } from "./types.ts";

/** Fewer words are gone through sooner than a pattern is compiled. */
const FEWEST_FOR_PATTERN = 100;

/** Each array of words as lines of one text. The array must never change. */
const texts = new WeakMap<readonly Word[], string>();

const other = (letter: string): string => `[^${letter}\\n]`;

/** What one row says, as look-aheads: the letter that each place has or lacks, and the copies of each letter. */
function patternOf(row: Row): string {
  const letters = [...row.guess];
  const isGrey = (letter: string, end: number): boolean =>
    letters.some((each, place) => place < end && each === letter && row.colours[place] === "b");
  // The game makes the first copies of a letter yellow, so no word gives a yellow after a grey.
  if (letters.some((letter, place) => row.colours[place] === "y" && isGrey(letter, place))) return "(?!)";
  const places = letters.map((letter, place) => (row.colours[place] === "g" ? letter : other(letter)));
  const copies = letters.map(
    (letter) =>
      `(?=(?:${other(letter)}*${letter}){${copiesShown(letter, row)}}${isGrey(letter, letters.length) ? `${other(letter)}*$` : ""})`,
  );
  return `(?=${places.join("")})${copies.join("")}`;
}

/** The words for which `fits` holds. */
export function fittingWords(words: readonly Word[], rows: readonly Row[]): Word[] {
  if (rows.length === 0 || words.length < FEWEST_FOR_PATTERN) return words.filter((word) => fits(word, rows));
  const text = texts.get(words) ?? words.join("\n");
  texts.set(words, text);
  return text.match(new RegExp(`^${rows.map(patternOf).join("")}.+`, "gm")) ?? [];
}
