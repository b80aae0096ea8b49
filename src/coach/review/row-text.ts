// The sentence under each row of a review.
import { ignoredClues } from "../../game/clues.ts";
import { fits } from "../../game/colours.ts";
import { isAllGreen } from "../../game/types.ts";
import { chanceToHit, EXCELLENT, FINE, MINDED_RISK, meanGroupSize } from "../../solver/index.ts";
import type { Sayable } from "../../words/gate.ts";
import { guessSkill, TOP_SCORE } from "../scores.ts";
import { trapHolding } from "../trap.ts";
import { counted, formatCount, oddsPhrase, spell, timesPhrase, upper } from "../wording.ts";
import { lesson } from "./lesson.ts";
import { habitOf, isOpener, isUnknownAnswer, type RowVerdict, riskAfter, tookRisk } from "./verdict.ts";

/** With more words left than this, no one family is what makes the risk. */
const MOST_IN_A_TRAP = 12;
/** The most regret with which an opener earns each name. */
const OPENER_NAMES = [
  [EXCELLENT, "A strong opener"],
  [0.25, "A good opener"],
  [FINE, "A fair opener"],
] as const;

/** The trap that the row's colours led into. It is named only if the answer was in it. */
function trapRisked(verdict: RowVerdict): string | null {
  const { row, problem, answers } = verdict;
  const left = problem.candidates.filter((word) => word === row.guess || fits(word, [row]));
  return riskAfter(verdict) >= MINDED_RISK && left.length <= MOST_IN_A_TRAP ? trapHolding(answers, left) : null;
}

function riskSentence(verdict: RowVerdict): string {
  const { best, better, risk } = verdict;
  const trap = trapRisked(verdict);
  const cause = trap
    ? `It risked the ${upper(trap)} trap`
    : verdict.isRisky
      ? "A risky guess"
      : "A little riskier than it had to be";
  const rival =
    best.loss === 0 ? "never does" : best.loss < 0.005 ? "hardly ever does" : `loses ${oddsPhrase(best.loss)}`;
  const other = isOpener(verdict) || !better ? "" : `, where ${spell(better)} ${rival}`;
  const size = risk > 0.995 ? "it was all but sure to lose" : `it loses about ${timesPhrase(risk)}`;
  return `${cause}: ${size}${other}.${riskAfter(verdict) < MINDED_RISK ? " The colours let you off." : ""}`;
}

function openerText(verdict: RowVerdict): string {
  const { row, problem, after, regret, kind, turnsRare } = verdict;
  if (isAllGreen(row.colours)) return "Right at the first try.";
  const graded = OPENER_NAMES.find(([most]) => regret <= most)?.[1] ?? "A weak opener";
  const name = kind === "book" ? "One of Lifeline’s own openers" : graded;
  const usual = counted(Math.round(meanGroupSize(row.guess, problem.candidates)), "word");
  const now = turnsRare ? "" : `, and this time left ${formatCount(after)}`;
  const text = `${name}. It leaves about ${usual} on average${now}.`;
  return verdict.isRisky ? `${text} ${riskSentence(verdict)}` : text;
}

function narrowing({ problem, after, turnsRare }: RowVerdict): string {
  const before = problem.candidates.length;
  if (turnsRare) return `it ruled out ${before === 1 ? "the last word" : `all ${before} words`}`;
  if (after === 0) return "no word that Lifeline knows was left";
  if (after === before) return `${counted(after, "word")} still fitted`;
  return `it cut ${counted(before, "word")} to ${formatCount(after)}`;
}

function goodText(verdict: RowVerdict): string {
  const { row, problem, played, weight } = verdict;
  const before = problem.candidates.length;
  const grade = guessSkill(verdict) === TOP_SCORE ? "top" : "strong";
  const chance = chanceToHit(played);
  const only = before === 1 && problem.candidates[0] === row.guess;
  const theOnly = `The only ${problem.rarer.length > 0 ? "likely " : ""}word left`;
  if (isAllGreen(row.colours)) {
    if (only) return `${theOnly}, and you found it.`;
    if (chance >= 0.6) return "The likeliest word, and the right one.";
    return `A ${weight === 0 ? "sensible" : grade} guess, with a chance of about ${oddsPhrase(chance)}, and it was right.`;
  }
  if (!fits(row.guess, problem.played))
    return `It could not be the answer, but was a ${grade} test: ${narrowing(verdict)}.`;
  if (only) return `${theOnly}, so the one to try.`;
  if (weight === 0) return `As good a try as ${before === 2 ? "the other word" : `any of the ${before} words`} left.`;
  if (verdict.after === before - 1 || problem.guessesLeft === 1)
    return "A sensible try: it fitted every clue, and was not the one.";
  return `A ${grade} guess: ${narrowing(verdict)}.`;
}

function fault(verdict: RowVerdict): string {
  const { row, problem, played, regret, kind } = verdict;
  const clues = ignoredClues(row.guess, problem.played);
  const clue = clues.find((each) => /\bnot?\b/.test(each)) ?? clues[0];
  if (isAllGreen(row.colours))
    return `It had a chance of only about ${oddsPhrase(chanceToHit(played))}, and it was right`;
  if (problem.played.some(({ guess }) => guess === row.guess)) return "Wasted: you had played this word already";
  if (clue && problem.guessesLeft === 1) return `It could not win. ${clue}`;
  if (!clue && problem.idOf(row.guess) === undefined)
    return "It fitted every clue, but Lifeline does not know the word";
  if (kind === "wasted") return "Wasted: it could not be the answer, and could tell you nothing";
  switch (habitOf(verdict)) {
    case "ignored-clue":
      return `${clue}`;
    case "tested-too-long":
      return "It could not be the answer, and it was time to go for the win";
    case "long-shot":
      return "It fitted every clue, but was one of the less likely words";
    case "guessed-in-trap":
      return "It fitted, but too many words were alike to try them one by one";
    default:
      return clue ? `A ${regret <= FINE ? "fair" : "weak"} test` : "It fitted every clue";
  }
}

function choiceText(verdict: RowVerdict, better: Sayable): string {
  const isAboutRisk = verdict.isRisky || (tookRisk(verdict) && habitOf(verdict) === "weak-letters");
  if (isAboutRisk && verdict.kind !== "wasted" && verdict.problem.guessesLeft > 1) return riskSentence(verdict);
  return habitOf(verdict) ? `${fault(verdict)}. ${lesson(verdict, better)}.` : goodText(verdict);
}

export function rowText(verdict: RowVerdict): string {
  const { better, turnsRare, after } = verdict;
  if (isUnknownAnswer(verdict)) return "You found a word that Lifeline does not know.";
  const text = isOpener(verdict) ? openerText(verdict) : better ? choiceText(verdict, better) : goodText(verdict);
  return turnsRare ? `${text} That left only rarer words, ${formatCount(after)} of them.` : text;
}
