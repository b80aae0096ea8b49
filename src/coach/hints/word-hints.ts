// With few words left, what kind of word each is, and a clue to each.
import type { Word } from "../../game/types.ts";
import type { Sayable } from "../../words/gate.ts";
import { chanceOfAny } from "../chances.ts";
import { masked } from "../mask.ts";
import { aLetter, capitalised } from "../wording.ts";
import { CATEGORIES, type Category } from "./categories.ts";
import { BLANK, blanksIn, patternOf } from "./deduce.ts";
import type { HintFacts } from "./facts.ts";
import { hedge, quoted, spaced, worded } from "./sentence.ts";
import type { CoachHint } from "./types.ts";

const NUMERALS = ["no", "one", "two", "three", "four", "five", "six"];

/** The fields of a hint that is true of the answer if that is one of these words. */
function about({ chances }: HintFacts, words: readonly Word[]): { chance: number; holdsFor: Word[]; leadsTo: Word[] } {
  const holdsFor = [...chances.keys()].filter((word) => words.includes(word));
  return { chance: chanceOfAny(words, chances), holdsFor, leadsTo: [...words] };
}

/** Kinds that take in too many words to bring one to mind. */
const VAGUE: readonly Category[] = [
  "action",
  "quality",
  "idea",
  "object",
  "small",
  "material",
  "arts",
  "measure",
  "language",
  "group",
];

/** With this chance a word is far likelier than the others. */
const FAVOURITE = 0.7;

const numeral = (count: number, { chances }: HintFacts): string =>
  worded(chances, NUMERALS[count] ?? `${count}`, `${count}`);

/** How many words to think of. It opens the first hint. */
export function countSentence(facts: HintFacts, words: readonly Word[]): string {
  const { chances } = facts;
  const [count, ending] = [numeral(words.length, facts), words.length > 1 ? "s" : ""];
  const hasFavourite = words.length > 1 && words.some((word) => (chances.get(word) ?? 0) >= FAVOURITE);
  const rest = hasFavourite ? ", one of them far likelier" : "";
  return worded(chances, `Look for ${count} word${ending}${rest}.`, `Consider ${count} candidate${ending}.`);
}

/** Whether the kinds of these words are all concrete and different, and so would help to think of each. */
export function areKindsTelling({ meaningOf }: HintFacts, words: readonly Word[]): boolean {
  const kinds = new Set(words.map((word) => meaningOf(word)?.category ?? "idea"));
  return kinds.size === words.length && !VAGUE.some((vague) => kinds.has(vague));
}

/** Null unless the kind of every word is known. */
export function categoryHint(facts: HintFacts, words: readonly Sayable[]): CoachHint | null {
  const { chances, meaningOf } = facts;
  const counts = new Map<Category, number>();
  for (const word of words) {
    const category = meaningOf(word)?.category;
    if (!category) return null;
    counts.set(category, (counts.get(category) ?? 0) + 1);
  }
  const fields = about(facts, words);
  const parts = [...counts].map(([category, count]) => {
    const [one, many, terse] = CATEGORIES[category];
    const name = worded(chances, count > 1 ? many : one, terse);
    if (words.length === 1) return `it ${hedge(fields.chance, chances)} be ${name}`;
    if (count === words.length) return `${count === 2 ? worded(chances, "both", "the two") : "all"} are ${name}`;
    return `${numeral(count, facts)} ${count === 1 ? "is" : "are"} ${name}`;
  });
  const text = `${capitalised(parts.join("; "))}.`;
  return { kind: "category", text, ...fields, spoiler: false };
}

/** A clue to each word with its chance, likeliest first. */
export function cluesHint(facts: HintFacts, words: readonly Sayable[]): CoachHint {
  const { chances, meaningOf } = facts;
  const fields = about(facts, words);
  const kind = words.some(meaningOf) ? "meaning" : "reveal";
  const [first] = words as [Sayable];
  if (words.length === 1) {
    const clue = clueTo(facts, first);
    const what = kind === "meaning" ? `${worded(chances, "the word for ", "")}${quoted(clue)}` : clue;
    const text = `It ${hedge(fields.chance, chances)} be ${what}.`;
    return { kind, text, ...fields, spoiler: true };
  }
  const lead = worded(chances, "A clue for each, with its rough chance:", "The candidates, and an estimate for all:");
  const lines = words
    .toSorted((a, b) => (chances.get(b) ?? 0) - (chances.get(a) ?? 0))
    .map((word, index) => {
      const advice = word === facts.guess && index > 0 ? worded(chances, " (the best try)", " (recommended)") : "";
      return `${percent(chances.get(word) ?? 0)}: ${capitalised(clueTo(facts, word))}${advice}`;
    });
  return { kind, text: [lead, ...lines].join("\n"), ...fields, spoiler: true };
}

/** For a word with no meaning, its shape with one more letter than the greens. It never spells the word out. */
function clueTo({ tiles: { greens }, chances, meaningOf }: HintFacts, word: Sayable): string {
  const meaning = meaningOf(word);
  if (meaning) return masked(meaning.text, word, chances);
  const next = greens.indexOf(BLANK);
  if (blanksIn(greens) === 1) return `${spaced(greens)} and ${aLetter(word.charAt(next))}`;
  return spaced(patternOf(word, (place) => place === next || greens[place] !== BLANK));
}

/** An estimate is never rounded to a certainty. */
function percent(chance: number): string {
  return chance < 0.01 ? "<1%" : `${Math.min(99, Math.round(100 * chance))}%`;
}
