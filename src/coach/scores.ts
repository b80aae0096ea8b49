// Skill and luck. docs/coach.md defines both.
import { split } from "../game/colours.ts";
import type { Colours, Word } from "../game/types.ts";
import type { Problem, Searched } from "../solver/index.ts";
import { compareRatings } from "../solver/index.ts";
import type { Appraisal } from "./forecast/appraise.ts";
import { type Branch, chanceToHit, type Played } from "./forecast/play-out.ts";
import { LOSS_COST } from "./forecast/shortlist.ts";

export const TOP_SCORE = 99;
/** Skill halves with each time this many guesses are given away. */
const HALVING_REGRET = 0.5;
/** The most regret of an excellent guess, and of a fine one. */
export const EXCELLENT = 0.1;
export const FINE = 0.45;
/** A game's luck in guesses is about normal around 0, with this standard deviation. */
const LUCK_SPREAD = 0.8;

const FAR_LIKELIER = 8;

export function skillOf(regret: number): number {
  return Math.round(TOP_SCORE * 2 ** (-regret / HALVING_REGRET));
}

/**
 * The regret once the exact search has spoken. A guess has none if it is as good as the minimax guess, or as the
 * everyday word that Lifeline would advise in place of an obscure one.
 */
export function regretAfterSearch(
  estimate: number,
  searched: Searched | null,
  problem: Problem,
  everyday?: ReadonlySet<Word>,
): number {
  if (!searched) return estimate;
  const [own, best] = [searched.played.rating, searched.best];
  if (compareRatings(own, best, "minimax") <= 0) return 0;
  if (own.total === null || best.total === null) return estimate;
  const behind = (own.total - best.total) / problem.candidates.length;
  const isAdvisable = everyday?.has(own.guess) && !everyday.has(best.guess) && behind <= EXCELLENT;
  if (own.worstCase === best.worstCase && isAdvisable) return 0;
  return searched.cost === null ? estimate : Math.min(estimate, Math.max(0, searched.cost));
}

/**
 * The least regret of a word that fits, when another is probably the answer, is far likelier and splits the words as
 * finely: half of the chance that was passed up. The other half is forgiven, as a player can only guess at the chances.
 */
export function longShotRegret({ played, best }: Appraisal, { candidates }: Problem): number {
  const [own, likeliest] = [chanceToHit(played), chanceToHit(best)];
  if (own === 0 || likeliest < Math.max(0.5, FAR_LIKELIER * own)) return 0;
  return split(best.guess, candidates).length >= split(played.guess, candidates).length ? (likeliest - own) / 2 : 0;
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
export function luckOf({ branches }: Played, colours: Colours): Luck | null {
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
