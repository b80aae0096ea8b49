// A family is a set of look-alike words: those that match one pattern, such as "_ight".
import type { Word } from "../../game/types.ts";
import { patternOf } from "./deduce.ts";

export interface Family {
  readonly pattern: string;
  readonly members: readonly Word[];
}

/** The families of the words whose patterns have this many blanks. */
export function familiesAmong(words: readonly Word[], blanks: 1 | 2): Family[] {
  const places = Array.from(words[0] ?? "", (_, place) => place);
  const choices = places.flatMap((a) => (blanks === 1 ? [[a]] : places.slice(a + 1).map((b) => [a, b])));
  const families = new Map<string, Word[]>();
  for (const word of words) {
    for (const choice of choices) {
      const pattern = patternOf(word, (place) => !choice.includes(place));
      if (!families.get(pattern)?.push(word)) families.set(pattern, [word]);
    }
  }
  return Array.from(families, ([pattern, members]) => ({ pattern, members }));
}
