// The one sentence on a game's turning point.

import { isAllGreen } from "../../game/types.ts";
import { chanceToHit, meanGroupSize } from "../../solver/index.ts";
import { mask } from "../../words/gate.ts";
import { counted, oddsPhrase, spell } from "../wording.ts";
import { lossText } from "./loss.ts";
import { isOpener, type RowVerdict } from "./verdict.ts";

/** A choice or a stroke of luck is worth a mention from this many guesses. */
const NOTABLE_REGRET = 0.2;
const NOTABLE_LUCK = 0.35;

const rowName = ({ problem }: RowVerdict): string => `row ${problem.played.length + 1}`;

function largest(verdicts: readonly RowVerdict[], size: (verdict: RowVerdict) => number): RowVerdict | undefined {
  return verdicts.toSorted((a, b) => size(b) - size(a))[0];
}

function guessesPhrase(guesses: number): string {
  if (guesses < 0.29) return "a quarter of a guess";
  if (guesses < 0.41) return "a third of a guess";
  return guesses < 0.75 ? "half a guess" : "a guess";
}

function luckText(verdict: RowVerdict, saved: number): string {
  const { row, problem, after, played } = verdict;
  const [word, where] = [spell(mask(row.guess)), rowName(verdict)];
  if (isAllGreen(row.colours))
    return `The turning point was ${where}: ${word} had a chance of only about ${oddsPhrase(chanceToHit(played))}, and it was right.`;
  if (verdict.turnsRare) return `Luck was against you in ${where}: after ${word}, only rare words were left.`;
  if (saved > 0) {
    return `The turning point was ${where}: kind colours for ${word} cut ${counted(problem.candidates.length, "word")} to ${after}.`;
  }
  if (chanceToHit(played) >= (after <= 2 ? 0.15 : 0.4))
    return `You were unlucky in ${where}: ${word} had a chance of about ${oddsPhrase(chanceToHit(played))}, and missed.`;
  if (after <= meanGroupSize(row.guess, problem.candidates))
    return `Luck was against you in ${where}: ${word} left words that are hard to tell apart.`;
  return `Luck was against you in ${where}: ${word} left ${counted(after, "word")}, more than it usually does.`;
}

export function gameText(verdicts: readonly RowVerdict[], isLost: boolean): string {
  const last = verdicts.at(-1);
  if (!last) return "No word that Lifeline knows fits this game, so it cannot be graded.";
  const isWon = isAllGreen(last.row.colours);
  if (isLost) return lossText(verdicts);
  if (!isWon && verdicts.length === 1) return "Only the opener is played so far.";
  if (verdicts.length === 1) return "Solved with the first guess, which is all luck. Enjoy it.";
  const slips = verdicts.filter((verdict) => !isOpener(verdict) && verdict !== (isWon ? last : null));
  const slip = largest(slips, ({ regret }) => regret);
  // To find a word that had an even chance is no stroke of luck.
  const savedBy = ({ row, played, luck }: RowVerdict): number =>
    isAllGreen(row.colours) && chanceToHit(played) > 0.4 ? 0 : (luck?.guesses ?? 0);
  const stroke = largest(verdicts, (verdict) => Math.abs(savedBy(verdict))) as RowVerdict;
  const saved = savedBy(stroke);
  // A choice is told in preference to luck of a like size, as only a choice can be learnt from.
  if (slip?.better && slip.regret >= NOTABLE_REGRET && slip.regret >= Math.abs(saved) / 2) {
    if (slip.kind === "wasted")
      return `The turning point was ${rowName(slip)}, where ${spell(mask(slip.row.guess))} could tell you nothing.`;
    const effect = slip.isRisky ? "been safer" : `saved about ${guessesPhrase(slip.regret)} on average`;
    return `Your costliest guess was in ${rowName(slip)}, where ${spell(slip.better)} would have ${effect}.`;
  }
  if (Math.abs(saved) >= NOTABLE_LUCK) return luckText(stroke, saved);
  return `A steady game${isWon ? "" : " so far"}: no costly slip, and no great stroke of luck.`;
}
