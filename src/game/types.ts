import { type Variant, WORD_LENGTHS, WORDLE } from "./variant.ts";

/** Lower-case letters, a to z. It need not be in any dictionary. */
export type Word = string;

/** For each letter, `g` (green), `y` (yellow) or `b` (grey). */
export type Colours = string;

export interface Row {
  readonly guess: Word;
  readonly colours: Colours;
}

/** Rows that the game could have shown, and the size of that game. Only `checkBoard` makes one. */
export type Board = readonly Row[] & { readonly variant: Variant };

/** Which guesses are legal: any, those that use every clue, or only words that could be the answer. */
export type Rule = "normal" | "hard" | "strict";

/** How likely each word is, on any scale. A map will do. */
export interface Weights {
  get(word: Word): number | undefined;
}

/** `unlisted` is made of a list's answers of last resort, once no other word fits. */
export type ListName = "likely" | "classic" | "all" | "custom" | "unlisted";

export interface WordList {
  readonly name: ListName;
  /** The words that may be the answer, commonest first. */
  readonly answers: readonly Word[];
  /** The words that may be suggested, commonest first. It holds every answer. */
  readonly guesses: readonly Word[];
  /** The guesses that may be suggested only while they could be the answer. Without it, there is no such limit. */
  readonly answerOnly?: ReadonlySet<Word>;
  /** The list that holds the rarer words, and takes over when no answer of this one fits. */
  readonly wider?: WordList;
  /** The next larger list, on which a game is reviewed that no answer of this one fits. */
  readonly larger?: WordList;
  /** Words that the dictionary lacks, joined without spaces, since they are seldom needed: see `lastResortOf`. */
  readonly lastResort?: string | undefined;
}

export function splitWords(joined: string, length: number): Word[] {
  return joined.match(new RegExp(`[a-z]{${length}}`, "g")) ?? [];
}

/** The list's answers of last resort, likeliest first. They may be names, and count only when no other word fits. */
export function lastResortOf(list: WordList): Word[] {
  return splitWords(list.lastResort ?? "", lengthOf(list));
}

export function lengthOf({ guesses }: WordList): number {
  return guesses[0]?.length ?? 0;
}

/** A word of any length that Lifeline plays. */
export const ANY_WORD = /^[a-z]{4,7}$/;

export function isWord(text: string, length: number): boolean {
  return text.length === length && /^[a-z]+$/.test(text);
}

/** The length that most of these have, of those that Lifeline plays. Five wins a tie. */
export function usualLength(words: readonly string[]): number {
  const count = (length: number): number => words.filter((word) => word.length === length).length;
  return WORD_LENGTHS.reduce((most, length) => (count(length) > count(most) ? length : most), WORDLE.length);
}

const NUMBER_NAMES: Readonly<Record<number, string>> = { 4: "four", 5: "five", 6: "six", 7: "seven" };

/** "a word of five letters, A to Z" */
export function wordOfLength(length: number): string {
  return `a word of ${NUMBER_NAMES[length]} letters, A to Z`;
}

export function isColours(text: string, length: number): boolean {
  return text.length === length && /^[gyb]+$/.test(text);
}

export function allGreen(length: number): Colours {
  return "g".repeat(length);
}

export function isAllGreen(colours: Colours | undefined): boolean {
  return /^g+$/.test(colours ?? "");
}
