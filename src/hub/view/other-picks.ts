// The words that stand below the best guess, each with what it does better.

import { ifListed } from "../../coach/standing.ts";
import { counted, timesPhrase } from "../../coach/wording.ts";
import type { Word } from "../../game/types.ts";
import type { OtherPick } from "../../protocol/answers.ts";
import { likeliestFirst, playPlan, problemOf } from "../../solver/index.ts";
import { type Advice, isExact, type Plan, type Rating } from "../../solver/types.ts";
import type { Result } from "../searches/request.ts";
import type { GameContext } from "../session/context.ts";
import { chancesAt, perContext } from "./common.ts";
import type { Facts } from "./facts.ts";
import type { Lead } from "./lead.ts";

/** A chance of winning at once is the reason for a word only from this size up. */
const WORTH_A_TRY = 0.05;

/** More lines than this would not be read. */
const MOST_PICKS = 2;

type Settled = Advice & { readonly guess: Word };

export function otherPicks({ advice: lead, by }: Lead, guess: Word, { context, results }: Facts): OtherPick[] {
  const picks: OtherPick[] = [];
  const add = (role: OtherPick["role"], word: Word, reason: string | null): void => {
    if (reason && word !== guess && picks.every((pick) => pick.guess !== word))
      picks.push({ role, guess: word, reason });
  };
  const best = settled(results.advice)?.optimal?.rating;
  if (best) add("optimum", best.guess, optimumReason(best, lead, context));

  const inNormal = settled(results.inNormal?.advice);
  if (inNormal) add("normal", inNormal.guess, normalReason(inNormal, lead, context));
  const beside = settled(results.beside);
  if (beside && !isExact(context.question.strategy)) add("minimax", beside.guess, guarantee(beside, context));
  else if (beside && by !== "odds") add("odds", beside.guess, oddsReason(beside, lead, context));
  const { candidate } = results;
  const named = picks.some((pick) => pick.role !== "normal" && context.survey.candidates.includes(pick.guess));
  if (candidate && !named) {
    const chance = timesPhrase(chancesAt(context).get(candidate.word) ?? 0);
    const mode = context.mode === "unknown" ? " in hard mode" : "";
    const risk = candidate.risky ? `, but risks the game${mode}` : "";
    add("candidate", candidate.word, `which wins now about ${chance}${risk}`);
  }
  return picks.slice(0, MOST_PICKS);
}

/** A second word is named only once its search has ended, so that it does not flicker. */
function settled(result: Result<Advice> | undefined): Settled | null {
  const advice = result?.phase === "running" ? null : result?.value;
  return advice?.guess && advice.proof !== "none" ? { ...advice, guess: advice.guess } : null;
}

function guarantee({ worstCase, winnable }: Pick<Rating, "worstCase" | "winnable">, { survey }: GameContext): string {
  if (worstCase === null) return `which finds the most words in time, ${winnable} of ${survey.candidates.length}`;
  return `which wins within ${counted(worstCase, "more guess", "more guesses")}, ${ifListed(survey.list.name)}`;
}

/** What the best word of all saves over the one that leads. */
function optimumReason(best: Rating, lead: Advice, context: GameContext): string {
  if (best.total === null || lead.total === null)
    return best.winnable === lead.winnable ? "which finds as many words in time" : guarantee(best, context);
  if ((best.worstCase as number) < (lead.worstCase as number)) return `which wins in at most ${best.worstCase}`;
  const saved = (lead.total - best.total) / context.survey.candidates.length;
  return saved > 0 ? savingReason(saved) : "which is no faster";
}

function savingReason(saved: number): string {
  return saved < 0.05
    ? "which is a shade faster on average"
    : `which saves about ${saved.toFixed(1)} of a guess on average`;
}

/** Null where normal mode allows nothing better than hard mode does. */
function normalReason(normal: Advice, hard: Advice, context: GameContext): string | null {
  if (hard.proof === "none") return null;
  const worstCase = ({ worstCase }: Advice): number => worstCase ?? Number.POSITIVE_INFINITY;
  if (worstCase(normal) < worstCase(hard)) return guarantee(normal, context);
  if ((normal.winnable ?? 0) > (hard.winnable ?? 0)) return guarantee(normal, context);
  return (normal.total ?? 0) < (hard.total ?? 0) ? "which wins sooner on average" : null;
}

/** How many more rarer words the first plan finds in time than the second. */
const moreRarerFound = perContext(({ question, survey }, plan: Plan, other: Plan) => {
  const problem = problemOf(question);
  const found = (each: Plan): number => {
    const turns = playPlan(each, problem, { byChance: likeliestFirst(problem) });
    return survey.rarer.filter((word) => turns.has(word)).length;
  };
  return found(plan) - found(other);
});

/** Null where the leading guess does just as well by the odds. */
function oddsReason(odds: Settled, lead: Advice, context: GameContext): string | null {
  const chances = chancesAt(context);
  const now = chances.get(odds.guess) ?? 0;
  const isLikelier = now > (chances.get(lead.guess ?? "") ?? 0);
  const winsMore = (odds.chance ?? 0) > (lead.chance ?? 0) + 1e-9;
  const saved = (lead.expected ?? 0) - (odds.expected ?? 0);
  if (!winsMore && saved < 0.005) return null;
  const rarer = winsMore && odds.plan && lead.plan ? moreRarerFound(context, odds.plan, lead.plan) : 0;
  const reasons = [
    isLikelier && now >= WORTH_A_TRY && `wins now about ${timesPhrase(now)}`,
    rarer > 0 && `also covers ${counted(rarer, "rarer word")}`,
  ].filter(Boolean);
  if (reasons.length > 0) return `which ${reasons.join(", and ")}`;
  if (winsMore) return "which loses less often";
  return savingReason(saved);
}
