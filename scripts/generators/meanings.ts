// For each length, a line for each word that has a meaning: the word, its category and the text, with tabs between.
// A written clue comes before WordNet's definition.

import { writeFileSync } from "node:fs";
import { isFormOf, MASK } from "../../src/coach/mask.ts";
import type { WordMeaning } from "../../src/coach/types.ts";
import { WORD_LENGTHS } from "../../src/game/variant.ts";
import { mayOffer } from "../../src/words/gate.ts";
import { lexiconOf } from "../../src/words/lexicon.ts";
import { baseFormsOf, INFLECTED_PARTS, lemmatize } from "../base-forms.ts";
import { chooseMeaning } from "../choose-meaning.ts";
import { readClues } from "../clues.ts";
import { readSenses } from "../wordnet.ts";
import { writeModule } from "../write-module.ts";

const INFLECTIONS = { noun: "plural", verb: "form of a verb", adjective: "form of an adjective" } as const;
const senses = readSenses();
const clues = readClues();

/** Masks the forms of `base` that `isFormOf` cannot tell from the word's spelling, such as "teeth" for TOOTH. */
function withoutIrregulars(text: string, word: string, base: string): string {
  const isForm = (token: string): boolean => INFLECTED_PARTS.some((part) => lemmatize[part](token) === base);
  return text.replace(/[a-z]+/g, (token) => (isForm(token) && !isFormOf(token, word) ? MASK : token));
}

function fromWordNet(word: string): WordMeaning | null {
  if (!mayOffer(word, false)) return null;
  const own = chooseMeaning(word, senses.get(word) ?? []);
  if (own) return { ...own, text: withoutIrregulars(own.text, word, word) };
  // A word whose own senses were all refused gets none.
  if (senses.get(word)?.some(({ synonyms }) => synonyms.includes(word))) return null;
  for (const { base, part, senses: ofBase } of baseFormsOf(word, senses)) {
    const meaning = chooseMeaning(base, ofBase);
    if (meaning) return { ...meaning, text: `(${INFLECTIONS[part]}) ${withoutIrregulars(meaning.text, word, base)}` };
  }
  return null;
}

function textFor(length: number): string {
  const words = new Set([
    ...lexiconOf(length).all.answers,
    ...[...clues.keys()].filter((word) => word.length === length),
  ]);
  const lineFor = (word: string): string => {
    const meaning = clues.get(word) ?? fromWordNet(word);
    return meaning ? `${word}\t${meaning.category}\t${meaning.text}\n` : "";
  };
  return [...words].sort().map(lineFor).join("");
}

const texts = Object.fromEntries(WORD_LENGTHS.map((length) => [length, textFor(length)]));
writeModule("src/coach/generated/meanings.ts", "MEANINGS", texts);
for (const [length, text] of Object.entries(texts)) {
  writeFileSync(new URL(`../../src/coach/generated/meanings-${length}.txt`, import.meta.url), text);
}
