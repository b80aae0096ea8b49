// Which of the rarer words a search by odds must win. The others are guessed by their chance, where a plan meets them.
import { chancesOf } from "../chances.ts";
import { Problem } from "../problem.ts";

/** With more words than this, as before the first guess, the search leaves all the rarer ones out and proves nothing. */
const MOST_PROTECTED = 4000;
/**
 * In hard mode, the faintest rarer words are left out as long as their chances add up to no more than this. They come in
 * families, and saving them there costs about 0.2 guesses a game to avoid one loss in 12,000.
 */
const FAINT_CHANCE = 1e-3;

export function hasTooManyWords({ candidates, rarer }: Problem): boolean {
  return rarer.length > 0 && candidates.length + rarer.length > MOST_PROTECTED;
}

/** The problem with only the words that must be won. */
export function protectedPart(problem: Problem): Problem {
  if (hasTooManyWords(problem)) return Problem.of({ ...problem, rarer: [] });
  if (problem.rule !== "hard" || problem.rarer.length === 0) return problem;
  const kept = new Set(problem.rarer);
  let spare = FAINT_CHANCE;
  for (const [word, chance] of [...chancesOf(problem)].reverse()) {
    if (chance > spare) break;
    if (kept.delete(word)) spare -= chance;
  }
  return Problem.of({ ...problem, rarer: [...kept] });
}
