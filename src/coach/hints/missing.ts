// What a player who cannot think of the last few words is probably missing.
import { copiesOf } from "../../game/rules.ts";
import type { Word } from "../../game/types.ts";
import { aLetter, lettersOf, listOf } from "../wording.ts";
import { BLANK, blanksIn, type Deductions, lettersToFind } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import type { Wording } from "./sentence.ts";
import type { HintKind } from "./types.ts";

const MOST_LETTERS = 3;
const MOST_COVERING = 4;
/** The letters for a last gap are mixed with this many that make no word, so that the player still finds the right ones. */
const DECOYS = 2;
const BY_FREQUENCY = [..."rtlsncdhpmgbkfwvyeaoiuzxjq"];

/** A statement about the answer. Its wording follows "It should". */
export interface Clause {
  readonly kind: HintKind;
  readonly holds: (word: Word) => boolean;
  readonly wording: Wording;
}

/** A letter twice, a Y as the vowel, or untried letters to build on. `pattern` is what the player knows of the layout. */
export function missingClause(facts: HintFacts, words: readonly Word[], pattern: string): Clause | null {
  const { tiles } = facts;
  const toFind = lettersToFind(words[0] as Word, tiles).length;
  if (toFind === 0) return null;
  const repeat = repeatClause(tiles, words);
  if (repeat) return repeat;
  if (toFind === 1) return gapClause(facts, words, pattern);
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

/** With one letter to find, naming it would name the word. So it is offered among others. */
function gapClause({ tiles, chances }: HintFacts, words: readonly Word[], pattern: string): Clause | null {
  const right = [...new Set(words.map((word) => lettersToFind(word, tiles)))];
  const taken = new Set([...chances.keys()].map((word) => lettersToFind(word, tiles)));
  const decoys = BY_FREQUENCY.filter((letter) => !tiles.tried.has(letter) && !taken.has(letter)).slice(0, DECOYS);
  if (right.length > MOST_LETTERS || decoys.length < DECOYS) return null;
  const letters = [...right, ...decoys];
  const names = lettersOf(letters, "or");
  if (blanksIn(pattern) > 1) {
    const holds = (word: Word): boolean => letters.includes(lettersToFind(word, tiles));
    return { kind: "letter", holds, wording: [`need ${names} as well`, `add ${names}`] };
  }
  const holds = (word: Word): boolean => letters.includes(word.charAt(pattern.indexOf(BLANK)));
  return { kind: "letter", holds, wording: [`have ${names} in the gap`, `use ${names} in the gap`] };
}

/** A few untried letters of which each word has one. Of letters that serve equally, the earlier in a word is taken. */
function coveringLetters({ tried }: Deductions, words: readonly Word[], sort: RegExp): string[] | null {
  const letters: string[] = [];
  for (let left = words; left.length > 0; ) {
    const having = (letter: string): number => left.filter((word) => word.includes(letter)).length;
    const untried = [...new Set(left.join(""))].filter((letter) => !tried.has(letter) && sort.test(letter));
    const [best] = untried.sort((a, b) => having(b) - having(a));
    if (!best || letters.push(best) > MOST_COVERING) return null;
    left = left.filter((word) => !word.includes(best));
  }
  return letters;
}
