import type { ListName, Word, WordList } from "../game/types.ts";
import { HURTFUL_WORDS, isSlur } from "./gate.ts";
import { UNLISTED } from "./generated/last-resort.ts";
import { WORDS } from "./generated/words.ts";

export type BuiltInName = Exclude<ListName, "custom" | "unlisted">;

export const BUILT_IN_NAMES: readonly BuiltInName[] = ["likely", "classic", "all"];

const unpack = (packed: string): Word[] => packed.split(" ");

const classic = unpack(WORDS.classic);
const others = unpack(WORDS.others);
const restored = unpack(WORDS.restored);
const clean = [...classic, ...others.filter((word) => !isSlur(word)), ...restored];
const lastResort = unpack(UNLISTED.words);
const all: WordList = { name: "all", answers: clean, guesses: clean, answerOnly: HURTFUL_WORDS, lastResort };
const likely: WordList = {
  name: "likely",
  answers: [...classic, ...unpack(WORDS.added)],
  guesses: clean,
  answerOnly: HURTFUL_WORDS,
  wider: all,
  larger: all,
  lastResort,
};

export const LISTS: Readonly<Record<BuiltInName, WordList>> = {
  likely,
  // Searched whole, slurs too, so that published figures can be checked.
  classic: { name: "classic", answers: classic, guesses: [...classic, ...others], larger: likely },
  all,
};

/** The words of all the built-in lists, in the order of the generated data that has one character for each. */
export const EVERY_WORD: readonly Word[] = [...classic, ...others, ...restored];

/** Words that most people know, plurals and past tenses too, and that are fit to be advised. */
export const FAMILIAR: ReadonlySet<Word> = new Set(EVERY_WORD.filter((_, index) => WORDS.familiar[index] === "1"));
