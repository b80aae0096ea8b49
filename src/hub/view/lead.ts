// Which word leads the card of the best guess.
import { type Advice, FAMILIAR_MARGIN, type FamiliarAdvice, isExact, type Question } from "../../solver/types.ts";
import type { Facts } from "./facts.ts";

export interface Lead {
  readonly advice: Advice;
  /** `own` is the chosen strategy's word. The others lead only with everyday words. */
  readonly by: "own" | "familiar" | "odds";
}

/** Whether the word with the best chance is to lead. */
export function needsOdds(own: Advice | null, { strategy, everyday }: Question): boolean {
  return everyday !== undefined && isExact(strategy) && own?.worstCase === null && own.proof !== "none";
}

/** A familiar word that is as safe leads, and where no win is certain, the word with the best chance. */
export function leadOf(own: FamiliarAdvice, byOdds: Advice | null, question: Question): Lead {
  const toBeat = ((own.familiar ?? own).chance ?? 0) - FAMILIAR_MARGIN;
  if (needsOdds(own, question) && byOdds?.plan && (byOdds.chance ?? 0) >= toBeat)
    return { advice: { ...byOdds, proof: byOdds.proof === "full" ? "full" : "minimax" }, by: "odds" };
  if (!own.familiar) return { advice: own, by: "own" };
  const isProved = own.proof === "full" && own.familiar.proof === "full";
  return { advice: { ...own, ...own.familiar, proof: isProved ? "full" : "guarantee" }, by: "familiar" };
}

export function leadFrom({ results: { advice, beside }, context }: Pick<Facts, "results" | "context">): Lead | null {
  return advice.value && leadOf(advice.value, beside.value, context.question);
}
