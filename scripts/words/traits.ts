// What the model and the everyday advice know of each word. It is worked out at build time.
import type { Word } from "../../src/game/types.ts";
import type { ModelWord } from "../../src/words/chances.ts";
import { type Kind, logAppeal, type Model, type Traits } from "../../src/words/model.ts";
import { isLikely, type MadeWords } from "./make.ts";
import { offenceOf } from "./offensive.ts";
import { isPlainForm, levelOf, spokenAsWord, stemsOf, type Usage } from "./usage.ts";

export interface Described {
  readonly word: Word;
  readonly kind: Kind;
  readonly traits: Traits;
}

const LAST_RANK = 300_000;

/** Each scale stops where more would not matter: a word that is spoken 30 times is as well known as any. */
export function traitsOf(word: Word, usage: Usage): Traits {
  return {
    level: (Math.min(Math.max(levelOf(word, usage), 35), 75) - 35) / 10,
    spoken: Math.log(1 + Math.min(usage.spoken.get(word) ?? 0, 30)),
    written: Math.log(LAST_RANK / (usage.written.get(word) ?? LAST_RANK)),
    capitalised: Number(usage.capitalised.has(word)),
    defined: Number(usage.defined.has(word)),
    offensive: Number(word in usage.profanity || offenceOf(word, usage.profanity) !== null),
    plainForm: Number(isPlainForm(word, usage)),
  };
}

/** A word that is in `likely` only by name counts as rare, so that the fit learns how often the rule misses. */
export function kindOutsideClassic(word: Word, usage: Usage): Kind {
  if (isLikely(word, usage)) return "added";
  if (!isPlainForm(word, usage)) return "rare";
  return word.endsWith("s") ? "plural" : "pastTense";
}

/** Every word of the built-in lists, in the order classic, others, restored. */
export function describeWords({ classic, others, restored }: MadeWords, usage: Usage): Described[] {
  const describe = (word: Word, kind: Kind): Described => ({ word, kind, traits: traitsOf(word, usage) });
  return [
    ...classic.map((word) => describe(word, "classic")),
    ...others.map((word) => describe(word, kindOutsideClassic(word, usage))),
    ...restored.map((word) => describe(word, "rare")),
  ];
}

export function entryOf({ word, kind, traits }: Described, { appeal }: Pick<Model, "appeal">): ModelWord {
  return { word, kind, logAppeal: logAppeal(traits, kind === "classic" ? appeal.classic : appeal.other) };
}

/** The subtitles must use a word this often for it to be well known. The rarer its level, the more it takes. */
const FAMILIAR_USES = [
  { level: 20, uses: 2 },
  { level: 35, uses: 8 },
  { level: 40, uses: 15 },
  { level: 50, uses: 70 },
];
/** A word among this many in Wikipedia is well known, however seldom it is spoken, if its level is a common one. */
const FAMILIAR_RANK = 30_000;
/** The classic answers were picked as words that people know, so less is asked of them. */
const CLASSIC_USES = { common: 3, other: 15 };

function isWellKnown(word: string, usage: Usage): boolean {
  const level = levelOf(word, usage);
  const spoken = spokenAsWord(word, usage);
  const isMuchWritten =
    level <= (usage.capitalised.has(word) ? 20 : 35) && (usage.written.get(word) ?? LAST_RANK) <= FAMILIAR_RANK;
  return isMuchWritten || FAMILIAR_USES.some((step) => level <= step.level && spoken >= step.uses);
}

/** Whether most people know the word, and it is fit to be advised. A form of a well-known word counts if it is in use. */
export function countsAsFamiliar({ word, kind }: Described, usage: Usage): boolean {
  if (kind === "rare" || offenceOf(word, usage.profanity)) return false;
  if (kind === "added") return isWellKnown(word, usage) && usage.defined.has(word);
  if (kind === "classic") {
    const isCommon = levelOf(word, usage) <= 40 && (usage.spoken.get(word) ?? 0) >= CLASSIC_USES.common;
    return isCommon || spokenAsWord(word, usage) >= CLASSIC_USES.other || isWellKnown(word, usage);
  }
  return isWellKnownForm(word, usage);
}

/** The same for a word of any length, where there is no list of the game's own answers to go by. */
export function isEveryday(word: Word, usage: Usage): boolean {
  return !offenceOf(word, usage.profanity) && (isWellKnown(word, usage) || isWellKnownForm(word, usage));
}

function isWellKnownForm(word: Word, usage: Usage): boolean {
  const isInUse = levelOf(word, usage) <= 40 && spokenAsWord(word, usage) >= 3;
  return isInUse && (isWellKnown(word, usage) || stemsOf(word).some((stem) => isWellKnown(stem, usage)));
}
