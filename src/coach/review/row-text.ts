// The sentence under each row of a review.

import { ignoredClues } from "../../game/clues.ts";
import { fits, split } from "../../game/colours.ts";
import { isAllGreen, type Word } from "../../game/types.ts";
import { chanceToHit, Pool, type Problem } from "../../solver/index.ts";
import type { Sayable } from "../../words/gate.ts";
import { lettersTested } from "../explain.ts";
import { MINDED_RISK } from "../grade.ts";
import { skillOf, TOP_SCORE } from "../scores.ts";
import { trapAfter } from "../trap.ts";
import { counted, listOf, oddsPhrase, spell, timesPhrase, upper } from "../wording.ts";
import { familyOf, habitOf, isOpener, type RowVerdict } from "./verdict.ts";

/** An opener's information as a share of the best opener's, from which it earns each name. */
const OPENER_NAMES = [
  [0.95, "A strong opener"],
  [0.87, "A good opener"],
  [0.75, "A fair opener"],
  [0, "A weak opener"],
] as const;

function informationOf(guess: Word, words: readonly Word[]): number {
  const shares = split(guess, words).map((group) => group.words.length / words.length);
  return shares.reduce((sum, share) => sum - share * Math.log2(share), 0);
}

function openerName(guess: Word, { candidates, dictionary }: Problem): string {
  const entries = candidates.map((word) => ({ word, weight: 1 }));
  const most = Math.max(
    ...Pool.of(dictionary)
      .mostTelling(entries, 3)
      .map((word) => informationOf(word, candidates)),
  );
  return OPENER_NAMES.find(([least]) => informationOf(guess, candidates) >= least * most)?.[1] ?? "An opener";
}

/** The number of words that the guess leaves for the middle one of all answers. */
function usuallyLeft(guess: Word, words: readonly Word[]): number {
  const sizes = split(guess, words).flatMap((group) => group.words.map(() => group.words.length));
  return sizes[Math.floor(sizes.length / 2)] ?? 0;
}

export function isWarned(verdict: RowVerdict): boolean {
  return isOpener(verdict) ? verdict.risk - verdict.best.loss >= MINDED_RISK : verdict.isRisky;
}

function riskSentence(verdict: RowVerdict): string {
  const { played, best, better, risk, row } = verdict;
  const trap = trapAfter(played) ?? familyOf(verdict);
  const got = played.branches.find(({ colours }) => colours === row.colours);
  const isLetOff = got !== undefined && got.loss / got.chance < MINDED_RISK;
  const cause = trap ? `It risked the ${trap} trap` : "A risky guess";
  const rival =
    best.loss === 0 ? "never does" : best.loss < 0.005 ? "hardly ever does" : `loses ${oddsPhrase(best.loss)}`;
  const other = isOpener(verdict) || !better ? "" : `, where ${spell(better)} ${rival}`;
  const size = risk > 0.995 ? "it was all but sure to lose" : `it loses about ${timesPhrase(risk)}`;
  return `${cause}: ${size}${other}.${isLetOff ? " The colours let you off." : ""}`;
}

function openerText(verdict: RowVerdict): string {
  const { row, problem, after } = verdict;
  if (isAllGreen(row.colours)) return "Right at the first try.";
  const name = openerName(row.guess, problem);
  const usual = counted(usuallyLeft(row.guess, problem.candidates), "word");
  const text = `${name}. It usually leaves about ${usual}, and this time left ${after.toLocaleString("en-US")}.`;
  return isWarned(verdict) ? `${text} ${riskSentence(verdict)}` : text;
}

function goodText({ row, problem, played, regret, after }: RowVerdict): string {
  const before = problem.candidates.length;
  const isBest = skillOf(regret) === TOP_SCORE;
  const odds = oddsPhrase(chanceToHit(played));
  if (isAllGreen(row.colours)) {
    if (before === 1) return `The only ${problem.rarer.length > 0 ? "likely " : ""}word left, and you found it.`;
    if (chanceToHit(played) >= 0.6) return "The likeliest word, and the right one.";
    return `${isBest ? "A top guess" : "A strong guess"}, with a chance of about ${odds}, and it was right.`;
  }
  if (!fits(row.guess, problem.played)) {
    return `It could not be the answer, but was ${isBest ? "a top test" : "a strong test"}: ${narrowing(before, after)}.`;
  }
  if (before <= 2 || problem.guessesLeft === 1) return "A sensible try: it fitted every clue, and was not the one.";
  return `${isBest ? "A top guess" : "A strong guess"}: ${narrowing(before, after)}.`;
}

function narrowing(before: number, after: number): string {
  if (after === 0) return "no word that Lifeline knows was left";
  if (after >= before) return `${counted(after, "word")} still fitted`;
  return `it cut ${counted(before, "word")} to ${after.toLocaleString("en-US")}`;
}

/** What the better word would have done. */
function lesson(verdict: RowVerdict, better: Sayable): string {
  const { row, problem, best } = verdict;
  const { candidates, guessesLeft } = problem;
  const isAboutWinning = guessesLeft === 1 || habitOf(verdict) === "tested-too-long" || chanceToHit(best) >= 0.3;
  const word = spell(better);
  if (candidates.length === 1 && candidates[0] === best.guess) return `${word} was the word to play`;
  if (isAboutWinning) return `${word} had a chance of about ${oddsPhrase(chanceToHit(best))} to win at once`;
  if (split(best.guess, candidates).length === candidates.length)
    return `${word} would have told all ${candidates.length} words apart`;
  const missed = lettersTested(best.guess, candidates).filter((letter) => !row.guess.includes(letter));
  if (missed.length === 0) return `${word} would have tried the letters in more telling places`;
  return `${word} would have told more, by testing ${listOf(missed.map(upper), "and")}`;
}

function slipText(verdict: RowVerdict, better: Sayable): string {
  const { row, problem, played } = verdict;
  const won = isAllGreen(row.colours);
  if (won)
    return `It had a chance of about ${oddsPhrase(chanceToHit(played))}, and it was right. On average, ${spell(better)} does better.`;
  switch (habitOf(verdict)) {
    case "ignored-clue": {
      const clues = ignoredClues(row.guess, problem.played);
      return `${clues.find((clue) => /\bnot?\b/.test(clue)) ?? clues[0]}. ${lesson(verdict, better)}.`;
    }
    case "tested-too-long":
      return `It could not be the answer, and it was time to go for the win. ${lesson(verdict, better)}.`;
    case "long-shot":
      return `It fitted every clue, but was one of the less likely words. ${lesson(verdict, better)}.`;
    case "guessed-in-trap":
      return `It fitted, but too many words were alike to try them one by one. ${lesson(verdict, better)}.`;
    default:
      return `${fits(row.guess, problem.played) ? "It fitted every clue" : "A fair test"}, but ${lesson(verdict, better)}.`;
  }
}

export function rowText(verdict: RowVerdict): string {
  if (isOpener(verdict)) return openerText(verdict);
  const { row, problem, better } = verdict;
  if (!better) return goodText(verdict);
  if (problem.played.some(({ guess }) => guess === row.guess))
    return `You had played this word already. ${lesson(verdict, better)}.`;
  if (verdict.isRisky) return riskSentence(verdict);
  return habitOf(verdict) ? slipText(verdict, better) : goodText(verdict);
}
