import { isWord, type Word } from "../game/types.ts";

/** What the lists are made from. scripts/generate.ts reads it from the npm packages. */
export interface WordSources {
  readonly classicAnswers: readonly Word[];
  readonly otherGuesses: readonly Word[];
  /** English words of any length, with the level of each: 10 is the commonest, 70 the rarest. */
  readonly levels: ReadonlyMap<string, number>;
  /** How surely a word is profane, from 0 to 2. */
  readonly profanity: Readonly<Record<string, number>>;
}

/** Each list is commonest first, and none is in the order in which the answers were played. */
export interface MadeWords {
  readonly classic: readonly Word[];
  /** Likely answers that are not classic ones. */
  readonly added: readonly Word[];
  /** The dictionary without the classic answers. */
  readonly others: readonly Word[];
  readonly slurs: readonly Word[];
}

const LIKELY_LEVEL = 60;
const UNLISTED_LEVEL = 100;

/** Real answers that the rule for likely words misses. */
const PAST_ANSWERS: readonly Word[] = ["grift", "intel", "kefir"];

/** Slurs and obscenities in the dictionary that `cuss` does not rate 2, mostly as variant spellings or plurals. */
const UNRATED_SLURS: readonly Word[] = (
  "cholo cunts gippy gipsy goyim jewie kraut lezes lezza lezzy micks mongo mongs munts nance ofays poofs poofy " +
  "poove quims spazz twats zambo"
).split(" ");

export function makeWords({ classicAnswers, otherGuesses, levels, profanity }: WordSources): MadeWords {
  const levelOf = (word: Word): number => levels.get(word) ?? UNLISTED_LEVEL;
  const commonestFirst = (words: readonly Word[]): Word[] =>
    [...new Set(words)].filter(isWord).sort((a, b) => levelOf(a) - levelOf(b) || (a < b ? -1 : 1));
  const classic = commonestFirst(classicAnswers);
  const isClassic = new Set(classic);
  const others = commonestFirst(otherGuesses).filter((word) => !isClassic.has(word));
  const slurs = others.filter((word) => profanity[word] === 2 || UNRATED_SLURS.includes(word));
  const isLikely = (word: Word): boolean =>
    PAST_ANSWERS.includes(word) || (levelOf(word) <= LIKELY_LEVEL && !isPlainForm(word, levels));
  return { classic, added: others.filter((word) => isLikely(word) && !slurs.includes(word)), others, slurs };
}

/** Whether the word is just a shorter one with -S or -ED, which the game's editor does not pick. */
function isPlainForm(word: Word, english: ReadonlyMap<string, number>): boolean {
  if (!/[^s]s$|[^e]ed$/.test(word)) return false;
  const stems = [word.slice(0, -1), word.replace(/e[sd]$/, ""), word.replace(/ie[sd]$/, "y")];
  return stems.some((stem) => stem !== word && english.has(stem));
}
