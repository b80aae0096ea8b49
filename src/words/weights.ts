import type { Word } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";
import { historyOf, type Knowledge, MOST_KEPT, type ModelWord, modelChances } from "./chances.ts";
import { APPEAL } from "./generated/appeal.ts";
import { UNLISTED } from "./generated/last-resort.ts";
import { lexiconOf } from "./lexicon.ts";
import { EVERY_WORD, LISTS } from "./lists.ts";
import MODEL from "./model.json" with { type: "json" };
import { RAREST_LEVEL } from "./model.ts";
import { unpackEntries } from "./packing.ts";

export type { Knowledge };

let entries: readonly ModelWord[] | undefined;

/**
 * The chance that each word of the built-in lists, or of `more` that the game accepts, is that day's answer. Each is
 * above zero, and they sum to 1.
 */
export function weightsFor(knowledge: Knowledge, more: readonly Word[] = []): Map<Word, number> {
  entries ??= unpackEntries(EVERY_WORD, APPEAL);
  return modelChances(more.length === 0 ? entries : [...entries, ...entriesOf(more)], MODEL, knowledge);
}

/** A word that none of the packages knows has the rarest level, and no other trait. */
function entriesOf(words: readonly Word[]): ModelWord[] {
  const known = new Map(unpackEntries(LISTS.all.lastResort ?? [], UNLISTED).map((entry) => [entry.word, entry]));
  const logAppeal = RAREST_LEVEL * MODEL.appeal.other.level;
  return words.map((word) => known.get(word) ?? { word, kind: /[^s]s$/.test(word) ? "plural" : "rare", logAppeal });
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
