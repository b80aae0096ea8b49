// Picks and shortens the everyday sense of a word.

import { cuss } from "cuss";
import type { Category } from "../src/coach/hints/categories.ts";
import { isFormOf } from "../src/coach/mask.ts";
import type { WordMeaning } from "../src/coach/types.ts";
import type { PartOfSpeech, Sense } from "./wordnet.ts";
import { offenceOf } from "./words/offensive.ts";

const LONGEST = 96;
/** What stands before some definitions, such as "(of hair)" or "used of physical heat;". */
const NOTE_ON_USE = /^(?:\([^)]*\):?|used (?:especially )?of [^;]*;(?= ?\S)) ?/;
const OFFENSIVE_USAGE = /slur|obscenity|disparagement|derogation/;
const OFFENSIVE_GLOSS =
  /offensive (?:term|name|word|slang)|derogator|disparag|pejorativ|obscen|vulgar (?:slang|term)|\bslur\b|\bsex|homosex|prostitut|genital|\bpenis|vagin|testic|copulat|masturbat|erotic|orgasm|\bf(?:a)?ec(?:es|al)|excrement|defecat|\burin|buttock|\banus\b|negro|retard|subnormal|effeminate|promiscu|\brap(?:e|ed|ing)\b|\bdrug addict|gyps(?:y|ies)|eskimo|\bindians?\b|\boriental|unassertive|adulter|\bsavages?\b|primitive (?:people|tribe)|cripple|feeble-?minded|half-breed|midget|\bslav(?:e|es|ery)\b|\b(?:ugly|fat|loose|unattractive|immoral|slovenly|untidy)\b[^;]*\b(?:wom[ae]n|girls?)\b/i;
/** Where WordNet has no counts, a word is more often known as a thing or a quality than as an action. */
const PART_PENALTY: Readonly<Record<PartOfSpeech, number>> = { adjective: 0, noun: 0.1, verb: 0.5, adverb: 0.6 };

/** People think first of a food, an animal or a made thing. */
const CATEGORY_BONUS: Readonly<Record<number, number>> = { 13: 1.5, 5: 0.8, 6: 0.8 };

/** The kind of a noun, by the number of WordNet's broad category. Any other is an idea. */
const NOUN_CATEGORIES: Readonly<Record<number, Category>> = {
  5: "animal",
  6: "object",
  8: "body",
  12: "feeling",
  13: "food",
  14: "group",
  15: "place",
  17: "nature",
  18: "person",
  20: "plant",
  21: "money",
  23: "measure",
  25: "shape",
  27: "material",
  28: "time",
};

function categoryOf({ part, category }: Sense): Category {
  if (part === "noun") return NOUN_CATEGORIES[category] ?? "idea";
  return part === "verb" ? "action" : "quality";
}

const tokensOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

export function isOffensive(text: string): boolean {
  return OFFENSIVE_GLOSS.test(text) || tokensOf(text).some((token) => offenceOf(token, cuss) !== null);
}

const goesInCircle = (text: string, word: string): boolean => tokensOf(text).some((token) => isFormOf(token, word));

/** The gloss's first clause, and the second too if the first says little, cut at a natural joint if it is long. */
function shortened(gloss: string, word: string): string {
  const plain = gloss.replace(NOTE_ON_USE, "").replace(/`([^']*)'/g, "$1");
  const clauses = plain.split(/ ?; ?(?![^(]*\))/).filter(Boolean);
  const two = clauses.slice(0, 2).join("; ");
  const [first = "", second = ""] = clauses;
  const secondExplains = goesInCircle(first, word) && !goesInCircle(second, word) && !/in combination/.test(second);
  let text = (first.length < 20 || secondExplains) && two.length <= LONGEST ? two : first;
  if (text.length > LONGEST) text = text.replace(/ ?\([^)]*\)/g, "");
  if (text.length <= LONGEST) return text;
  const joint =
    /(?:[,:]| (?:especially|usually|typically|often|that|which|who|having|with|used|and|by|but|as in|such as))(?= )/g;
  const ends = [...text.matchAll(joint)].map(({ index }) => index).filter((end) => end >= 35 && end <= LONGEST);
  const dangling = /(?:,| (?:and|or|but|of|to|a|an|the|is|are|in|for|that|usually|especially|often|typically))+$/;
  const cut = text.slice(0, ends.at(-1) ?? text.lastIndexOf(" ", LONGEST)).replace(dangling, "");
  return ends.length > 0 ? cut : `${cut}…`;
}

/** The best sense for a player, as its category and a short text. `word` is the base form. */
export function chooseMeaning(word: string, senses: readonly Sense[]): WordMeaning | null {
  const options = senses
    .filter(({ synonyms }) => synonyms.includes(word))
    .filter(({ gloss, usages }) => !isOffensive(gloss) && !usages.some((usage) => OFFENSIVE_USAGE.test(usage)))
    .map((sense) => {
      const text = shortened(sense.gloss, word);
      const tokens = tokensOf(text);
      const isCircular = goesInCircle(text, word);
      const penalties = [
        Math.log2(sense.rank) * 0.6,
        PART_PENALTY[sense.part],
        -(CATEGORY_BONUS[sense.category] ?? 0),
        sense.isTechnical ? 0.7 : 0,
        sense.usages.some((usage) => /archai|trade ?(?:mark|name)/.test(usage)) ? 2 : 0,
        sense.synonyms[0] === word ? 0 : 0.4,
        isCircular ? (tokens.length < 7 ? 3 : 1) : 0,
      ];
      const merit = Math.log2(1 + sense.uses) - penalties.reduce((a, b) => a + b);
      return { sense, text, merit, isThin: tokens.length < (isCircular ? 7 : 3) };
    });
  const best = options.sort((a, b) => b.merit - a.merit)[0];
  if (!best) return null;
  const isOther = (synonym: string): boolean =>
    /^[a-z ]+$/.test(synonym) && !isOffensive(synonym) && !best.text.includes(synonym) && !goesInCircle(synonym, word);
  const synonyms = best.isThin ? best.sense.synonyms.filter(isOther).slice(0, 2) : [];
  return { category: categoryOf(best.sense), text: [best.text, synonyms.join(", ")].filter(Boolean).join("; ") };
}
