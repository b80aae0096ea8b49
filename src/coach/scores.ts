// Skill and luck. docs/coach.md defines both.
import type { Colours } from "../game/types.ts";
import { type Branch, EXCELLENT, FINE, type Judgement, LOSS_COST, type Rollout } from "../solver/index.ts";
import type { Quality } from "./types.ts";

export const TOP_SCORE = 99;
/** Skill halves with each time this many guesses are given away. */
const HALVING_REGRET = 0.5;
/** With less than this at stake, in guesses, every sensible word is as good as any other. */
const LEAST_STAKE = 0.01;
/** A game's luck in guesses is about normal around 0, with this standard deviation. */
const LUCK_SPREAD = 0.8;

export function skillOf(regret: number): number {
  return Math.round(TOP_SCORE * 2 ** (-regret / HALVING_REGRET));
}

export function guessSkill({ regret, kind }: Judgement): number {
  return kind === "wasted" ? 0 : skillOf(regret);
}

/** A row's share of the game's skill. The root keeps one great blunder from drowning every other row. */
export function rowWeight(judgement: Judgement, stake: number): number {
  const isForced = stake < LEAST_STAKE && guessSkill(judgement) === TOP_SCORE;
  const { regret, risk, best } = judgement;
  const lost = regret > EXCELLENT ? LOSS_COST * (risk - best.loss) : 0;
  return isForced ? 0 : Math.sqrt(Math.min(1, Math.max(stake, regret, lost)));
}

export function qualityOf({ regret }: Judgement): Quality {
  return regret <= EXCELLENT ? "excellent" : regret <= FINE ? "fine" : "wasteful";
}

export interface Luck {
  /** The share of this guess's outcomes that were worse, with ties counted half, from 0 to 99. */
  readonly score: number;
  /** The guesses that the colours saved, against the average of this guess's outcomes. */
  readonly guesses: number;
}

/** The guesses still to come after these colours. Here a loss counts as one more guess, so as not to swamp the rest. */
function stillNeeded({ cost, loss, chance }: Branch): number {
  return Math.fround((cost - (LOSS_COST - 1) * loss) / chance);
}

/** Null for colours that no known word gives. */
export function luckOf({ branches }: Rollout, colours: Colours): Luck | null {
  const got = branches.find((branch) => branch.colours === colours);
  if (!got) return null;
  let share = 0;
  let average = 0;
  for (const branch of branches) {
    share += (branch.chance * (1 + Math.sign(stillNeeded(branch) - stillNeeded(got)))) / 2;
    average += branch.chance * stillNeeded(branch);
  }
  return { score: Math.round(TOP_SCORE * Math.fround(share)), guesses: average - stillNeeded(got) };
}

/** The share of games with less luck than this, from 0 to 99. The logistic curve stands in for the normal one. */
export function gameLuckOf(guessesSaved: number): number {
  return Math.round(TOP_SCORE / (1 + Math.exp((-1.7 * guessesSaved) / LUCK_SPREAD)));
}
