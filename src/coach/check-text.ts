// The words of the check. No sentence names a word but the one that was checked.

import type { ListName, Word } from "../game/types.ts";
import { MINDED_RISK } from "../solver/index.ts";
import type { Status, Verdict } from "../solver/types.ts";
import { mask } from "../words/gate.ts";
import type { GuessGrade } from "./grade.ts";
import { qualityOf } from "./scores.ts";
import { ifListed } from "./standing.ts";
import type { CoachedCheck, Quality } from "./types.ts";
import { oddsPhrase, spell, timesPhrase } from "./wording.ts";

/** A smaller risk is beyond what the estimate can tell. */
const LEAST_TOLD_RISK = 1 / 2000;

/** A win that is certain on the list always names that condition, so a smaller risk from rarer words needs no figure. */
const LEAST_TOLD_RARER_RISK = 1 / 500;

export interface CheckFacts {
  readonly word: Word;
  readonly verdict: Verdict;
  readonly fits: boolean;
  readonly known: boolean;
  /** What hard mode asks for that the word lacks. */
  readonly breach: string | null;
  readonly status: Status;
  readonly list: ListName;
  readonly grade: GuessGrade | null;
}

type Words = Pick<CoachedCheck, "tone" | "headline" | "text">;

const HEADLINES: Readonly<Record<Quality, string>> = { excellent: "Excellent", fine: "Fine", wasteful: "Wasteful" };

function lastGuess({ word, fits, verdict, list }: CheckFacts, { risk }: GuessGrade): Words {
  const name = spell(mask(word));
  if (!fits)
    return {
      tone: "warning",
      headline: "Cannot win",
      text: `This is your last guess, and ${name} does not fit every clue.`,
    };
  const odds = risk < 0.99 ? ` Its chance is about ${oddsPhrase(1 - risk)}.` : "";
  const text =
    verdict === "safe"
      ? `It wins, ${ifListed(list)}.`
      : `So does at least one other word, and this is your last guess.${odds}`;
  return {
    tone: verdict === "safe" ? "good" : "neutral",
    headline: "Could be the answer",
    text: `${name} fits every clue. ${text}`,
  };
}

function worth({ word, fits }: CheckFacts, grade: GuessGrade): string {
  const [name, quality] = [spell(mask(word)), qualityOf(grade)];
  if (fits)
    return `${name} fits every clue${quality === "wasteful" && !grade.isRisky ? ", but would tell you little if it is wrong" : ""}.`;
  if (grade.kind === "wasted") return `${name} cannot be the answer, and would tell you nothing.`;
  if (quality === "wasteful") return `${name} cannot be the answer, and another guess would get you further.`;
  return `${name} cannot be the answer, but it is a ${quality === "excellent" ? "very good" : "useful"} test.`;
}

function safety({ verdict, list }: CheckFacts, { risk, best, isRisky }: GuessGrade): string {
  const size = risk > 0.995 ? "It is all but sure to lose" : `It loses about ${timesPhrase(risk)}`;
  const isTold = risk >= LEAST_TOLD_RISK;
  if (verdict === "safe") {
    const rarer = risk >= LEAST_TOLD_RARER_RISK ? ` With rarer words counted, ${size.toLowerCase()}.` : "";
    return `A win stays certain, ${ifListed(list)}.${rarer}`;
  }
  if (!isTold) return verdict === "checking" ? "" : "It does not make a win certain, but the risk is tiny.";
  if (verdict === "risky") return `${size}, where another guess keeps a win certain, ${ifListed(list)}.`;
  const least = isRisky
    ? `, and the best guess ${best.loss < LEAST_TOLD_RISK ? "hardly ever" : oddsPhrase(best.loss)}`
    : "";
  return `${verdict === "none-safe" ? "No guess makes a win certain. " : ""}${size}${least}.`;
}

export function describeCheck(facts: CheckFacts): Words {
  const { word, verdict, fits, known, breach, status, grade } = facts;
  const name = spell(mask(word));
  if (verdict === "illegal") {
    if (!breach)
      return {
        tone: "warning",
        headline: "Not allowed",
        text: `${name} is not one of the words that could be the answer.`,
      };
    return { tone: "warning", headline: "Not allowed in hard mode", text: `Hard mode refuses ${name}: ${breach}.` };
  }
  if (status !== "playing") {
    const cause = status === "no-words" ? "No word that Lifeline knows fits these rows" : "The game is over";
    return {
      tone: "neutral",
      headline: "Cannot be judged",
      text: `${cause}. ${name} ${fits ? "fits" : "does not fit"} every clue.`,
    };
  }
  if (!grade) return { tone: "pending", headline: "Checking…", text: "" };
  if (!known) {
    const text = `Lifeline does not know ${name}, so the game may refuse it. It ${fits ? "fits" : "does not fit"} every clue`;
    return {
      tone: "warning",
      headline: "Not a known word",
      text: `${text}${qualityOf(grade) === "wasteful" ? ", and would tell you little" : ""}.`,
    };
  }
  if (grade.problem.guessesLeft === 1) return lastGuess(facts, grade);
  const text = `${worth(facts, grade)} ${safety(facts, grade)}`.trim();
  if (grade.isRisky && verdict !== "safe") return { tone: "warning", headline: "Risky", text };
  if (qualityOf(grade) === "wasteful")
    return { tone: "neutral", headline: verdict === "safe" ? "Safe, but wasteful" : "Wasteful", text };
  // A rare word that fits is not called risky for its rarity, but nor is it praised where missing with it may cost the game.
  if (fits && grade.risk - grade.best.loss >= MINDED_RISK)
    return { tone: "neutral", headline: "Could be the answer", text };
  return { tone: grade.risk < MINDED_RISK ? "good" : "neutral", headline: HEADLINES[qualityOf(grade)], text };
}
