import { split } from "../game/colours.ts";
import type { Word } from "../game/types.ts";
import { chancesOf, meanGroupSize, nodeOf, ranked, survey } from "../solver/index.ts";
import type { Question } from "../solver/types.ts";
import { weighedProblem } from "./chances.ts";
import { counted, formatCount, listOf, timesPhrase, upper } from "./wording.ts";

/** Limits the pairs of a guess and an answer that `bestCandidate` colours, to keep it to a few milliseconds. */
const MOST_PAIRS = 60_000;
const FEW_WORDS = 12;

/** The untried letters of `guess` that some of the words have and others lack, in the order of the guess. */
export function lettersTested(guess: Word, words: readonly Word[]): string[] {
  return [...new Set(guess)].filter((letter) => {
    const having = words.filter((word) => word.includes(letter)).length;
    return having > 0 && having < words.length;
  });
}

/** One sentence on what a guess does: "Tests P, N, C and H, which tell most of the 14 words apart." */
export function explainGuess(question: Question, guess: Word): string {
  const problem = weighedProblem(question);
  const { candidates, rarer, guessesLeft } = problem;
  const chance = chancesOf(problem).get(guess) ?? 0;
  if (chance > 0 && candidates.length === 1 && candidates[0] === guess) {
    return rarer.length === 0
      ? "It is the only word that fits."
      : "It is the only word that fits, apart from rarer ones.";
  }
  if (chance > 0 && guessesLeft === 1) return `It fits every clue, and is the answer about ${timesPhrase(chance)}.`;
  if (candidates.length === 2 && candidates.includes(guess)) {
    return `It is one of the two ${rarer.length > 0 ? "likely " : ""}words that fit, so it wins now or leaves the other.`;
  }
  const groups = split(guess, candidates);
  const letters = lettersTested(guess, candidates).map(upper);
  const action = letters.length > 0 ? `Tests ${listOf(letters, "and")}` : "Tries the known letters in new places";
  const words = counted(candidates.length, "word");
  const alone = groups.filter((group) => group.words.length === 1).length;
  const typical = meanGroupSize(guess, candidates);
  const effect =
    alone === candidates.length
      ? `to tell all ${words} apart`
      : 2 * alone > candidates.length
        ? `to tell most of the ${words} apart`
        : candidates.length <= FEW_WORDS
          ? `to leave at most ${groups[0]?.words.length} of the ${words}`
          : `to cut the ${words} to about ${formatCount(Math.round(typical))}`;
  return `${action} ${effect}.`;
}

/** The best word that could be the answer, by chance and by what it tells if it is not. It looks one move ahead. */
export function bestCandidate(question: Question): Word | null {
  if (survey(question).status !== "playing") return null;
  const problem = weighedProblem(question);
  const listed = new Set(problem.candidates);
  const node = nodeOf(problem);
  const entries = node.entries.filter(({ word }) => listed.has(word));
  const telling = node.pool.where((word) => listed.has(word)).mostTelling(entries, 10);
  const likeliest = entries.slice(0, Math.ceil(MOST_PAIRS / entries.length)).map(({ word }) => word);
  return ranked([...likeliest, ...telling], { ...node, entries })[0] ?? null;
}
