import type { Word, WordList } from "../game/types.ts";

export const MAX_LIST_WORDS = 20_000;

/** A list of one's own. Earlier words count as commoner, and every answer may be guessed. */
export function customList(answers: readonly Word[], guesses: readonly Word[]): WordList {
  return { name: "custom", answers, guesses: [...new Set([...answers, ...guesses])] };
}
