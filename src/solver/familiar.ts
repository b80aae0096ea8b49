// Advice that a player would take: where the best guess is an obscure word, the best familiar one that is as safe.
import type { Word } from "../game/types.ts";
import { lookUp, lookUpFamiliar } from "./book/index.ts";
import { oddsOf } from "./chances.ts";
import { familiarGuesses, familiarShortlist, withFavourite } from "./everyday.ts";
import { optimise, winningPlan } from "./exact.ts";
import { asPlayed, compareRatings, type RatedPlan, recheck, withProof } from "./plan.ts";
import { type Position, withPosition } from "./position.ts";
import type { Problem } from "./problem.ts";
import { keepsAnswerOnly, relaxedFirst } from "./relaxation.ts";
import { solve } from "./solve.ts";
import { problemOf } from "./survey.ts";
import {
  type Advice,
  type FamiliarAdvice,
  isClassic,
  type Odds,
  type Plan,
  type Question,
  type Work,
} from "./types.ts";
import { during, report, type Steps } from "./work.ts";

/**
 * `solve`, and then the search for a familiar word if the advice is none. That word keeps a certain win certain, and
 * keeps the promise of `inherited`, but it may take more guesses.
 */
export function* solveWithFamiliar(
  question: Question,
  familiar: ReadonlySet<Word> | undefined,
  inherited: Plan | null = null,
  earlier: FamiliarAdvice | null = null,
): Work<FamiliarAdvice> {
  const problem = problemOf(question);
  const work = solve(question, inherited, earlier?.plan);
  if (!familiar || isClassic(question.strategy) || problem.words.length === 0 || problem.guessesLeft === 0) {
    const alone = (advice: Advice): FamiliarAdvice => ({ ...advice, familiar: null });
    return alone(yield* during(work, alone));
  }
  const search = new FamiliarSearch(problem, question, withFavourite(familiar, problem), inherited);
  search.offer(recheck(earlier?.familiar?.plan ?? null, problem));
  const advice = yield* during(work, (soFar) => search.beside(soFar));
  return yield* report(search.run(advice), () => search.beside(advice));
}

class FamiliarSearch {
  private best: FamiliarAdvice["familiar"] = null;
  private readonly longestAllowed: number;

  constructor(
    private readonly problem: Problem,
    private readonly question: Question,
    private readonly words: ReadonlySet<Word>,
    inherited: Plan | null,
  ) {
    const promised = recheck(inherited, problem);
    this.longestAllowed = promised?.rating.worstCase ?? Infinity;
    this.offer(promised);
  }

  private get strategy(): "minimax" | "average" {
    return this.question.strategy === "minimax" ? "minimax" : "average";
  }

  /** The advice with the familiar word. One that the main search shows early is kept, so that none flickers. */
  beside(advice: Advice): FamiliarAdvice {
    const { guess, plan } = advice;
    if (guess === null || !this.words.has(guess)) {
      return { ...advice, familiar: this.best && this.isAsSafe(this.best, advice) ? this.best : null };
    }
    if (plan && plan !== this.best?.plan)
      this.offer({ plan, rating: { ...advice, guess, proof: "guarantee" } }, advice);
    return { ...advice, familiar: null };
  }

  /** `odds` are the plan's, if they are known already. */
  offer(own: RatedPlan | null, odds?: Odds): void {
    if (!own || own.rating.winnable === null || !this.words.has(own.plan.guess)) return;
    if ((own.rating.worstCase ?? Infinity) > this.longestAllowed || !keepsAnswerOnly(own.plan, this.problem)) return;
    if (this.best && compareRatings(own.rating, this.best, this.strategy) > 0) return;
    const { guess, worstCase, total, winnable, proof } = own.rating;
    const { chance, expected } = odds ?? oddsOf(own.plan, this.problem);
    this.best = { guess, worstCase, total, winnable, proof, plan: own.plan, chance, expected };
  }

  *run({ guess, worstCase }: Advice): Steps<void> {
    if (guess === null || this.words.has(guess)) return;
    const { problem, strategy } = this;
    const booked = lookUpFamiliar(problem, strategy, this.words);
    const isOpener = problem.played.length === 0 && (booked ?? lookUp(problem, "minimax")) !== null;
    const isProved = !isOpener && booked?.rating.proof === "full";
    if (booked) this.offer(isProved ? booked : asPlayed(booked));
    if (isProved || (isOpener && this.best)) return;
    yield* isOpener
      ? withPosition(problem, (position) => this.tryFew(position))
      : relaxedFirst(problem, this.question.threads, (position) => this.tryAll(position, worstCase !== null));
  }

  /** Comparing all openers takes minutes, so the first certain win among the most promising ones has to do. */
  private *tryFew(position: Position): Steps<void> {
    const among = yield* familiarShortlist(position, this.words);
    yield* winningPlan(position, "average", (plan) => this.offer(plan), { among });
  }

  private *tryAll(position: Position, isCertain: boolean): Steps<boolean> {
    const among = familiarGuesses(this.problem, this.words);
    if (among.length === 0) return true;
    const limited = position.within(Math.min(this.longestAllowed, this.problem.guessesLeft));
    const onPlan = (plan: RatedPlan): void => this.offer(withProof(plan, "guarantee"));
    const win = yield* winningPlan(limited, this.strategy, onPlan, { among });
    if (!win && isCertain) return true;
    const best = yield* optimise(limited, this.strategy, win, onPlan, { among });
    this.offer(best);
    return keepsAnswerOnly(best.plan, this.problem);
  }

  private isAsSafe(own: NonNullable<FamiliarAdvice["familiar"]>, advice: Advice): boolean {
    if (this.question.strategy === "odds") return (own.chance ?? 0) >= (advice.chance ?? 0);
    return (own.winnable ?? 0) >= (advice.winnable ?? 0);
  }
}
