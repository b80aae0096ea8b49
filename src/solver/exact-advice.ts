// Advice by `minimax` or `average`: the book, the last row's promise, the search and everyday words, put together.

import type { Word } from "../game/types.ts";
import type { BestSoFar, KnownPlans } from "./best-so-far.ts";
import { isBookGame, lookUp, lookUpFamiliar } from "./book/index.ts";
import { likeliestFirst } from "./chances.ts";
import { quickGuess } from "./classic.ts";
import { bestStandIn, familiarShortlist, familiarWords, mayStandIn, withFavourite } from "./everyday.ts";
import { bestPlan, type FirstGuesses, finalPlan, optimise, winningPlan } from "./exact.ts";
import { asPlayed, bareGuess, compareRatings, type RatedPlan, recheck, withProof } from "./plan.ts";
import type { Position } from "./position.ts";
import type { Problem } from "./problem.ts";
import { keepsAnswerOnly, relaxedFirst } from "./relaxation.ts";
import type { ExactStrategy, Proof, Question, Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

export function adviseExactly(
  problem: Problem,
  strategy: ExactStrategy,
  { everyday, preferLikely, threads }: Pick<Question, "everyday" | "preferLikely" | "threads">,
  known: KnownPlans,
): Work<BestSoFar> {
  const likelier = (guess: Word): Word[] =>
    preferLikely ? likeliestFirst(problem).filter((word) => problem.weightOf(word) > problem.weightOf(guess)) : [];
  const familiar = everyday && preferLikely ? withFavourite(everyday, problem) : everyday;
  const search = new ExactSearch(problem.unweighted(), strategy, familiar, likelier, known);
  return report(search.run(threads), () => search.bestSoFar());
}

class ExactSearch {
  private best: RatedPlan;
  /** The best plan known that starts with a familiar word. */
  private familiar: RatedPlan | null = null;
  /** Whether no familiar word is left to try. */
  private familiarIsFinal = false;
  private readonly promised: RatedPlan | null;
  /** The book's opener. Comparing all first guesses takes minutes or hours, so only the book does that. */
  private readonly opener: RatedPlan | null;
  /** Whether the best word is known, from the book or from a search. */
  private isSettled: boolean;
  private readonly provedAmong: number | undefined;
  private position: Position | null = null;

  constructor(
    private readonly problem: Problem,
    private readonly strategy: ExactStrategy,
    private readonly everyday: ReadonlySet<Word> | undefined,
    /** The words that are to be preferred to this candidate where they are as good. */
    private readonly likelier: (guess: Word) => Word[],
    { inherited, earlier }: KnownPlans,
  ) {
    this.best = bareGuess(quickGuess(problem));
    this.promised = recheck(inherited, problem);
    const own = lookUp(problem, strategy);
    const booked = own ?? recheck(lookUp(problem, "minimax")?.plan ?? null, problem);
    this.opener = problem.played.length === 0 ? booked : null;
    this.provedAmong = own?.provedAmong;
    const isFinal = own?.rating.proof === "full" || (isBookGame(problem) && this.opener !== null);
    this.isSettled = own !== null && !this.breaksPromise(own) && isFinal;
    const familiar = everyday && lookUpFamiliar(problem, strategy, everyday);
    const plans = [this.promised, recheck(earlier, problem), familiar && asPlayed(familiar), booked];
    for (const plan of plans) if (plan) this.offer(plan);
    // If the best familiar reply may not stand in for the best reply, no other may.
    if (familiar?.rating.proof === "full")
      this.familiarIsFinal = this.opener ? this.standIn() !== null : this.isSettled;
  }

  bestSoFar(): BestSoFar {
    const { best } = this;
    const standIn = this.standIn();
    const isOpen = this.everyday !== undefined && !this.isFamiliar(best) && !this.familiarIsFinal;
    const proof = isOpen && best.rating.proof === "full" ? this.proofBeforeFull() : best.rating.proof;
    return {
      shown: withProof(standIn ?? best, proof),
      optimum: best.plan.guess,
      progress: this.position?.progress ?? 0,
      bestOfSome: this.opener !== null && proof !== "full",
      ...(this.everyday && { optimal: best }),
      ...(this.opener && this.provedAmong && { provedAmong: this.provedAmong }),
    };
  }

  *run(threads: Question["threads"]): Steps<void> {
    const hasFamiliar = this.isFamiliar(this.best) || (this.opener && this.standIn());
    const seeksFamiliar = this.everyday && !hasFamiliar && !this.familiarIsFinal;
    if (!this.isSettled || seeksFamiliar)
      yield* relaxedFirst(this.problem, threads, (position) => this.search(position));
  }

  /** This and the next two give false if they end with a plan that only the relaxed problem allows. */
  private *search(position: Position): Steps<boolean> {
    const { everyday, opener } = this;
    yield* position.stage("losses", 1);
    if (this.best.rating.winnable === null) this.best = bareGuess(position.promising(1)[0] as Word);
    const shortlist = everyday ? yield* familiarShortlist(position, everyday) : [];
    this.position = position;
    if (!this.isSettled && !opener && shortlist.length > 0) yield* this.tryOnly(position, { among: shortlist });
    this.isSettled ||= yield* opener ? this.tryOnly(position, { first: opener.plan.guess }) : this.findBest(position);
    if (!this.isSettled || !everyday || this.isFamiliar(this.best)) return this.isSettled;
    const among = opener ? shortlist : familiarWords(this.problem, everyday);
    const onPlan = (plan: RatedPlan): void => {
      if (this.allows(plan)) this.familiar = plan;
    };
    const standIn = yield* bestStandIn(position, this.best.rating, among, this.standIn(), onPlan);
    if (standIn && !this.allows(standIn)) return false;
    this.familiar = standIn ?? this.familiar;
    this.familiarIsFinal = !opener;
    return true;
  }

  /** Looks for a certain win among a few first guesses. What it proves of them is only a guarantee for the board. */
  private *tryOnly(position: Position, choice: FirstGuesses): Steps<boolean> {
    const onPlan = (plan: RatedPlan): void => this.offer(withProof(plan, "guarantee"));
    const win = yield* winningPlan(position, this.strategy, onPlan, choice);
    if (!win) return true;
    const best = yield* optimise(position, this.strategy, win, onPlan, choice);
    onPlan(best);
    return this.allows(best);
  }

  /** `average` may prefer a plan that is longer than was promised. Then the best plan that keeps the promise stands. */
  private *findBest(position: Position): Steps<boolean> {
    const best = yield* bestPlan(position, this.strategy, (plan) => this.offer(plan));
    if (!this.allows(best)) return false;
    const final = yield* this.breaksPromise(best)
      ? this.keepPromise(position, best)
      : this.likeliestOfEquals(position, best);
    if (!this.allows(final)) return false;
    this.best = final;
    return true;
  }

  private *keepPromise(position: Position, best: RatedPlan): Steps<RatedPlan> {
    const limited = position.within(this.promised?.rating.worstCase as number);
    const kept = yield* bestPlan(limited, this.strategy, (plan) => this.offer(withProof(plan, "guarantee")));
    return withProof(kept, kept.rating.total === best.rating.total ? "full" : "guarantee");
  }

  /** The plan of the likeliest candidate that ties with the best guess, in the stage that found it. */
  private *likeliestOfEquals(position: Position, best: RatedPlan): Steps<RatedPlan> {
    const { candidates } = this.problem;
    const { guess, total, winnable } = best.rating;
    // A candidate wins a tie with any other word, so none ties with a guess that is no candidate.
    if (!candidates.includes(guess)) return best;
    const value = total ?? candidates.length - (winnable as number);
    for (const word of this.likelier(guess).filter((own) => candidates.includes(own))) {
      if ((yield* position.valueOf(word, value + 1)) > value) continue;
      const plan = yield* finalPlan(position, word);
      if (!this.breaksPromise(plan)) return plan;
    }
    return best;
  }

  private offer(own: RatedPlan): void {
    if (this.breaksPromise(own) || !this.allows(own)) return;
    const beats = (other: RatedPlan | null): boolean =>
      !other || compareRatings(own.rating, other.rating, this.strategy) <= 0;
    if (this.isFamiliar(own) && beats(this.familiar)) this.familiar = own;
    if (beats(this.best)) this.best = own;
    // What a search proved of the board holds for a plan that beats its own, too.
    else if (own.rating.proof === "minimax") this.best = withProof(this.best, "minimax");
  }

  private allows({ plan }: RatedPlan): boolean {
    return keepsAnswerOnly(plan, this.problem);
  }

  private breaksPromise({ rating }: RatedPlan): boolean {
    return (rating.worstCase ?? Infinity) > (this.promised?.rating.worstCase ?? Infinity);
  }

  private isFamiliar({ plan }: RatedPlan): boolean {
    return this.everyday?.has(plan.guess) ?? false;
  }

  /** The familiar plan, if it is to be advised in place of the best one. */
  private standIn(): RatedPlan | null {
    const { best, familiar } = this;
    return familiar && !this.isFamiliar(best) && mayStandIn(familiar.rating, best.rating, this.problem)
      ? familiar
      : null;
  }

  private proofBeforeFull(): Proof {
    return this.strategy === "average" && this.best.rating.worstCase !== null ? "guarantee" : "minimax";
  }
}
