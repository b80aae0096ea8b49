import { placesIn } from "../game/places.ts";
import { lastResortOf, type Weights, type Word } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import {
  historyOf,
  type Knowledge,
  MOST_KEPT,
  type ModelWords,
  modelChances,
  modelWordsOf,
  type Profile,
} from "./chances.ts";
import { APPEAL } from "./generated/appeal.ts";
import { UNLISTED } from "./generated/last-resort.ts";
import { lexiconOf } from "./lexicon.ts";
import { EVERY_WORD, LISTS } from "./lists.ts";
import MODEL from "./model.json" with { type: "json" };
import { RAREST_LEVEL } from "./model.ts";
import { profileAt } from "./packing.ts";

export type { Knowledge };

const BUILT_IN: ModelWords = {
  profileOf(word): Profile | undefined {
    const { guesses } = LISTS.all;
    const place = placesIn(guesses).get(word) ?? EVERY_WORD.indexOf(word, guesses.length);
    return place < 0 ? undefined : profileAt(APPEAL, place);
  },
  counts: APPEAL.counts.map(([place = 0, count = 0]) => ({ ...profileAt(APPEAL, place), count })),
};

/**
 * The chance that each word of the built-in lists, or of `more` that the game accepts, is that day's answer. Each is
 * above zero, and they sum to 1.
 */
export function weightsFor(knowledge: Knowledge, more: readonly Word[] = []): Weights {
  return modelChances(more.length === 0 ? BUILT_IN : builtInAnd(more), MODEL, knowledge);
}

/** A word that none of the packages knows has the rarest level, and no other trait. */
function builtInAnd(more: readonly Word[]): ModelWords {
  const places = placesIn(lastResortOf(LISTS.all));
  const rarest = RAREST_LEVEL * MODEL.appeal.other.level;
  const added = modelWordsOf(
    more.map((word) => {
      const place = places.get(word);
      if (place === undefined) return { word, kind: /[^s]s$/.test(word) ? "plural" : "rare", logAppeal: rarest };
      const { kind, logAppeal } = profileAt(UNLISTED, place);
      return { word, kind, logAppeal };
    }),
  );
  return {
    profileOf: (word) => added.profileOf(word) ?? BUILT_IN.profileOf(word),
    counts: BUILT_IN.counts.concat(added.counts),
  };
}

/** How a friend picks: any familiar word, plurals too, and now and then another. These are assumed, not fitted. */
const FRIEND = { likelyAndFamiliar: 1, either: 0.3, neither: 0.02 };

/** The weights for a puzzle that someone made: flat, and blind to past answers. */
export function friendWeights(length: number, more: readonly Word[] = []): Map<Word, number> {
  const { likely, all, familiar } = lexiconOf(length);
  const isLikely = new Set(likely.answers);
  const steps = [FRIEND.neither, FRIEND.either, FRIEND.likelyAndFamiliar];
  const words = [...(length === WORDLE.length ? EVERY_WORD : all.answers), ...more];
  return new Map(words.map((word) => [word, steps[Number(isLikely.has(word)) + Number(familiar.has(word))] as number]));
}

/** Weights of one's own, with those of past answers lowered: a recent answer most, and none to zero. */
export function discountPast(weights: ReadonlyMap<Word, number>, knowledge: Knowledge): Map<Word, number> {
  const { pulls } = historyOf(knowledge, MODEL);
  const kept = (pull: number | undefined): number => (pull === undefined ? 1 : MOST_KEPT * Math.min(pull, 1));
  return new Map([...weights].map(([word, weight]) => [word, weight * kept(pulls.get(word))]));
}

/** Weights for a list of one's own answers, which are alike but for the past ones. */
export function weightsOf(answers: readonly Word[], knowledge: Knowledge): Map<Word, number> {
  return discountPast(new Map(answers.map((word) => [word, 1])), knowledge);
}
