// Finds the word that a plural, a verb form or a comparative is made from.

import { createRequire } from "node:module";
import type { Sense } from "./wordnet.ts";

export const INFLECTED_PARTS = ["noun", "verb", "adjective"] as const;
export type InflectedPart = (typeof INFLECTED_PARTS)[number];

export interface BaseForm {
  readonly base: string;
  readonly part: InflectedPart;
  /** The base's senses as that part of speech. */
  readonly senses: readonly Sense[];
}

/** Knows irregular forms. For any other it cuts off the ending and takes the first word it finds: HOP for HOPING. */
export const lemmatize: Readonly<Record<InflectedPart, (word: string) => string>> = createRequire(import.meta.url)(
  "wink-lemmatizer",
);

/** One syllable with a short vowel, whose last letter is doubled before an ending: HOP makes HOPPING. */
const DOUBLES_LAST_LETTER = /^[^aeiou]*[aeiou][^aeioucswxy]$/;
const TAKES_ES = /(?:[osxz]|[cs]h)$/;
/** Other nouns in -F just add an S, so GRIEVES is no plural of GRIEF. */
const F_BECOMES_VES = /^(?:beef|calf|dwarf|elf|half|hoof|leaf|loaf|oaf|scarf|self|sheaf|shelf|thief|turf|wharf|wolf)$/;
/** A word in -S is read as a plural, unless the verb is this many times as common as the noun, as with THINKS. */
const VERB_OVER_NOUN = 5;

/** Whether `word` is `stem` with an ending that drops a final E or doubles a last letter. */
const addsVowelEnding = (word: string, stem: string): boolean =>
  ["ed", "ing", "er", "est"].some((ending) => word === stem + ending);

/** Whether English spelling forbids `word` as a form of `base`. */
function isMisspelt(word: string, base: string): boolean {
  if (word.endsWith("ves") && base.endsWith("f")) return !F_BECOMES_VES.test(base);
  if (word === `${base}es`) return !TAKES_ES.test(base);
  return DOUBLES_LAST_LETTER.test(base) && addsVowelEnding(word, base);
}

const usesOf = ({ senses }: BaseForm): number => senses.reduce((sum, { uses }) => sum + uses, 0);

/** The words that `word` may be a form of, the likeliest first. */
export function baseFormsOf(word: string, dictionary: ReadonlyMap<string, readonly Sense[]>): BaseForm[] {
  const forms = INFLECTED_PARTS.flatMap((part) => {
    const cut = lemmatize[part](word);
    const found = (addsVowelEnding(word, cut) ? [`${cut}e`, cut] : [cut])
      .filter((base) => !isMisspelt(word, base))
      .map((base) => ({ base, part, senses: dictionary.get(base)?.filter((sense) => sense.part === part) ?? [] }))
      .find(({ senses }) => senses.length > 0);
    return found ?? [];
  });
  const [first, second] = forms;
  const isVerbLikelier =
    first?.part === "noun" && second?.part === "verb" && usesOf(second) > VERB_OVER_NOUN * (usesOf(first) + 1);
  return isVerbLikelier ? [second, first, ...forms.slice(2)] : forms;
}
