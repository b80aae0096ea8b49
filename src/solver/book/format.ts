import { split } from "../../game/colours.ts";
import { digest, digestOfWords } from "../../game/digest.ts";
import { formatBoard } from "../../game/notation.ts";
import { isAllGreen, type Row, type Rule, type Word } from "../../game/types.ts";
import type { Problem } from "../problem.ts";
import type { ExactStrategy, Plan, Proof } from "../types.ts";

/** An `everyday` entry starts with the best familiar word, on a board where the best word of all is not one. */
export type BookStrategy = ExactStrategy | `everyday ${ExactStrategy}`;

/** How far the search among the first guesses went. */
export interface OpenerSearch {
  /** The words that are proved no better than the opener, itself included, and the words in all. */
  readonly settled: number;
  readonly of: number;
  /** The processor time that it took. */
  readonly seconds: number;
}

export interface BookEntry {
  /** The `problemKey` of what the plan solves. */
  readonly problem: string;
  /** Less than `full` for an opener that is only the best of some. */
  readonly proof: Proof;
  readonly search?: OpenerSearch;
  /** The plan, as `packPlan` writes it. */
  readonly plan: string;
}

/** The guesses among which a list's entries were proved best. */
export interface BookDictionary {
  /** The digests of the dictionary, and of its answer-only words if it has any. */
  readonly words: string;
  readonly answerOnly: string | null;
  readonly size: number;
}

export function describeDictionary({ dictionary, answerOnly }: Problem): BookDictionary {
  const restricted = answerOnly.size > 0 ? digestOfWords(answerOnly) : null;
  return { words: digestOfWords(dictionary), answerOnly: restricted, size: dictionary.length };
}

export interface Book {
  /** Of the word lists that the book was made for. */
  readonly listsHash: string;
  /** For each word length, the digest of the words among which an `everyday` entry is the best. */
  readonly familiar: readonly string[];
  /** By the list's name, with which an entry's name starts. */
  readonly dictionaries: Readonly<Record<string, BookDictionary>>;
  readonly entries: Readonly<Record<string, BookEntry>>;
}

/** What an entry is found by: the strategy, the candidates and what the rule demands, whatever the dictionary. */
export function problemKey({ candidates, rule, played }: Problem, strategy: BookStrategy): string {
  const rows = rule === "hard" ? formatBoard(played) : played.length;
  return `${strategy} ${digest(`${digestOfWords(candidates)} ${rule} ${rows}`)}`;
}

/** An entry's name. */
export function bookKey(list: string, rule: Rule, strategy: BookStrategy, rows: readonly Row[]): string {
  return `${list} ${rule} ${strategy} ${formatBoard(rows)}`.trimEnd();
}

/** Stands for the commonest candidate, which most steps of a plan guess. */
const COMMONEST = ".";

function openGroups(guess: Word, candidates: readonly Word[]): ReturnType<typeof split> {
  return split(guess, candidates).filter(({ colours }) => !isAllGreen(colours));
}

/**
 * A plan's guesses, depth first, in the order of `split`. The guess goes without saying where only one word or only
 * one guess is left.
 */
export function packPlan(plan: Plan, candidates: readonly Word[], guessesLeft: number): string {
  if (candidates.length === 1 || guessesLeft === 1) return "";
  const rest = openGroups(plan.guess, candidates).map(({ colours, words }) =>
    packPlan(plan.next?.[colours] as Plan, words, guessesLeft - 1),
  );
  return (plan.guess === candidates[0] ? COMMONEST : plan.guess) + rest.join("");
}

/** The first guess of a packed plan. */
export function unpackGuess(packed: string, [commonest]: readonly Word[]): Word {
  return packed === "" || packed.startsWith(COMMONEST) ? (commonest as Word) : packed.slice(0, commonest?.length);
}

export function unpackPlan(packed: string, candidates: readonly Word[], guessesLeft: number): Plan {
  const guesses = packed.matchAll(new RegExp(`\\.|[a-z]{${candidates[0]?.length}}`, "g"));
  const unpack = (words: readonly Word[], left: number): Plan => {
    if (words.length === 1 || left === 1) return { guess: words[0] as Word };
    const written = guesses.next().value?.[0] ?? COMMONEST;
    const guess = written === COMMONEST ? (words[0] as Word) : written;
    const next = openGroups(guess, words).map((group) => [group.colours, unpack(group.words, left - 1)]);
    return { guess, next: Object.fromEntries(next) };
  };
  return unpack(candidates, guessesLeft);
}
