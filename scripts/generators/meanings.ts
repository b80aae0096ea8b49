// One line for each word that has a meaning: the word, a letter for its part of speech, and the text.

import { createRequire } from "node:module";
import { isFormOf, MASK } from "../../src/coach/mask.ts";
import { HURTFUL_WORDS } from "../../src/words/gate.ts";
import { FAMILIAR, LISTS } from "../../src/words/lists.ts";
import { chooseMeaning } from "../choose-meaning.ts";
import { readSenses } from "../wordnet.ts";
import { writeModule } from "../write-module.ts";

const INFLECTED_PARTS = ["noun", "verb", "adjective"] as const;
const baseOf: Record<(typeof INFLECTED_PARTS)[number], (word: string) => string> = createRequire(import.meta.url)(
  "wink-lemmatizer",
);
const senses = readSenses();
const answers = new Set(LISTS.likely.answers);

/** Masks the forms of `base` that `isFormOf` cannot tell from the word's spelling, such as "teeth" for TOOTH. */
function withoutIrregulars(text: string, word: string, base: string): string {
  const isForm = (token: string): boolean => INFLECTED_PARTS.some((part) => baseOf[part](token) === base);
  return text.replace(/[a-z]+/g, (token) => (isForm(token) && !isFormOf(token, word) ? MASK : token));
}

function lineFor(word: string): string[] {
  if (HURTFUL_WORDS.has(word)) return [];
  const own = chooseMeaning(word, senses.get(word) ?? []);
  if (own) return [`${word}${own.part === "adverb" ? "r" : own.part[0]}${withoutIrregulars(own.text, word, word)}`];
  // Nobody needs a familiar plural explained, and a word whose own senses were all refused gets none.
  if ((FAMILIAR.has(word) && !answers.has(word)) || senses.get(word)?.some(({ synonyms }) => synonyms.includes(word)))
    return [];
  for (const part of INFLECTED_PARTS) {
    const base = baseOf[part](word);
    const meaning = chooseMeaning(base, senses.get(base)?.filter((sense) => sense.part === part) ?? []);
    if (meaning) return [`${word}${part[0]?.toUpperCase()}${withoutIrregulars(meaning.text, word, base)}`];
  }
  return [];
}

writeModule(
  "src/coach/generated/meanings.ts",
  "MEANINGS",
  `\n${LISTS.all.answers.toSorted().flatMap(lineFor).join("\n")}\n`,
);
