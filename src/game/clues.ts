import { copiesOf, copiesShown } from "./rules.ts";
import type { Row, Word } from "./types.ts";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven"];

/**
 * The clues on the board that `word` goes against, in plain words, each from the first row that gave it.
 * There are none exactly when the word could be the answer. They tell nothing that the tiles do not.
 */
export function ignoredClues(word: Word, rows: readonly Row[]): string[] {
  const firstRowOf = new Map<string, number>();
  rows.forEach((row, index) => {
    for (const clue of cluesAgainst(word, row)) if (!firstRowOf.has(clue)) firstRowOf.set(clue, index + 1);
  });
  return Array.from(firstRowOf, ([clue, number]) => `Row ${number} showed ${clue}`);
}

function* cluesAgainst(word: Word, row: Row): Generator<string> {
  for (const [place, letter] of [...row.guess].entries()) {
    const name = letter.toUpperCase();
    const shown = copiesShown(letter, row);
    const used = copiesOf(letter, word);
    const exact = shown < copiesOf(letter, row.guess);
    const green = row.colours[place] === "g";
    if (green && word[place] !== letter) yield `the ${PLACES[place]} letter is ${name}`;
    if (!green && word[place] === letter && shown > 0) yield `the ${PLACES[place]} letter is not ${name}`;
    if (exact && used > shown) yield shown === 0 ? `there is no ${name}` : `there ${amount("only ", shown, name)}`;
    if (row.colours[place] === "y" && used < shown) yield `there ${amount(exact ? "" : "at least ", shown, name)}`;
  }
}

function amount(qualifier: string, copies: number, name: string): string {
  return copies === 1 ? `is ${qualifier}one ${name}` : `are ${qualifier}${NUMBERS[copies]} ${name}s`;
}

/** What hard mode asks for that the guess lacks. Null if it lacks nothing. */
export function hardModeBreach(guess: Word, rows: readonly Row[]): string | null {
  for (const row of rows.toReversed()) {
    const letters = [...row.guess];
    const moved = letters.findIndex((letter, place) => row.colours[place] === "g" && guess[place] !== letter);
    if (moved >= 0) return `the ${PLACES[moved]} letter must be ${letters[moved]?.toUpperCase()}`;
    const lacking = letters.find((letter) => copiesOf(letter, guess) < copiesShown(letter, row));
    if (!lacking) continue;
    const copies = copiesShown(lacking, row);
    const name = lacking.toUpperCase();
    return `the guess must use ${copies === 1 ? name : `${NUMBERS[copies]} ${name}s`}`;
  }
  return null;
}
