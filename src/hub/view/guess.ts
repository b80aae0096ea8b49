import { explainGuess } from "../../coach/index.ts";
import { split } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import { FOLDS, type GuessView, type PickView } from "../../protocol/answers.ts";
import { mask } from "../../words/gate.ts";
import { chancesAt, countOf, figuresOf, perContext } from "./common.ts";
import type { Facts } from "./facts.ts";
import { type Lead, leadFrom, needsOdds } from "./lead.ts";
import { otherPicks } from "./other-picks.ts";

/** A rarer word with less chance than this is played for its letters, although it fits. */
const REAL_CHANCE = 0.01;

const whyAt = perContext(({ question }, guess: Word) => explainGuess(question, guess));

export function guessOf(facts: Facts): GuessView {
  const { advice, beside } = facts.results;
  const lead = leadFrom(facts);
  const pick = lead?.advice.guess ? pickOf(lead, lead.advice.guess, facts) : null;
  // Where no win is certain, the search by the odds may still change the word.
  const isOpen = advice.phase === "done" && needsOdds(advice.value, facts.context.question);
  const phase = isOpen ? beside.phase : advice.phase;
  return { ...countOf(facts.context), phase, progress: lead?.advice.progress ?? 0, pick };
}

function pickOf(lead: Lead, guess: Word, facts: Facts): PickView {
  const { context, replaces, reveals } = facts;
  const { advice } = lead;
  const { everyday } = context.question;
  const chance = chancesAt(context).get(guess) ?? 0;
  return {
    ...figuresOf(advice),
    guess: mask(guess),
    candidate: context.survey.candidates.includes(guess) || chance >= REAL_CHANCE,
    chance: advice.chance,
    expected: advice.expected,
    why: whyAt(context, guess),
    bestOfSome: advice.bestOfSome,
    provedAmong: advice.provedAmong ?? null,
    byOdds: lead.by === "odds" || context.question.strategy === "odds",
    unfamiliar: everyday !== undefined && !everyday.has(guess) && chance <= 0.5,
    secondBest: advice.optimum !== null && advice.optimum !== guess,
    replaces: replaces && mask(replaces),
    others: otherPicks(lead, guess, facts).map((other) => ({ ...other, guess: mask(other.guess) })),
    figures: reveals.unfolded.includes(FOLDS.figures) ? figuresBehind(guess, facts) : null,
  };
}

function figuresBehind(guess: Word, { context, reveals, results }: Facts): PickView["figures"] {
  const chances = chancesAt(context);
  const likeliestFirst = (a: Word, b: Word): number => (chances.get(b) ?? 0) - (chances.get(a) ?? 0);
  const groups = split(guess, context.survey.candidates).map(({ colours, words }) => ({
    colours,
    size: words.length,
    ...(reveals.unfolded.includes(FOLDS.group(colours)) && { words: words.toSorted(likeliestFirst).map(mask) }),
  }));
  const { value, phase } = results.alternatives;
  const runnersUp = (value?.runnersUp ?? []).map((rating) => ({ ...figuresOf(rating), guess: mask(rating.guess) }));
  return { groups, runnersUp, ranking: phase };
}

/** Every word that the card names. */
export function wordsNamed({ guess, others, figures }: PickView): Word[] {
  const more = [...others, ...(figures?.runnersUp ?? [])].map((other) => other.guess);
  const grouped = figures?.groups.flatMap(({ words }) => words ?? []) ?? [];
  return [guess, ...more, ...grouped];
}
