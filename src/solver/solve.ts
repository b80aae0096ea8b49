import type { BestSoFar, KnownPlans } from "./best-so-far.ts";
import { oddsOf } from "./chances.ts";
import { adviseClassic } from "./classic.ts";
import { adviseExactly } from "./exact-advice.ts";
import { adviseByOdds } from "./odds/index.ts";
import type { Problem } from "./problem.ts";
import { problemOf, survey } from "./survey.ts";
import { type Advice, isClassic, type Odds, type Plan, type Question, type Work } from "./types.ts";
import { mapWork } from "./work.ts";

const NO_ODDS: Odds = { chance: null, expected: null };

/**
 * Advice for the board, ever better until the search ends. `inherited` is what is left of the last row's plan: the
 * advice is never worse than that, so a promise is kept even if this search is cut short. `earlier` is a plan
 * from a search of this same board: a head start, and no promise.
 */
export function* solve(question: Question, inherited: Plan | null = null, earlier: Plan | null = null): Work<Advice> {
  const found = survey(question);
  const facts = { status: found.status, list: found.list.name, candidates: found.candidates };
  if (found.status !== "playing") {
    const nothing = { guess: null, optimum: null, worstCase: null, total: null, winnable: 0, plan: null, ...NO_ODDS };
    return { ...facts, ...nothing, proof: "full", progress: 1, bestOfSome: false };
  }
  const problem = problemOf(question, found);
  const hasOptimum = question.everyday !== undefined && !isClassic(question.strategy);
  const odds = new WeakMap<Plan, Odds>();

  // This runs after every slice, where spreading one object over another is slow enough to matter.
  return yield* mapWork(advise(problem, question, { inherited, earlier }), (best, isLast): Advice => {
    const { guess, worstCase, total, winnable, proof } = best.shown.rating;
    const plan = winnable === null ? null : best.shown.plan;
    if (plan && !odds.has(plan)) odds.set(plan, oddsOf(plan, problem));
    const { chance, expected } = (plan && odds.get(plan)) ?? NO_ODDS;
    return {
      status: facts.status,
      list: facts.list,
      candidates: facts.candidates,
      guess,
      worstCase,
      total,
      winnable,
      proof,
      chance,
      expected,
      optimum: hasOptimum ? best.optimum : null,
      plan,
      progress: isLast ? 1 : best.progress,
      bestOfSome: best.bestOfSome,
      ...(best.optimal && { optimal: best.optimal }),
      ...(best.provedAmong !== undefined && { provedAmong: best.provedAmong }),
    };
  });
}

function advise(problem: Problem, question: Question, known: KnownPlans): Work<BestSoFar> {
  const { strategy, depth } = question;
  if (isClassic(strategy)) return adviseClassic(problem.unweighted(), strategy, depth);
  if (strategy === "odds") return adviseByOdds(problem, question, known);
  return adviseExactly(problem, strategy, question, known);
}
