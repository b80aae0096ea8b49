// What `solve` prints without --json.
import { counted, spell } from "../coach/wording.ts";
import type { Solution, StrategyName } from "../library/index.ts";
import { mask } from "../words/gate.ts";
import { finePercent, someOf } from "./output.ts";

const WORDS_SHOWN = 30;
const CHANCES_SHOWN = 5;

const UNFINISHED = "The search did not finish, so a better guess may exist.";
const PROOFS: Readonly<Record<Solution["proof"], string>> = {
  none: "Nothing is proved of it.",
  guarantee: UNFINISHED,
  minimax: "No guess has a better worst case. The search for the best among those did not finish.",
  full: "It is proved best.",
};

function wordLines({ candidates, chances, list, rule, widened }: Solution): string[] {
  const listed = new Set(candidates);
  const likeliest = Object.entries(chances);
  const rarer = Object.keys(chances).filter((word) => !listed.has(word));
  const shown = likeliest.slice(0, CHANCES_SHOWN).map(([word, chance]) => `${mask(word)} ${finePercent(chance)}`);
  const areAlike = likeliest[0]?.[1] === likeliest.at(-1)?.[1];
  return [
    ...(widened ? ["No likely word fits, so the list was widened."] : []),
    `${counted(candidates.length, "word")} left (${list}, ${rule}): ${someOf(candidates.map(mask), WORDS_SHOWN)}`,
    ...(rarer.length > 0
      ? [`Also ${counted(rarer.length, "rarer word")}: ${someOf(rarer.map(mask), CHANCES_SHOWN)}`]
      : []),
    ...(areAlike ? [] : [`Likeliest: ${shown.join(", ")}`]),
  ];
}

/** What the plan does for the candidates, and whether a rarer word could still lose it. */
function promise({ worstCase, total, winnable, candidates, proof, list, chance }: Solution): string[] {
  if (worstCase === null || total === null) {
    return [
      ...(proof === "none" ? [] : ["No word that Lifeline knows is certain."]),
      ...(winnable === null ? [] : [`This one finds ${winnable} of the ${candidates.length}.`]),
    ];
  }
  const average = (total / candidates.length).toFixed(2);
  return [
    `Wins in at most ${counted(worstCase, "more guess", "more guesses")}, about ${average} on average, if the answer is on the ${list} list.`,
    ...(chance !== null && chance < 1
      ? [`A rarer word could still lose it (chance: ${finePercent(1 - chance)}).`]
      : []),
  ];
}

function odds({ chance, expected }: Solution): string[] {
  if (chance === null || expected === null) return [];
  const outcome =
    chance === 1 ? "Wins whichever of these words it is" : `Its chance of a win is ${finePercent(chance)}`;
  return [`${outcome}, in about ${expected.toFixed(2)} more guesses on average.`];
}

function proofOf({ guess, optimum, proof, bestOfSome }: Solution, strategy: StrategyName): string {
  if (bestOfSome) return "It is the best of the openers that were searched.";
  const isStandIn = optimum !== null && optimum !== guess;
  if (proof === "full" && isStandIn) return `It is the best familiar word. The best of all is ${spell(mask(optimum))}.`;
  return strategy === "odds" && proof === "minimax" ? UNFINISHED : PROOFS[proof];
}

function familiarLine({ familiar }: Solution): string[] {
  if (!familiar) return [];
  const { guess, worstCase } = familiar;
  const within = worstCase === null ? "" : `, and wins in at most ${counted(worstCase, "more guess", "more guesses")}`;
  return [`${spell(mask(guess))} is a familiar word that is as safe${within}.`];
}

export function describeSolution(solution: Solution, strategy: StrategyName): string {
  const { status, candidates, chances, guess, list } = solution;
  if (status === "won") return "The game is won.";
  if (candidates.length === 0)
    return `${status === "lost" ? "The game is lost. " : ""}No word on the ${list} list fits.`;
  if (guess === null) return [...wordLines(solution), "The game is lost."].join("\n");
  return [
    ...wordLines(solution),
    `Guess ${spell(mask(guess))}, which ${guess in chances ? "could" : "cannot"} be the answer.`,
    [...(strategy === "odds" ? odds : promise)(solution), proofOf(solution, strategy)].join(" "),
    ...familiarLine(solution),
  ].join("\n");
}
