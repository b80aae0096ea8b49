import type { Word } from "../../game/types.ts";
import { FOLDS, type Meanings, type WordChance, type WordsView } from "../../protocol/answers.ts";
import { mask } from "../../words/gate.ts";
import { isFamiliar } from "../../words/lexicon.ts";
import type { GameContext } from "../session/context.ts";
import { chancesAt, countOf, perContext } from "./common.ts";
import type { Facts } from "./facts.ts";

export const wordsAt: (context: GameContext) => WordsView = perContext((context) => {
  const listed = new Set(context.survey.candidates);
  const view: WordsView = { ...countOf(context), words: [], rarerWords: [] };
  for (const [word, chance] of chancesAt(context)) {
    // Rounded down to keep the view small, and so that no chance but a certain one is 1.
    const entry: WordChance = [mask(word), Math.floor(chance * 1000) / 1000];
    (listed.has(word) ? view.words : view.rarerWords).push(entry);
  }
  return view;
});

/** Which of the words on show have a meaning to offer. Only one that was asked for is given. */
export function meaningsOf(words: readonly Word[], { meaningOf, reveals }: Facts): Meanings {
  const meanings: Meanings = {};
  for (const word of words) {
    const meaning = isFamiliar(word) ? null : meaningOf(word)?.text;
    if (meaning) meanings[word] = reveals.unfolded.includes(FOLDS.meaning(word)) ? meaning : null;
  }
  return meanings;
}
