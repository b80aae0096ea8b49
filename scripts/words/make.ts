import { isWord, type Word } from "../../src/game/types.ts";
import { WORDLE } from "../../src/game/variant.ts";
import { offenceOf } from "./offensive.ts";
import { isPlainForm, levelOf, spokenAsWord, type Usage } from "./usage.ts";

/** What the lists are made from. scripts/word-sources.ts reads it from the npm packages. */
export interface WordSources extends Usage {
  readonly classicAnswers: readonly Word[];
  readonly otherGuesses: readonly Word[];
  /** Every word that the game accepted in 2021. */
  readonly firstDictionary: readonly Word[];
  /** What WordNet has only with a capital. */
  readonly names: ReadonlySet<string>;
  /** A word game's dictionary of every length, without names. */
  readonly gameWords: readonly string[];
}

/** Each list is commonest first, and none is in the order in which the answers were played. */
export interface MadeWords {
  readonly classic: readonly Word[];
  /** Likely answers that are not classic ones. */
  readonly added: readonly Word[];
  /** The classic dictionary without the classic answers. */
  readonly others: readonly Word[];
  /** Words that the Times took out in 2022 and accepts again, without the slurs. None is a likely answer. */
  readonly restored: readonly Word[];
}

/** Real answers that the rule for likely words misses. */
const MISSED_ANSWERS: readonly Word[] = ["kefir"];

export function makeWords(sources: WordSources): MadeWords {
  const commonestFirst = (words: readonly Word[], without: readonly Word[] = []): Word[] => {
    const left = new Set(words);
    for (const word of without) left.delete(word);
    return [...left]
      .filter((word) => isWord(word, WORDLE.length))
      .sort((a, b) => levelOf(a, sources) - levelOf(b, sources) || (a < b ? -1 : 1));
  };
  const classic = commonestFirst(sources.classicAnswers);
  const others = commonestFirst(sources.otherGuesses, classic);
  const withdrawn = commonestFirst(sources.firstDictionary, [...classic, ...others]);
  return {
    classic,
    added: others.filter((word) => MISSED_ANSWERS.includes(word) || isLikely(word, sources)),
    others,
    restored: withdrawn.filter((word) => offenceOf(word, sources.profanity) !== "slur"),
  };
}

/** Whether the editor might pick this word from outside the classic answers. A rarer level needs more evidence of use. */
export function isLikely(word: Word, usage: Usage): boolean {
  if (offenceOf(word, usage.profanity) || isPlainForm(word, usage)) return false;
  const level = levelOf(word, usage);
  const isInUse = usage.spoken.has(word) || usage.written.has(word);
  if (level <= 50) return isInUse || usage.defined.has(word);
  if (level <= 60) return isInUse && !isName(word, usage);
  return isNewWord(word, usage);
}

/** Often capitalised and without a meaning in WordNet, as COLEY is. An exclamation is spoken more often than that. */
function isName(word: Word, { capitalised, defined, spoken }: Usage): boolean {
  const uses = spoken.get(word) ?? 0;
  return capitalised.has(word) && !defined.has(word) && uses >= 5 && uses < 100;
}

/** A word that the spelling lists rate too low, and that the frequencies show to be current. */
function isNewWord(word: Word, usage: Usage): boolean {
  const isClipped = usage.levels.has(`${word}g`); // TAKIN'
  if (isClipped || usage.british.has(word) || usage.capitalised.has(word)) return false;
  const uses = spokenAsWord(word, usage);
  const isMuchWritten = (usage.written.get(word) ?? Infinity) <= 50_000;
  const isRecorded = usage.levels.has(word) || usage.defined.has(word);
  const hasCommonAdjective = levelOf(`${word}ier`, usage) <= 50; // SNARK, by SNARKY and SNARKIER
  const roots = [word.replace(/y$/, ""), word.replace(/y$/, "e"), word.replace(/(.)\1y$/, "$1")];
  const hasCommonRoot = roots.some((root) => levelOf(root, usage) <= 35); // FUDGY, by FUDGE
  return (
    uses >= 100 || (uses >= 15 && isRecorded) || (uses >= 5 && hasCommonRoot) || (isMuchWritten && hasCommonAdjective)
  );
}
