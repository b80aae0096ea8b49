import type { Word } from "./types.ts";

const known = new WeakMap<readonly Word[], ReadonlyMap<Word, number>>();

/** Each word with its place. It is worked out once for each array, which must never change. */
export function placesIn(words: readonly Word[]): ReadonlyMap<Word, number> {
  const found = known.get(words);
  if (found) return found;
  const places = new Map<Word, number>();
  for (let place = 0; place < words.length; place++) places.set(words[place] as Word, place);
  known.set(words, places);
  return places;
}
