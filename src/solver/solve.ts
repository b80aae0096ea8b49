import type { Word } from "../game/types.ts";
import { lookUp } from "./book/index.ts";
import { measureLetters, pickByLetters, pickByLookAhead } from "./classic.ts";
import { bestPlan, type RatedPlan, withProof } from "./exact.ts";
import { compareRatings, ratePlan, unrated } from "./plan.ts";
import { type Position, type Setup, withPosition } from "./position.ts";
import { rowsLeft, setupOf, survey } from "./survey.ts";
import { type Advice, type ExactStrategy, isExact, type Plan, type Question, type Work } from "./types.ts";
import { report, type Steps } from "./work.ts";

/**
 * Advice for the board, ever better until the search ends. `inherited` is what is left of the last row's plan: the
 * advice is never worse than that, so a promise is kept even if this search is cut short.
 */
export function* solve(question: Question, inherited: Plan | null = null): Work<Advice> {
  const found = survey(question);
  const facts = { status: found.status, list: found.list.name, candidates: found.candidates };
  if (found.status !== "playing") {
    const nothing = { guess: null, worstCase: null, total: null, winnable: 0, plan: null };
    return { ...facts, ...nothing, proof: "full", progress: 1, bestOfSome: false };
  }
  const { strategy } = question;
  const setup = setupOf(question, found);
  const rows = rowsLeft(question);
  let shown = pick(quickGuess(setup.candidates));
  let progress = (): number => 0;
  let bestOfSome = false;

  function* lookAhead(): Steps<void> {
    // With one candidate, the quick guess is that word, and no other tells anything.
    if (isExact(strategy) || setup.candidates.length === 1) return;
    if (strategy === "letter-frequency") {
      shown = pick(pickByLetters(setup));
      return;
    }
    yield* withPosition(setup, (position) =>
      pickByLookAhead(position, strategy, question.depth, (word, share) => {
        shown = pick(word);
        progress = () => share;
      }),
    );
  }

  function* search(position: Position, exact: ExactStrategy): Steps<void> {
    yield* position.stage("losses", 1);
    if (shown.rating.winnable === null) shown = pick(position.promising(1)[0] as Word);
    progress = () => position.progress;
    const best = yield* bestPlan(position, exact, rows, (own) => {
      shown = better(own, shown, exact);
    });
    shown = keepsPromise(best, inherited, setup, rows);
  }

  function* work(): Steps<void> {
    if (!isExact(strategy)) yield* lookAhead();
    else if (!bestOfSome && shown.rating.proof !== "full") yield* withPosition(setup, (at) => search(at, strategy));
    progress = () => 1;
  }

  if (isExact(strategy)) {
    if (inherited) shown = better(rated(inherited, setup, rows), shown, strategy);
    const booked = bookedPlan(question, setup, strategy, found.list.name);
    if (booked) shown = better(booked, shown, strategy);
    bestOfSome = booked !== null && question.board.length === 0 && booked.rating.proof !== "full";
  }
  return yield* report(work(), () => ({
    ...facts,
    ...shown.rating,
    plan: shown.rating.winnable === null ? null : shown.plan,
    progress: progress(),
    bestOfSome,
  }));
}

function pick(guess: Word): RatedPlan {
  return { plan: { guess }, rating: unrated(guess) };
}

/** The candidate with the commonest letters. It is legal under every rule, and needs no search. */
function quickGuess(candidates: readonly Word[]): Word {
  const measured = measureLetters(candidates, candidates);
  return measured.reduce((best, next) => ((next.measures[0] as number) < (best.measures[0] as number) ? next : best))
    .word;
}

/** A plan from elsewhere, with what playing it through shows. One that finds nothing counts for nothing. */
function rated(plan: Plan, setup: Setup, rows: number): RatedPlan {
  const rating = ratePlan(plan, setup, rows, "none");
  if (rating.winnable === 0) return pick(quickGuess(setup.candidates));
  return withProof({ plan, rating }, rating.worstCase === null ? "none" : "guarantee");
}

/** For `average`, the book's `minimax` plan is a guarantee to start from. */
function bookedPlan(question: Question, setup: Setup, strategy: ExactStrategy, list: Advice["list"]): RatedPlan | null {
  const own = lookUp(list, setup, strategy, rowsLeft(question));
  if (own || strategy === "minimax") return own;
  const other = lookUp(list, setup, "minimax", rowsLeft(question));
  return other?.rating.worstCase ? withProof(other, "guarantee") : other;
}

/** The better of two plans. What a search proved of the board holds for a plan that beats its own, too. */
function better(own: RatedPlan, shown: RatedPlan, strategy: ExactStrategy): RatedPlan {
  if (compareRatings(own.rating, shown.rating, strategy) <= 0) return own;
  return own.rating.proof === "minimax" ? withProof(shown, "minimax") : shown;
}

/** Two plans with the least total can differ in their worst case. Then the one that was promised stands. */
function keepsPromise(best: RatedPlan, inherited: Plan | null, setup: Setup, rows: number): RatedPlan {
  if (!inherited) return best;
  const rating = ratePlan(inherited, setup, rows, "full");
  const isShorter = rating.total === best.rating.total && (rating.worstCase ?? 0) < (best.rating.worstCase ?? 0);
  return isShorter ? { plan: inherited, rating } : best;
}
