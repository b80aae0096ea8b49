// Why a game was lost.
import { fits } from "../../game/colours.ts";
import { chanceToHit } from "../../solver/index.ts";
import { isInFamily, trapHolding } from "../trap.ts";
import { oddsPhrase, spell, upper } from "../wording.ts";
import { type RowVerdict, tookRisk } from "./verdict.ts";

/** With a word at least this likely on the last row, the game was still the player's to win. */
const ALL_BUT_SURE = 0.85;

const addedRisk = ({ risk, best }: RowVerdict): number => risk - best.loss;

/** The family of the answer in which the player spent at least two guesses, or the last one among three words or more. */
function trapOf(verdicts: readonly RowVerdict[]): string | null {
  const last = verdicts.at(-1) as RowVerdict;
  for (const [index, { row, problem }] of verdicts.entries()) {
    const trap = trapHolding([row.guess, ...last.answers], problem.candidates);
    const tries = verdicts.slice(index).filter((each) => trap && isInFamily(each.row.guess, trap));
    if (trap && (tries.length >= 2 || tries[0] === last)) return trap;
  }
  return null;
}

/** The last row is blamed before an earlier one only if the answer was by then all but known. */
function causeOf(verdicts: readonly RowVerdict[]): RowVerdict | undefined {
  const last = verdicts.at(-1) as RowVerdict;
  const hasMissed = tookRisk(last) && last.answers.includes(last.best.guess);
  if (hasMissed && chanceToHit(last.best) >= ALL_BUT_SURE) return last;
  const earlier = verdicts.slice(0, -1).filter(tookRisk);
  const couldNotWin = !fits(last.row.guess, last.problem.played);
  return earlier.sort((a, b) => addedRisk(b) - addedRisk(a))[0] ?? (hasMissed || couldNotWin ? last : undefined);
}

function remedy({ best, risk }: RowVerdict): string {
  if (best.loss === 0) return "would have kept the win safe";
  if (best.loss < 0.005) return "would have kept the win all but safe";
  const [own, least] = [risk, best.loss].map(oddsPhrase);
  return own === least ? "would have given you a better chance" : `would have cut the risk from ${own} to ${least}`;
}

export function lossText(verdicts: readonly RowVerdict[]): string {
  const last = verdicts.at(-1) as RowVerdict;
  const { answers, problem } = last;
  if (!answers.some((word) => problem.words.includes(word)))
    return "Lost to a word that Lifeline does not know either.";
  const trap = trapOf(verdicts);
  const isRare = !answers.some((word) => (verdicts[0] as RowVerdict).problem.candidates.includes(word));
  const opening = trap ? `Lost to the ${upper(trap)} trap` : isRare ? "Lost to a rare word" : "This one got away";
  const cause = causeOf(verdicts);
  if (cause === last && last.better) {
    const chance = chanceToHit(last.best);
    const worth =
      chance >= ALL_BUT_SURE ? "was by far the likeliest word" : `had a chance of about ${oddsPhrase(chance)}`;
    return `This one got away in the last row, where ${spell(last.better)} ${worth}.`;
  }
  if (cause?.better)
    return `${opening}: in row ${cause.problem.played.length + 1}, ${spell(cause.better)} ${remedy(cause)}.`;
  if (chanceToHit(last.played) >= ALL_BUT_SURE) return "Lost to an unlikely word: your last guess was the one to play.";
  return `${opening}${trap ? " by bad luck" : ""}: none of your guesses threw the win away.`;
}
