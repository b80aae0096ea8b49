// What the tiles force and a person easily misses.

import { copiesOf, copiesShown } from "../../game/rules.ts";
import { WORDLE } from "../../game/variant.ts";
import { upper } from "../wording.ts";
import { type Deductions, placesFor, yellowLetters } from "./deduce.ts";
import { placeName } from "./fact.ts";

export interface Forced {
  readonly text: string;
  /** As in a `Fact`. */
  readonly topic: string;
}

/** The one most useful such sentence, or null. */
export function forcedHint(tiles: Deductions): Forced | null {
  const { known, layouts, rows } = tiles;
  const [tightest] = yellowLetters(tiles)
    .map((letter) => ({ letter, places: placesFor(letter, tiles) }))
    .sort((a, b) => a.places.length - b.places.length);
  if (tightest && tightest.places.length <= 2) {
    const { letter, places } = tightest;
    return { text: `The yellow ${upper(letter)} can only be the ${placeName(...places)}.`, topic: letter };
  }
  if (known.length === WORDLE.length && layouts.length > 1) {
    return { text: "You have all five letters, and only need to arrange them.", topic: "repeat" };
  }
  for (const letter of new Set(known)) {
    const copies = copiesOf(letter, known);
    const showing = rows.findIndex((row) => copiesShown(letter, row) === copies);
    // A repeat is easily forgotten once a later row has gone without it.
    if (copies > 1 && copiesOf(letter, rows.at(-1)?.guess ?? "") < copies) {
      return { text: `Row ${showing + 1} showed that it has more than one ${upper(letter)}.`, topic: "repeat" };
    }
  }
  return null;
}
