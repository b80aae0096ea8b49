// Everyday words: the best familiar guess that is as safe as the best word of all, and costs little more.
import type { Word } from "../game/types.ts";
import { chancesOf } from "./chances.ts";
import { improve, type OnPlan, ratedPlan } from "./exact.ts";
import type { RatedPlan } from "./plan.ts";
import type { Position } from "./position.ts";
import type { Problem } from "./problem.ts";
import type { Rating } from "./types.ts";
import type { Steps } from "./work.ts";

/** The most that a familiar word may add to the average, in guesses. */
export const EVERYDAY_COST = 0.1;

const SHORTLIST = 6;

/** The familiar words of the problem's dictionary. */
export function familiarWords({ dictionary }: Problem, everyday: ReadonlySet<Word>): Word[] {
  return dictionary.filter((word) => everyday.has(word));
}

/** Those of them that may be the next guess. */
export function familiarGuesses(problem: Problem, everyday: ReadonlySet<Word>): Word[] {
  return familiarWords(problem, everyday).filter((word) => problem.allows(word));
}

/** The familiar words, and any word that is more likely the answer than not: that is worth being told, however odd. */
export function withFavourite(everyday: ReadonlySet<Word>, problem: Problem): ReadonlySet<Word> {
  const [word, chance] = chancesOf(problem).entries().next().value as [Word, number];
  return chance > 0.5 && !everyday.has(word) ? new Set([...everyday, word]) : everyday;
}

/** The few familiar words that make the most groups. They are tried first, so that one is on show early. */
export function* familiarShortlist(position: Position, everyday: ReadonlySet<Word>): Steps<Word[]> {
  yield* position.stage("losses", 1);
  return position.promising(SHORTLIST, (word) => everyday.has(word));
}

function spareTotal({ candidates }: Problem): number {
  return Math.floor(candidates.length / (1 / EVERYDAY_COST));
}

/** Whether a familiar word with the rating `own` may be advised in place of the best word. */
export function mayStandIn(own: Rating, best: Rating, problem: Problem): boolean {
  if (own.winnable !== best.winnable) return false;
  if (best.worstCase === null || best.total === null) return true;
  return (own.worstCase as number) <= best.worstCase && (own.total as number) <= best.total + spareTotal(problem);
}

/** The best of the words `among` that may stand in for `best`. `known` is one that may. Null if there is none. */
export function* bestStandIn(
  position: Position,
  best: Rating,
  among: readonly Word[],
  known: RatedPlan | null,
  onPlan: OnPlan,
): Steps<RatedPlan | null> {
  const { problem } = position;
  const valueFor = ({ total, winnable }: Rating): number => total ?? problem.candidates.length - (winnable as number);
  yield* position.stage(best.total === null ? "losses" : "total", best.worstCase ?? problem.guessesLeft, among);
  let start = known;
  if (!start) {
    const found = yield* position.findBetter(valueFor(best) + (best.total === null ? 0 : spareTotal(problem)) + 1);
    if (!found) return null;
    start = yield* ratedPlan(position, found.guess, "none");
    onPlan(start);
  }
  return yield* improve(position, start, valueFor(start.rating), onPlan);
}
