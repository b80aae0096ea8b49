import type { Word } from "../game/types.ts";
import { historyOf, type Knowledge, MOST_KEPT, type ModelWord, modelChances } from "./chances.ts";
import { APPEAL } from "./generated/appeal.ts";
import { EVERY_WORD } from "./lists.ts";
import MODEL from "./model.json" with { type: "json" };
import { unpackEntries } from "./packing.ts";

export type { Knowledge };

let entries: readonly ModelWord[] | undefined;

/** The chance that each word of the built-in lists is that day's answer. Each is above zero, and they sum to 1. */
export function weightsFor(knowledge: Knowledge): Map<Word, number> {
  entries ??= unpackEntries(EVERY_WORD, APPEAL);
  return modelChances(entries, MODEL, knowledge);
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
