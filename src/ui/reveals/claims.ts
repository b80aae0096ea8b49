// What the panel says of the best guess: what it promises, and how far that has been shown.

import { timesPhrase } from "../../coach/wording.ts";
import type { GuessView, PickView } from "../../protocol/answers.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { Mode } from "../../protocol/view.ts";
import { STRATEGIES } from "../settings/names.ts";
import { counted, formatCount, wordOf, wordsOf } from "../wording.ts";

export interface Claim extends GuessView {
  readonly pick: PickView;
  readonly strategy: Settings["strategy"];
  readonly mode: Mode;
}

/** "wins about 2 times in 3", or for a small risk, which that would round away, "loses about 1 time in 800". */
function outlook(chance: number): string {
  return chance > 0.9 ? `loses about ${timesPhrase(1 - chance)}` : `wins about ${timesPhrase(chance)}`;
}

/** What the guess promises, with the words that it holds for. Null while nothing is known. */
export function promiseOf({ pick, scope, rarer, strategy, mode }: Claim): string | null {
  const { worstCase, winnable, chance, expected, proof } = pick;
  if (proof === "none") return null;
  if (worstCase === 1) return `It is the only ${wordOf(scope.list)} that fits.`;
  // Playing the odds promises a chance, and no number of guesses.
  if (strategy === "odds" && chance !== null && expected !== null && expected > 1) {
    const pace = `Takes ${expected.toFixed(1)} more guesses on average`;
    if (chance < 1) return `${pace}, and ${outlook(chance)}.`;
    const all = rarer > 0 ? `${counted(scope.count + rarer, "word")} that fit` : wordsOf(scope);
    return `${pace}, and is sure to win if the answer is one of the ${all}.`;
  }
  if (worstCase !== null) {
    const words = scope.count === 1 ? `the only ${wordOf(scope.list)}` : `one of the ${wordsOf(scope)}`;
    return `Wins in at most ${worstCase} more guesses if the answer is ${words}.`;
  }
  // An unknown mode is searched as hard, and normal mode may still have a certain win.
  const none = `${mode === "unknown" ? "In hard mode no" : "No"} guess makes a win certain.`;
  // A plan that finds a single word is a last guess, whose own chance is already told.
  if (winnable === 1) return none;
  if (chance !== null) return `${none} This one ${outlook(chance)}.`;
  return winnable === null ? none : `${none} This one finds ${formatCount(winnable)} of the ${wordsOf(scope)} in time.`;
}

/** Goes with every promise of a win that some rarer word is left out of. */
export function rarerCaveat({ pick, rarer, strategy }: Claim): string | null {
  const { proof, worstCase, chance } = pick;
  if (rarer === 0 || proof === "none" || worstCase === null) return null;
  const alsoFit = counted(rarer, "rarer word also fits", "rarer words also fit");
  // The last likely word reads as the answer, so the others are named even where there is time to find them.
  if (chance === 1) return worstCase === 1 ? `${alsoFit}.` : null;
  return strategy === "odds" && worstCase > 1 ? null : `${alsoFit}, and could still beat you.`;
}

/** Why an obscure word leads although everyday words are on. */
export function excuseOf({ pick, strategy, phase }: Claim): string | null {
  if (!pick.unfamiliar || !STRATEGIES[strategy].exact || phase !== "done" || pick.bestOfSome) return null;
  return pick.byOdds
    ? "It is an unusual word, but Lifeline found no everyday one as safe."
    : "It is an unusual word, but no everyday one can promise this.";
}

/** What must be said beside the guess: that it is only the best so far, or only a rule of thumb's. */
export function reservationOf({ pick, strategy, phase }: Claim): string | null {
  const { name, exact } = STRATEGIES[strategy];
  const finished = phase === "done";
  if (!exact) {
    return `${finished ? "Picked" : "The pick so far"} by a rule of thumb, “${name}”. It comes with no guarantee.`;
  }
  if (pick.proof === "none") return "The best so far. The search is unfinished, and nothing is proved yet.";
  return finished ? null : "The search is unfinished, so a better guess may turn up.";
}

/** How far the guess is known to be the best, once its search has ended. */
export function proofOf({ pick, scope, rarer, strategy, mode, phase }: Claim): string | null {
  if (!STRATEGIES[strategy].exact || phase !== "done") return null;
  if (pick.provedAmong && !pick.secondBest)
    return `Proved the best of the ${formatCount(pick.provedAmong)} built-in words.`;
  if (pick.bestOfSome) return "The best of the openers that were tried.";
  if (pick.proof !== "full") return "The best that the search found. A slightly better guess may exist.";
  const inMode = mode === "unknown" ? " in hard mode" : "";
  if (pick.secondBest && pick.byOdds) return `An everyday word, with about the best chance${inMode}.`;
  if (pick.secondBest) return `An everyday word, as safe as the very best${inMode}.`;
  const aside = mode !== "normal" && rarer > 0 ? ", leaving aside the very rarest" : "";
  if (pick.byOdds) return `The best${inMode} by Lifeline’s estimate of each word’s chance${aside}.`;
  return `Proved the best for the ${wordsOf(scope)}${inMode}.`;
}
