// The one judge of a guess. docs/coach.md defines its figures.
import { fits, split } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import { oddsOf } from "../chances.ts";
import { bestPlan } from "../exact.ts";
import { withPosition } from "../position.ts";
import { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";
import { isAsGoodAsAdvice } from "./advised.ts";
import { bestGuess, rollout, type WordTest } from "./best-guess.ts";
import { chanceToHit, type Rollout } from "./rollout.ts";

/** The most regret of an excellent guess, and of a fine one. */
export const EXCELLENT = 0.1;
export const FINE = 0.45;
/** With more candidates than this the exact search is slow, and is asked only about a guess that is fine. */
const QUICKLY_SEARCHED = 100;
const FAR_LIKELIER = 8;
/** What a rarer word weighs against a word of the list, when the caller gives no weights. */
const RARER_WEIGHT = 0.005;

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
  /** Whether it fits, but another word that splits the words as finely was far likelier, and probably the answer. */
  readonly isLongShot: boolean;
}

/** The same words, with those of the list equally likely, and the rarer ones far less so unless they are in `raised`. */
export function levelled(problem: Problem, raised: readonly Word[] = []): Problem {
  const weights = new Map(problem.rarer.map((word) => [word, RARER_WEIGHT]));
  for (const word of [...problem.candidates, ...raised]) weights.set(word, 1);
  return Problem.of({ ...problem, weights });
}

/** The problem with one more word that fits, as rare as the rarest. */
function including(problem: Problem, word: Word): Problem {
  if (problem.idOf(word) === undefined || !fits(word, problem.played) || problem.words.includes(word)) return problem;
  const weights = new Map(problem.words.map((other) => [other, problem.weightOf(other)]));
  weights.set(word, problem.weights?.get(word) ?? [...weights.values()].reduce((a, b) => Math.min(a, b), 1));
  return Problem.of({ ...problem, rarer: [...problem.rarer, word], weights });
}

function* regretOn(problem: Problem, guess: Word, isFamiliar: WordTest): Steps<number> {
  const best = yield* bestGuess(problem, isFamiliar);
  return best.guess === guess ? 0 : Math.max(0, (yield* rollout(problem, guess)).cost - best.cost);
}

function* riskByPlan(problem: Problem, first: Word): Steps<number> {
  const { plan } = yield* withPosition(problem, (position) => bestPlan(position, "minimax", undefined, { first }));
  return 1 - (oddsOf(plan, problem, first).chance ?? 0);
}

/** Judges any letters as the next guess. The problem must have weights, a word that fits and a guess left. */
export function* judge(asked: Problem, guess: Word, isFamiliar: WordTest): Steps<Judgement> {
  const problem = including(asked, guess);
  const { candidates } = problem;
  const best = yield* bestGuess(asked, isFamiliar);
  const played = best.guess === guess ? best : yield* rollout(problem, guess);
  const isSmall = candidates.length <= QUICKLY_SEARCHED;
  const risk = Math.min(played.loss, isSmall && played.loss > 0 ? yield* riskByPlan(problem, guess) : 1);
  let regret = Math.max(0, played.cost - best.cost);
  if (regret === 0 || (problem.played.length === 0 && !isSmall))
    return { problem, played, best, regret, risk, isLongShot: false };

  // A player need not know how likely each word is, and is not marked down for knowing: the kinder view counts.
  regret = Math.min(regret, yield* regretOn(levelled(problem.unweighted()), guess, isFamiliar));
  // Nor is rarity alone a grave fault in a word that fits.
  if (regret > FINE && problem.rarer.includes(guess))
    regret = Math.min(regret, Math.max(FINE, yield* regretOn(levelled(problem, [guess]), guess, isFamiliar)));
  if (regret > 0 && (isSmall || regret <= FINE)) {
    const among = isFamiliar(guess) ? problem.dictionary.filter(isFamiliar) : undefined;
    if (yield* isAsGoodAsAdvice(problem, guess, among)) regret = 0;
  }
  const [own, likeliest] = [chanceToHit(played), chanceToHit(best)];
  const isLongShot =
    own > 0 &&
    likeliest >= Math.max(0.5, FAR_LIKELIER * own) &&
    split(best.guess, candidates).length >= split(guess, candidates).length;
  // Half of the chance that was passed up is forgiven, as a player can only guess at the chances.
  if (isLongShot) regret = Math.max(regret, Math.min(FINE, (likeliest - own) / 2));
  return { problem, played, best, regret, risk, isLongShot };
}
