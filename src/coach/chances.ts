import type { Word } from "../game/types.ts";
import { chancesOf, weighedProblem } from "../solver/index.ts";
import type { Question } from "../solver/types.ts";
import type { Chances } from "./types.ts";

export { weighedProblem };

/** The likely words are the fewest that hold this share of the chance. */
const LIKELY_SHARE = 0.95;

export function chancesFor(question: Question): Chances {
  return chancesOf(weighedProblem(question));
}

export function chanceOfAny(words: readonly Word[], chances: Chances): number {
  const sum = words.reduce((total, word) => total + (chances.get(word) ?? 0), 0);
  return words.length === chances.size ? 1 : Math.min(sum, 1);
}

export function likelyWords(chances: Chances): Word[] {
  const words: Word[] = [];
  let share = 0;
  let last = 0;
  for (const [word, chance] of chances) {
    if (share >= LIKELY_SHARE && chance < last) break;
    words.push(word);
    share += chance;
    last = chance;
  }
  return words;
}
