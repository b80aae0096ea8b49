// The one sentence on a game's turning point.

import { isAllGreen } from "../../game/types.ts";
import { chanceToHit } from "../../solver/index.ts";
import { mask } from "../../words/gate.ts";
import { MINDED_RISK } from "../grade.ts";
import { entriesOf, familyIn } from "../trap.ts";
import { counted, oddsPhrase, spell } from "../wording.ts";
import { habitOf, isOpener, type RowVerdict } from "./verdict.ts";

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

function lostText(verdicts: readonly RowVerdict[]): string {
  const last = verdicts.at(-1) as RowVerdict;
  const slips = verdicts.filter((verdict) => habitOf(verdict) !== null && verdict.risk > verdict.best.loss);
  const worst = largest(slips, ({ risk, best }) => risk - best.loss);
  const trap = verdicts
    .slice(-3)
    .map(({ played }) => familyIn(entriesOf(played)))
    .findLast(Boolean);
  const opening = trap ? `Lost to the ${trap} trap` : "This one got away";
  if (worst?.better && worst.risk - worst.best.loss >= MINDED_RISK) {
    const effect = worst.best.loss === 0 ? "kept the win safe" : "given you a better chance";
    return `${opening}: in ${rowName(worst)}, ${spell(worst.better)} would have ${effect}.`;
  }
  if (last.after === 0) return "Lost to a word that Lifeline does not know either.";
  if (chanceToHit(last.played) > 0.9) return "Lost to an unlikely word: your last guess was the one to play.";
  return `${opening} by bad luck: no guess of yours threw the win away.`;
}

function luckText(verdict: RowVerdict, saved: number): string {
  const { row, problem, after, played } = verdict;
  const [word, where] = [spell(mask(row.guess)), rowName(verdict)];
  if (isAllGreen(row.colours))
    return `The turning point was ${where}: ${word} had a chance of only about ${oddsPhrase(chanceToHit(played))}, and it was right.`;
  if (saved > 0) {
    return `The turning point was ${where}: kind colours for ${word} cut ${counted(problem.candidates.length, "word")} to ${after}.`;
  }
  if (chanceToHit(played) >= 0.4)
    return `You were unlucky in ${where}: ${word} had a chance of about ${oddsPhrase(chanceToHit(played))}, and missed.`;
  return `Luck was against you in ${where}: ${word} left ${counted(after, "word")}, more than it usually does.`;
}

export function gameText(verdicts: readonly RowVerdict[]): string {
  const last = verdicts.at(-1);
  if (!last) return "No word that Lifeline knows fits this game, so it cannot be graded.";
  const isWon = isAllGreen(last.row.colours);
  if (!isWon && last.problem.guessesLeft === 1) return lostText(verdicts);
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
    const effect = slip.isRisky ? "been safer" : `saved about ${guessesPhrase(slip.regret)} on average`;
    return `The turning point was ${rowName(slip)}, where ${spell(slip.better)} would have ${effect}.`;
  }
  if (Math.abs(saved) >= NOTABLE_LUCK) return luckText(stroke, saved);
  return `A steady game${isWon ? "" : " so far"}: no costly slip, and no great stroke of luck.`;
}
