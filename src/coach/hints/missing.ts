// What a player who cannot think of the last few words is probably missing.
import { copiesOf } from "../../game/rules.ts";
import type { Word } from "../../game/types.ts";
import { aLetter, lettersOf, listOf } from "../wording.ts";
import { type Deductions, lettersToFind } from "./deduce.ts";
import type { Wording } from "./sentence.ts";
import type { HintKind } from "./types.ts";

const MOST_LETTERS = 4;
const RAREST = "jqvxz";

/** A statement about the answer. Its wording follows "It should". */
export interface Clause {
  readonly kind: HintKind;
  readonly holds: (word: Word) => boolean;
  readonly wording: Wording;
}

/** A letter twice, a Y as the vowel, or untried letters to build on. */
export function missingClause(tiles: Deductions, words: readonly Word[]): Clause | null {
  const toFind = lettersToFind(words[0] as Word, tiles).length;
  if (toFind === 0) return null;
  const repeat = repeatClause(tiles, words);
  if (repeat) return repeat;
  if (toFind === 1) return lastLetterClause(tiles, words);
  const leansOnY = (word: Word): boolean => word.includes("y") && !/[aeiou]/.test(word);
  const mayHaveVowel = [..."aeiou"].some((vowel) => !tiles.tried.has(vowel));
  if (!tiles.tried.has("y") && mayHaveVowel && words.every(leansOnY)) {
    return {
      kind: "vowels",
      holds: leansOnY,
      wording: ["have Y as its only vowel", "use a Y, and no A, E, I, O or U"],
    };
  }
  // A player tries the vowels unprompted.
  const letters = coveringLetters(tiles, words, /[^aeiouy]/) ?? coveringLetters(tiles, words, /[^y]/);
  const initials = [...new Set(words.map((word) => word.charAt(0)))];
  // Of several letters, those that begin the words bring them to mind best.
  if (
    letters?.length !== 1 &&
    initials.some((letter) => !tiles.tried.has(letter)) &&
    initials.length > 1 &&
    initials.length <= MOST_LETTERS
  ) {
    const choice = lettersOf(initials, "or");
    const begins = (word: Word): boolean => initials.includes(word.charAt(0));
    return { kind: "letter", holds: begins, wording: [`begin with ${choice}`, `use ${choice} at the beginning`] };
  }
  if (!letters) return null;
  const names = listOf(letters.toSorted().map(aLetter), "or");
  const holds = (word: Word): boolean => letters.some((letter) => word.includes(letter));
  return { kind: "letter", holds, wording: [`have ${names}`, `use ${names}`] };
}

function repeatClause(tiles: Deductions, words: readonly Word[]): Clause | null {
  const { known } = tiles;
  if (new Set(known).size < known.length) return null;
  const reuses = (word: Word): boolean => [...known].some((letter) => copiesOf(letter, word) > 1);
  if (words.every(reuses)) {
    return {
      kind: "repeat",
      holds: reuses,
      wording: ["repeat a letter that you have found", "duplicate one you discovered"],
    };
  }
  const doubles = (word: Word): boolean => new Set(word).size < word.length;
  return words.every(doubles)
    ? { kind: "repeat", holds: doubles, wording: ["use some letter twice", "use a duplicate"] }
    : null;
}

/** With one letter to find, naming it would name the word. So only its sort is told, if that is easily overlooked. */
function lastLetterClause(tiles: Deductions, words: readonly Word[]): Clause | null {
  const needs = (letters: string) => (word: Word) => letters.includes(lettersToFind(word, tiles));
  if (words.every(needs(RAREST))) {
    return {
      kind: "letter",
      holds: needs(RAREST),
      wording: ["need one of the rarest letters", "add an uncommon consonant"],
    };
  }
  const holds = needs("aeiou");
  return words.every(holds) ? { kind: "vowels", holds, wording: ["need one more vowel", "add A, E, I, O or U"] } : null;
}

/** A few untried letters of which each word has one. Of letters that serve equally, the earlier in a word is taken. */
function coveringLetters({ tried }: Deductions, words: readonly Word[], sort: RegExp): string[] | null {
  const letters: string[] = [];
  for (let left = words; left.length > 0; ) {
    const having = (letter: string): number => left.filter((word) => word.includes(letter)).length;
    const untried = [...new Set(left.join(""))].filter((letter) => !tried.has(letter) && sort.test(letter));
    const [best] = untried.sort((a, b) => having(b) - having(a));
    if (!best || letters.push(best) > MOST_LETTERS) return null;
    left = left.filter((word) => !word.includes(best));
  }
  return letters;
}
