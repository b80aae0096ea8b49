// The rules for the words beyond the five-letter dictionary. They are applied at build time.
import { isWord, type Word } from "../../src/game/types.ts";
import { WORDLE } from "../../src/game/variant.ts";
import type { ModelWord } from "../../src/words/chances.ts";
import model from "../../src/words/model.json" with { type: "json" };
import type { LengthWords } from "../../src/words/packing.ts";
import { isLikely, type WordSources } from "./make.ts";
import { offenceOf } from "./offensive.ts";
import { type Described, entryOf, isEveryday, kindOutsideClassic, traitsOf } from "./traits.ts";
import { levelOf, spokenAsWord } from "./usage.ts";

/** Wikipedia's words are mostly names from here on. */
const LAST_RANK = 120_000;
/** Slurs of other languages, and names that look like slurs, among the words of last resort. Model-labelled. */
const LEFT_OUT = ["culos", "hymie", "kanak", "negra", "negru", "nigar", "nigin"];

/** What the packages make of contractions. */
const FRAGMENT = /^(are|did|has|is|was|does|were|need|must)nt?$/;

const triplesOf = (word: Word): string[] => [...word].map((_, at) => `^${word}$`.slice(at, at + 3));

/** The five-letter words that the spelling or frequency packages know and the dictionary lacks, likeliest first. */
export function makeLastResort(dictionary: readonly Described[], sources: WordSources): ModelWord[] {
  const { levels, defined, gameWords, spoken, written, capitalised, names, profanity } = sources;
  const listed = new Set([...dictionary.map(({ word }) => word), ...LEFT_OUT]);
  const triples = new Set(dictionary.flatMap(({ word }) => triplesOf(word)));
  const spelt = new Set([...levels.keys(), ...defined, ...gameWords]);
  const isInUse = (word: Word): boolean => (spoken.get(word) ?? 0) >= 2 || (written.get(word) ?? Infinity) <= LAST_RANK;
  const looksEnglish = (word: Word): boolean =>
    !FRAGMENT.test(word) &&
    !levels.has(`${word}g`) &&
    !capitalised.has(word) &&
    !names.has(word) &&
    triplesOf(word).every((triple) => triples.has(triple));
  return [...new Set([...spelt, ...spoken.keys(), ...written.keys()])]
    .filter((word) => isWord(word, WORDLE.length) && !listed.has(word) && !(word in profanity))
    .filter((word) => !offenceOf(word, profanity) && (spelt.has(word) || (isInUse(word) && looksEnglish(word))))
    .map((word) => {
      const kind = kindOutsideClassic(word, sources);
      return entryOf({ word, kind: kind === "added" ? "rare" : kind, traits: traitsOf(word, sources) }, model);
    })
    .sort((a, b) => b.logAppeal - a.logAppeal || (a.word < b.word ? -1 : 1));
}

/** The lists of four, six or seven letters. The game's own dictionary is unknown, so this one keeps to common words. */
export function makeLength(length: number, sources: WordSources): LengthWords {
  const level = (word: Word): number => levelOf(word, sources);
  const uses = (word: Word): number => sources.spoken.get(word) ?? 0;
  // `word-list` leaves out some common words as impolite, such as HELL.
  const common = [...sources.levels.keys()].filter((word) => level(word) <= 50);
  const words = [...new Set([...sources.gameWords, ...common])]
    .filter((word) => isWord(word, length) && offenceOf(word, sources.profanity) !== "slur")
    .sort((a, b) => level(a) - level(b) || uses(b) - uses(a) || (a < b ? -1 : 1));
  const isCommon = (word: Word): boolean =>
    level(word) <= 50 || (level(word) <= 60 && spokenAsWord(word, sources) > 0) || isLikely(word, sources);
  const dictionary = new Set(words.filter(isCommon));
  const familiar = new Set([...dictionary].filter((word) => isEveryday(word, sources)));
  const isPicked = (word: Word): boolean =>
    familiar.has(word) || spokenAsWord(word, sources) >= 5 || (level(word) <= 35 && uses(word) >= 2);
  const likely = new Set([...dictionary].filter((word) => isLikely(word, sources) && isPicked(word)));
  return {
    likely: [...likely],
    others: [...dictionary].filter((word) => !likely.has(word)),
    lastResort: words.filter((word) => !dictionary.has(word) && !offenceOf(word, sources.profanity)).join(""),
    familiar: [...familiar],
  };
}
