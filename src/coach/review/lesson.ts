// What the better word would have done, and by how much.
import { chanceToHit, meanGroupSize } from "../../solver/index.ts";
import type { Sayable } from "../../words/gate.ts";
import { lettersTested } from "../explain.ts";
import { listOf, oddsPhrase, spell, upper } from "../wording.ts";
import { habitOf, type RowVerdict } from "./verdict.ts";

const NOTABLY_FEWER = 0.88;

/** "2.5", "14", "1,204" */
function averagePhrase(words: number): string {
  return words.toLocaleString("en-US", { maximumFractionDigits: words < 9.95 ? 1 : 0 });
}

export function lesson(verdict: RowVerdict, better: Sayable): string {
  const { row, problem, played, best, risk } = verdict;
  const { candidates, guessesLeft } = problem;
  const word = spell(better);
  const chance = chanceToHit(best);
  const atOnce = `${word} had a chance of about ${oddsPhrase(chance)} to win at once`;
  const isLikelier = chance > 1.5 * chanceToHit(played);
  if (candidates.length === 1 && candidates[0] === better) return `${word} was the word to play`;
  if (guessesLeft === 1 || (isLikelier && (habitOf(verdict) === "tested-too-long" || chance >= 0.3))) return atOnce;
  const [own, other] = [meanGroupSize(row.guess, candidates), meanGroupSize(better, candidates)];
  if (other === 1 && own > 1) return `${word} would have told all ${candidates.length} words apart`;
  if (other < NOTABLY_FEWER * own) {
    const missed = lettersTested(better, candidates).filter((letter) => !row.guess.includes(letter));
    const how = missed.length > 0 ? `, by testing ${listOf(missed.map(upper), "and")}` : "";
    return `${word} leaves ${averagePhrase(other)} words on average, not ${averagePhrase(own)}${how}`;
  }
  if (isLikelier && chance >= 0.05) return atOnce;
  return risk > best.loss + 0.001
    ? `${word} runs less risk of look-alikes later`
    : `${word} leaves words that are easier to tell apart`;
}
