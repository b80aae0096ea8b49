import { noteDigest } from "../game/digest.ts";
import type { ListName, Word, WordList } from "../game/types.ts";
import { HURTFUL_WORDS } from "./gate.ts";
import { UNLISTED } from "./generated/last-resort.ts";
import { LIST_FACTS } from "./generated/list-facts.ts";
import { WORDS } from "./generated/words.ts";

export type BuiltInName = Exclude<ListName, "custom" | "unlisted">;

export const BUILT_IN_NAMES: readonly BuiltInName[] = ["likely", "classic", "all"];

const unpack = (packed: string): Word[] => packed.split(" ");

const classic = unpack(WORDS.classic);
const others = unpack(WORDS.others);
const clean = classic.concat(others, unpack(WORDS.restored));
// The build has found their places, which spares each start a pass over the words.
const slurs = LIST_FACTS.slurPlaces.flatMap((place, taken) => clean.splice(place - taken, 1));
const lastResort = UNLISTED.words;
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
  classic: { name: "classic", answers: classic, guesses: classic.concat(others), larger: likely },
  all,
};

/** The words of `all`, and then those that only `classic` has: the order of the generated data. */
export const EVERY_WORD: readonly Word[] = clean.concat(slurs);

/** Words that most people know, plurals and past tenses too, and that are fit to be advised. */
export const FAMILIAR: ReadonlySet<Word> = new Set(clean.filter((_, index) => LIST_FACTS.familiar[index] === "1"));

noteDigest(clean, LIST_FACTS.digests.all);
noteDigest(FAMILIAR, LIST_FACTS.digests.familiar);
