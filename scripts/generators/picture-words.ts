// The picture reader's own copy of the dictionary. Its worker is a bundle by itself, and this form is a quarter the size.
import { HURTFUL_WORDS } from "../../src/words/gate.ts";
import { LISTS } from "../../src/words/lists.ts";
import { writeModule } from "../write-module.ts";

/** Where each band of commonness starts. Within a band the words are in alphabetical order. */
const BANDS = [0, 300, 1000, 2300];

/** Front coding: each word is the number of letters that it shares with the one before, and then its other letters. */
function frontCoded(word: string, index: number, words: readonly string[]): string {
  const shared = [...word].findIndex((letter, at) => letter !== words[index - 1]?.[at]);
  return `${shared}${word.slice(shared)}`;
}

const words = LISTS.all.guesses.filter((word) => !HURTFUL_WORDS.has(word));
const banded = BANDS.flatMap((start, band) => words.slice(start, BANDS[band + 1]).sort());
writeModule("src/picture/generated/words.ts", "PICTURE_WORDS", banded.map(frontCoded).join(""));
