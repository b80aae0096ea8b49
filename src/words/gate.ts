// The one place that decides whether a word may be said. docs/word-lists.md has the rule.
import { lengthOf, type Word, type WordList } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import { HURTFUL } from "./generated/hurtful.ts";

declare const passed: unique symbol;

/** A word that has passed the gate. Sentences and views are built only from these. */
export type Sayable = string & { readonly [passed]: true };

const SLURS: ReadonlySet<Word> = new Set(HURTFUL.slurs.split(" "));

const ANY_HURTFUL: ReadonlySet<Word> = new Set([...SLURS, ...HURTFUL.crude.split(" ")]);
const byLength: ReadonlySet<Word>[] = [];

/** The slurs and crude words of one length. None is ever a test word. */
export function hurtfulOfLength(length: number): ReadonlySet<Word> {
  byLength[length] ??= new Set([...ANY_HURTFUL].filter((word) => word.length === length));
  return byLength[length];
}

/** Those of five letters. They are a part of the opening book's keys. */
export const HURTFUL_WORDS: ReadonlySet<Word> = hurtfulOfLength(WORDLE.length);

export function isSlur(word: Word): boolean {
  return SLURS.has(word);
}

/** Whether Lifeline may advise, hint at or recommend the word. A crude one has to be a likely answer. */
export function mayOffer(word: Word, isLikelyAnswer: boolean): word is Sayable {
  return isLikelyAnswer ? !isSlur(word) : !ANY_HURTFUL.has(word);
}

/** The word as it may be shown: of a slur, only its first letter. */
export function mask(word: Word): Sayable {
  return (isSlur(word) ? word.charAt(0).padEnd(word.length, "*") : word) as Sayable;
}

/** Text that was stored by an earlier version, with any slur masked. Lifeline's sentences put words in capitals. */
export function maskText(text: string): string {
  return text.replace(/\b[A-Z]{4,}\b/g, (word) => mask(word.toLowerCase()).toUpperCase());
}

const gatedLists = new WeakMap<WordList, WordList>();

/**
 * The list as it is used for advice that a person reads: no plan on it has a hurtful test word. Slurs among its
 * answers become rarer words, which are listed but not played while any other word fits.
 */
export function gated(list: WordList): WordList {
  if (list.answerOnly) return list;
  const known = gatedLists.get(list);
  if (known) return known;
  const whole = { ...list, answerOnly: hurtfulOfLength(lengthOf(list)) };
  const answers = list.answers.filter((word) => !isSlur(word));
  const hasSlurs = answers.length > 0 && answers.length < list.answers.length;
  const made = hasSlurs ? { ...whole, answers, wider: whole, larger: whole } : whole;
  gatedLists.set(list, made);
  return made;
}
