// A win that a panel has promised is kept: the plan behind it goes to the next row's search, which never does worse.

import * as v from "valibot";
import { WordSchema } from "../../game/schemas.ts";
import type { Row } from "../../game/types.ts";
import { compareRatings, followPlan, type Problem, recheck } from "../../solver/index.ts";
import type { Plan, StrategyName } from "../../solver/types.ts";

/** Far more than a player reads on one row. It only bounds the stored state. */
const MAX_PROMISES = 24;

const PlanSchema: v.GenericSchema<Plan> = v.object({
  guess: WordSchema,
  next: v.exactOptional(
    v.record(
      v.string(),
      v.lazy(() => PlanSchema),
    ),
  ),
});

/** What is left of a promised plan that the player has followed. A plan by `odds` protects the rarer words too. */
export const OwedSchema = v.object({ plan: PlanSchema, byOdds: v.boolean() });

/** A plan whose figures have been on show, for the question with that cache key. */
export const PromisedSchema = v.object({
  ...OwedSchema.entries,
  cacheKey: v.string(),
  worstCase: v.nullable(v.number()),
});

export type Owed = v.InferOutput<typeof OwedSchema>;
export type Promised = v.InferOutput<typeof PromisedSchema>;

export interface Inherited {
  readonly plan: Plan;
  readonly worstCase: number | null;
}

/** Keeps one promise for each guess of a search: the latest, unless an earlier one promised fewer guesses. */
export function withPromise(promises: readonly Promised[], added: Promised): readonly Promised[] {
  const rival = promises.find(({ cacheKey, plan }) => cacheKey === added.cacheKey && plan.guess === added.plan.guess);
  const wasShorter = !added.byOdds && (rival?.worstCase ?? Infinity) < (added.worstCase ?? Infinity);
  if (rival?.plan === added.plan || wasShorter) return promises;
  return [...promises.filter((promise) => promise !== rival), added].slice(-MAX_PROMISES);
}

export function owedAfter(plans: readonly Owed[], rows: readonly Row[]): Owed[] {
  return plans.flatMap(({ plan, byOdds }) => {
    const rest = followPlan(plan, rows);
    return rest ? [{ plan: rest, byOdds }] : [];
  });
}

/** The plan that a search must match. Each is played through first, as the words or the rule may have changed. */
export function inherit(owed: readonly Owed[], problem: Problem, strategy: StrategyName): Inherited | null {
  const own = owed.filter(({ byOdds }) => byOdds === (strategy === "odds"));
  const rated = (own.length > 0 ? own : owed).flatMap(({ plan }) => recheck(plan, problem) ?? []);
  const [best] = rated.sort((a, b) => compareRatings(a.rating, b.rating, "minimax"));
  return best ? { plan: best.plan, worstCase: best.rating.worstCase } : null;
}
