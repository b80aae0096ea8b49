// With few words left, what their spellings have in common that the player may be missing.
import { copiesOf } from "../../game/rules.ts";
import type { Word } from "../../game/types.ts";
import { chanceOfAny } from "../chances.ts";
import { aLetter, listOf, upper } from "../wording.ts";
import { blanksIn, type Deductions, lettersToFind, matches, patternOf } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { hedge, spaced, type Wording, worded } from "./sentence.ts";
import type { CoachHint, HintKind } from "./types.ts";

const MOST_LAYOUTS = 2;
const MOST_LETTERS = 3;
/** Where a yellow letter has no more than this many places to choose from, the player sees at a glance where it goes. */
const PLACES_AT_A_GLANCE = 2;

/** A hint about the answer. `predicate` follows "It". */
function claim(facts: HintFacts, kind: HintKind, holds: (word: Word) => boolean, ...predicate: Wording): CoachHint {
  const { chances } = facts;
  const holdsFor = [...chances.keys()].filter(holds);
  const chance = chanceOfAny(holdsFor, chances);
  const text = `It ${hedge(chance, chances)}${worded(chances, ...predicate)}.`;
  return { kind, text, chance, holdsFor, leadsTo: null, spoiler: false };
}

/** Where the yellow letters go in these words, if that is in few ways and not plain from the tiles. */
export function layoutHint(facts: HintFacts, words: readonly Word[]): CoachHint | null {
  const { greens, layouts } = facts.tiles;
  const used = [...new Set(words.flatMap((word) => layouts.find((layout) => matches(word, layout)) ?? []))];
  const [first = greens] = used;
  const hasAllLetters = blanksIn(first) === 0;
  // Placing one of the last two letters would spell the word.
  if (hasAllLetters && blanksIn(greens) <= 2) return null;
  const shared = patternOf(first, (place) => used.every((layout) => layout[place] === first[place]));
  const patterns = hasAllLetters ? [withOneMore(greens, shared)] : used.length <= MOST_LAYOUTS ? used : [shared];
  if (patterns.includes(greens)) return null;
  const fitsOne = (word: Word): boolean => patterns.some((pattern) => matches(word, pattern));
  const isForced = layouts.every(fitsOne);
  // Every way that the tiles allow is worth listing only if there is just one, and that is easily missed.
  if (isForced && (patterns.length > 1 || blanksIn(greens) <= PLACES_AT_A_GLANCE)) return null;
  const shapes = listOf(patterns.map(spaced), "or");
  const wording: Wording = isForced
    ? [`has to be ${shapes}`, `has to be ${shapes}`]
    : [`looks like ${shapes}`, `resembles ${shapes}`];
  const hint = claim(facts, isForced ? "forced" : "place", fitsOne, ...wording);
  return { ...hint, leadsTo: words };
}

/** The greens, and the first other letter of the pattern. */
function withOneMore(greens: string, pattern: string): string {
  const next = [...pattern].findIndex((letter, place) => greens[place] !== letter);
  return patternOf(pattern, (place) => place === next || greens[place] === pattern[place]);
}

/** A letter twice, a Y as the vowel, or an untried letter to build on. It leaves a letter of each word to find. */
export function missingHint(facts: HintFacts, words: readonly Word[]): CoachHint | null {
  const { tiles } = facts;
  const repeats = (word: Word): string[] => [...lettersToFind(word, tiles)].filter((each) => copiesOf(each, word) > 1);
  const reuses = (word: Word): boolean => repeats(word).some((letter) => tiles.known.includes(letter));
  const doubles = (word: Word): boolean => repeats(word).length > 0;
  const showsRepeat = new Set(tiles.known).size < tiles.known.length;
  if (!showsRepeat && words.every(reuses)) {
    return claim(facts, "repeat", reuses, "repeats a letter that you have found", "duplicates one you discovered");
  }
  if (!showsRepeat && words.every(doubles)) {
    return claim(facts, "repeat", doubles, "has the same letter twice", "has a duplicate");
  }
  if (words.some((word) => lettersToFind(word, tiles).length < 2)) return null;
  const leansOnY = (word: Word): boolean => word.includes("y") && !/[aeiou]/.test(word);
  if (!tiles.tried.has("y") && !isOutOfVowels(tiles) && words.every(leansOnY)) {
    return claim(facts, "vowels", leansOnY, "has Y as its only vowel", "has a Y, and no A, E, I, O or U");
  }
  const letters = coveringLetters(facts, words);
  if (!letters) return null;
  const names = `has ${listOf(
    letters.toSorted().map((letter, index) => (index ? upper(letter) : aLetter(letter))),
    "or",
  )}`;
  return claim(facts, "letter", (word) => letters.some((letter) => word.includes(letter)), names, names);
}

/** Then the player can see that it has a Y. */
function isOutOfVowels({ tried, known }: Deductions): boolean {
  return [..."aeiou"].every((vowel) => tried.has(vowel) && !known.includes(vowel));
}

/** A few untried letters of which each word has one. Of letters that serve equally, the earlier in a word is taken. */
function coveringLetters({ tiles }: HintFacts, words: readonly Word[]): string[] | null {
  const isNews = (letter: string): boolean => !tiles.tried.has(letter) && !(letter === "y" && isOutOfVowels(tiles));
  const letters: string[] = [];
  for (let left = words; left.length > 0; ) {
    const having = (letter: string): number => left.filter((word) => word.includes(letter)).length;
    const [best] = [...new Set(left.join(""))].filter(isNews).sort((a, b) => having(b) - having(a));
    if (!best || letters.push(best) > MOST_LETTERS) return null;
    left = left.filter((word) => !word.includes(best));
  }
  return letters;
}
