import { fits } from "./colours.ts";
import type { Row, Rule, Word } from "./types.ts";

export function copiesOf(letter: string, word: Word): number {
  let copies = 0;
  for (let place = 0; place < word.length; place++) if (word[place] === letter) copies++;
  return copies;
}

/** How many copies of `letter` are green or yellow in the row. */
export function copiesShown(letter: string, { guess, colours }: Row): number {
  let copies = 0;
  for (let place = 0; place < guess.length; place++) if (guess[place] === letter && colours[place] !== "b") copies++;
  return copies;
}

/** Hard mode as the game enforces it: greens stay in place, and each letter is used as often as a row showed it. */
export function obeysHardMode(word: Word, rows: readonly Row[]): boolean {
  return rows.every((row) => {
    for (let place = 0; place < row.guess.length; place++) {
      const letter = row.guess[place] as string;
      if (row.colours[place] === "g" && word[place] !== letter) return false;
      if (row.colours[place] === "y" && copiesOf(letter, word) < copiesShown(letter, row)) return false;
    }
    return true;
  });
}

export function isLegal(word: Word, rows: readonly Row[], rule: Rule): boolean {
  if (rule === "strict") return fits(word, rows);
  return rule === "normal" || obeysHardMode(word, rows);
}

/** Whether the game would have refused one of these rows in hard mode, which shows that hard mode is off. */
export function breaksHardMode(rows: readonly Row[]): boolean {
  return rows.some((row, index) => !obeysHardMode(row.guess, rows.slice(0, index)));
}
