import { WORDLE } from "../game/variant.ts";
import { type Rollout, type WeightedWord, weightOf } from "../solver/index.ts";
import { upper } from "./wording.ts";

const LEAST_IN_A_TRAP = 3;

/** The pattern of the largest family of look-alikes among the words, such as "_ATCH", or null if there is none. */
export function familyIn(entries: readonly WeightedWord[]): string | null {
  const floor = (entries[0]?.weight ?? 0) / 50;
  const families = new Map<string, WeightedWord[]>();
  for (const entry of entries.filter(({ weight }) => weight >= floor)) {
    for (let place = 0; place < WORDLE.length; place++) {
      const pattern = `${entry.word.slice(0, place)}_${entry.word.slice(place + 1)}`;
      families.set(pattern, [...(families.get(pattern) ?? []), entry]);
    }
  }
  const [largest] = [...families]
    .filter(([, members]) => members.length >= LEAST_IN_A_TRAP)
    .sort(([, a], [, b]) => b.length - a.length || weightOf(b) - weightOf(a));
  return largest ? upper(largest[0]) : null;
}

/** The words that fitted before the guess, likeliest first. */
export function entriesOf({ branches }: Rollout): WeightedWord[] {
  return branches.flatMap(({ entries }) => entries).sort((a, b) => b.weight - a.weight);
}

/** The family in which this guess loses most often. */
export function trapAfter({ branches }: Rollout): string | null {
  const [worst] = branches.toSorted((a, b) => b.loss - a.loss);
  return worst && worst.loss > 0 ? familyIn(worst.entries) : null;
}
