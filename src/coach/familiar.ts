import type { Word } from "../game/types.ts";
import type { Problem } from "../solver/index.ts";
import { mayOffer, type Sayable } from "../words/gate.ts";
import { FAMILIAR } from "../words/lists.ts";

const FEW_CANDIDATES = 20;

/**
 * Which words the coach may hold up to a player: everyday words and the last few candidates. A short dictionary is
 * one that the player chose word by word, so all of it counts that may be offered.
 */
export function familiarTo({ candidates, dictionary }: Problem): (word: Word) => word is Sayable {
  const listed = new Set(candidates.length <= FEW_CANDIDATES ? candidates : []);
  const isChosen = dictionary.length < FAMILIAR.size;
  return (word): word is Sayable =>
    (isChosen || FAMILIAR.has(word) || listed.has(word)) && mayOffer(word, listed.has(word));
}
