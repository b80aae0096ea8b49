import type { Word } from "../game/types.ts";
import type { KnownWords, Problem, Question } from "../solver/index.ts";
import { mayOffer, type Sayable } from "../words/gate.ts";
import { lexiconOf } from "../words/lexicon.ts";

const FEW_CANDIDATES = 10;

/**
 * Which words the coach may hold up to a player: everyday words and the last few candidates. A short dictionary is
 * one that the player chose word by word, so all of it counts that may be offered.
 */
export function familiarTo({ candidates, dictionary, variant }: Problem): (word: Word) => word is Sayable {
  const { familiar } = lexiconOf(variant.length);
  const listed = new Set(candidates.length <= FEW_CANDIDATES ? candidates : []);
  const isChosen = dictionary.length < familiar.size;
  return (word): word is Sayable =>
    (isChosen || familiar.has(word) || listed.has(word)) && mayOffer(word, listed.has(word));
}

export function knownWords({ board }: Question): KnownWords {
  return { familiar: lexiconOf(board.variant.length).familiar, mayBeBest: familiarTo };
}
