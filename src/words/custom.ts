import { lastResortOf, type Word, type WordList } from "../game/types.ts";

export const MAX_LIST_WORDS = 50_000;

/** A list of one's own. Earlier words count as commoner, and every answer may be guessed. */
export function customList(answers: readonly Word[], guesses: readonly Word[]): WordList {
  return { name: "custom", answers, guesses: [...new Set([...answers, ...guesses])] };
}

/** The list without these words, such as those that the game has refused. */
export function without(list: WordList, words: readonly Word[]): WordList {
  if (words.length === 0) return list;
  const kept = (all: readonly Word[]): Word[] => all.filter((word) => !words.includes(word));
  const { answers, guesses, wider } = list;
  const rest = {
    ...list,
    answers: kept(answers),
    guesses: kept(guesses),
    lastResort: kept(lastResortOf(list)).join(""),
  };
  return wider ? { ...rest, wider: without(wider, words) } : rest;
}
