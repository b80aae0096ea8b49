// A rule of thumb for what a guess costs, from the groups that it makes.
import { colourCode } from "../../game/colours.ts";
import type { Word } from "../../game/types.ts";
import { WORD_LENGTHS } from "../../game/variant.ts";
import type { WeightedWord } from "./pool.ts";

/** A lost game counts as this many guesses on top of those played, so a risk of 1 in 100 costs a tenth of a guess. */
export const LOSS_COST = 10;

/** The sums over the words of one group. */
interface GroupSums {
  size: number;
  weight: number;
  /** The weight of its likeliest word. */
  likeliest: number;
  /** Each weight times its logarithm, from which the group's entropy follows. */
  logs: number;
}

/** By colour code. A review ranks many thousands of guesses, so these are used again, and have size 0 in between. */
const sums = new Array<GroupSums | undefined>(3 ** Math.max(...WORD_LENGTHS));

/** The guesses that a group still needs, times its weight. It is exact for one or two words. */
function roughCost({ size, weight, likeliest, logs }: GroupSums, guessesLeft: number): number {
  if (guessesLeft === 0) return LOSS_COST * weight;
  if (guessesLeft === 1) return weight + LOSS_COST * (weight - likeliest);
  if (size <= 2) return 2 * weight - likeliest;
  const bits = Math.log2(weight) - logs / weight;
  const perBit = guessesLeft === 2 ? 0.4 : 0.13;
  return 2 * weight - likeliest + weight * perBit * Math.max(0.05 * bits, bits - 1);
}

/** The words, best first by that rule of thumb. Equals keep their order. The entries are likeliest first. */
export function ranked(
  words: Iterable<Word>,
  { entries, guessesLeft }: { readonly entries: readonly WeightedWord[]; readonly guessesLeft: number },
): Word[] {
  const logs = entries.map(({ weight }) => weight * Math.log2(weight));
  const costOf = (guess: Word): number => {
    const groups: GroupSums[] = [];
    for (let index = 0; index < entries.length; index++) {
      const { word, weight } = entries[index] as WeightedWord;
      if (word === guess) continue;
      const code = colourCode(guess, word);
      sums[code] ??= { size: 0, weight: 0, likeliest: 0, logs: 0 };
      const group = sums[code];
      if (group.size++ === 0) {
        groups.push(group);
        group.likeliest = weight;
        group.weight = group.logs = 0;
      }
      group.weight += weight;
      group.logs += logs[index] as number;
    }
    let cost = 0;
    for (const group of groups) {
      cost += roughCost(group, guessesLeft - 1);
      group.size = 0;
    }
    return Math.fround(cost);
  };
  return Array.from(new Set(words), (word) => ({ word, cost: costOf(word) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ word }) => word);
}
