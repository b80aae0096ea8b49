// The one judge of a guess. docs/coach.md defines its figures.
import { split } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import { oddsOf } from "../chances.ts";
import { bestPlan } from "../exact.ts";
import { withPosition } from "../position.ts";
import type { Problem } from "../problem.ts";
import type { Question } from "../types.ts";
import type { Steps } from "../work.ts";
import { advisedWord, isAdvisedByOdds, matchesExactAdvice, QUICKLY_SEARCHED } from "./advised.ts";
import { bestGuess, rollout, type WordTest } from "./best-guess.ts";
import { isBookOpener, openerRegret } from "./opener.ts";
import { chanceToHit, type Rollout } from "./rollout.ts";
import { including, levelled, weighedProblem } from "./weights.ts";

/** The most regret of an excellent guess, and of a fine one. */
export const EXCELLENT = 0.1;
export const FINE = 0.45;
/** Extra risk of a loss that a player would mind. */
export const MINDED_RISK = 0.02;
const FAR_LIKELIER = 8;
const WORDS_SAMPLED = 4;

/** What a player can be expected to know. */
export interface KnownWords {
  readonly familiar: ReadonlySet<Word>;
  /** The words that may be held up as the best guess for a problem. */
  mayBeBest(problem: Problem): WordTest;
}

export interface Judgement {
  /** The board before the guess. */
  readonly problem: Problem;
  /** The guess and the best familiar one, both by the words' chances. */
  readonly played: Rollout;
  readonly best: Rollout;
  /** Guesses given away on average. */
  readonly regret: number;
  /** The chance of losing with this guess and good play after it. */
  readonly risk: number;
  /** Whether that is a risk that a player would mind, and that the best guess avoids. */
  readonly isRisky: boolean;
  /**
   * `wasted`: it can neither win nor tell any two candidates apart. `long-shot`: it fits, but another word that splits
   * them as finely was far likelier, and probably the answer. `book`: it is an opener of Lifeline's own.
   */
  readonly kind: "wasted" | "long-shot" | "book" | null;
}

/** An opener is judged with all candidates alike, so that it has one grade on every day. */
function judgedOn(question: Question): Problem {
  const problem = weighedProblem(question);
  return isOpening(problem) ? problem.unweighted() : problem;
}

function isOpening({ played, candidates }: Problem): boolean {
  return played.length === 0 && candidates.length > QUICKLY_SEARCHED;
}

/** The guess that all others are measured against. The game must be in play. */
export function* benchmarkGuess(question: Question, known: KnownWords): Steps<Word> {
  const problem = judgedOn(question);
  return (yield* bestGuess(problem, known.mayBeBest(problem))).guess;
}

function* regretOn(problem: Problem, guess: Word, known: KnownWords): Steps<number> {
  const best = yield* bestGuess(problem, known.mayBeBest(problem));
  return best.guess === guess ? 0 : Math.max(0, (yield* rollout(problem, guess)).cost - best.cost);
}

/** How much the choice matters: the mean regret of a few of the candidates, with all alike. It is 0 in a forced row. */
export function* stakeOf(problem: Problem, known: KnownWords): Steps<number> {
  const step = Math.ceil(problem.candidates.length / WORDS_SAMPLED);
  const sample = problem.candidates.filter((_, index) => index % step === 0);
  const alike = problem.unweighted();
  let sum = 0;
  for (const word of sample) sum += yield* regretOn(alike, word, known);
  return sum / sample.length;
}

function* riskByPlan(problem: Problem, first: Word): Steps<number> {
  const { plan } = yield* withPosition(problem, (position) => bestPlan(position, "minimax", undefined, { first }));
  return 1 - (oddsOf(plan, problem, first).chance ?? 0);
}

function isLongShot({ candidates }: Problem, played: Rollout, best: Rollout): boolean {
  const own = chanceToHit(played);
  if (own === 0 || chanceToHit(best) < Math.max(0.5, FAR_LIKELIER * own)) return false;
  return split(best.guess, candidates).length >= split(played.guess, candidates).length;
}

/**
 * Judges any letters as the next guess. The game must be in play. The last search can take a second and seldom changes
 * anything, so `onEstimate` is told the judgement before it.
 */
export function* judge(
  question: Question,
  guess: Word,
  known: KnownWords,
  onEstimate: (soFar: Judgement) => void,
): Steps<Judgement> {
  const asked = judgedOn(question);
  const problem = isOpening(asked) ? asked : including(asked, guess);
  const best = yield* bestGuess(asked, known.mayBeBest(asked));
  const played = best.guess === guess ? best : yield* rollout(problem, guess);
  const isSmall = problem.candidates.length <= QUICKLY_SEARCHED;
  const risk = Math.min(played.loss, isSmall && played.loss > 0 ? yield* riskByPlan(problem, guess) : 1);
  const judged = (regret: number, kind: Judgement["kind"] = null, isExcused = regret <= EXCELLENT): Judgement => {
    const isRisky = !isExcused && risk - best.loss >= MINDED_RISK && problem.guessesLeft > 1;
    return { problem, played, best, regret, risk, isRisky, kind };
  };
  if (isOpening(problem)) {
    if (yield* isBookOpener(problem, guess)) return judged(0, "book");
    return judged(played === best ? 0 : yield* openerRegret(problem, guess), null, false);
  }
  const byChance = played.cost - best.cost;
  if (byChance <= 0) return judged(0);

  // A player need not know how likely each word is, and is not marked down for knowing: the kinder view counts.
  let regret = Math.min(byChance, yield* regretOn(problem.unweighted(), guess, known));
  if (regret > 0 && (isSmall || regret <= FINE) && (yield* matchesExactAdvice(asked, guess, known.familiar)))
    regret = 0;
  const isUnlikely =
    isLongShot(problem, played, best) && (yield* advisedWord(question, asked, { strategy: "minimax" })) !== guess;
  // Half of the chance that was passed up is forgiven, as a player can only guess at the chances.
  if (isUnlikely) regret = Math.max(regret, Math.min(FINE, (chanceToHit(best) - chanceToHit(played)) / 2));
  if (regret === 0) return judged(0);

  // Rarity alone is no grave fault in a word that fits.
  const isRare = regret > EXCELLENT && problem.rarer.includes(guess);
  const ifLikely = isRare ? Math.min(regret, yield* regretOn(levelled(problem, [guess]), guess, known)) : regret;
  const isWasted = chanceToHit(played) === 0 && split(guess, problem.candidates).length === 1;
  const estimate = isWasted
    ? judged(Math.max(1, regret), "wasted")
    : judged(Math.min(regret, Math.max(FINE, ifLikely)), isUnlikely ? "long-shot" : null, ifLikely <= EXCELLENT);
  onEstimate(estimate);
  return (yield* isAdvisedByOdds(question, asked, played, best)) ? judged(0) : estimate;
}
