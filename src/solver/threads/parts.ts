// Divides a stage's moves by their letters. Guesses with the same letters make similar groups, so what a thread learns
// from some of them serves for the rest, and little of it has to be learnt again by another thread.
import type { Word } from "../../game/types.ts";

/** The moves from `first` on that have all the letters `has` and none of `lacks`, with a bit for each letter. */
export interface Part {
  readonly first: number;
  readonly has: number;
  readonly lacks: number;
}

interface Move {
  readonly letters: number;
  readonly cost: number;
}

const LETTER_BITS = Array.from({ length: 26 }, (_, letter) => 1 << letter);

const lettersOf = (word: Word): number =>
  [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) - 97)), 0);
const costOf = (moves: readonly Move[]): number => moves.reduce((sum, { cost }) => sum + cost, 0);

/**
 * Up to `count` parts of about equal cost, with similar ones side by side. Together they hold each move from `first`
 * on exactly once. `sample` has the words of the stage's first moves, which take most of its work.
 */
export function divideByLetters(sample: readonly Word[], first: number, count: number): Part[] {
  // The further down the order a move is, the sooner it is refuted.
  const moves = sample.map((word, place) => ({ letters: lettersOf(word), cost: 1 / (place + 100) })).slice(first);
  return divide({ first, has: 0, lacks: 0 }, moves, count);
}

function divide(part: Part, moves: readonly Move[], count: number): Part[] {
  if (count === 1) return [part];
  const whole = costOf(moves);
  const shares = LETTER_BITS.map((bit) => costOf(moves.filter(({ letters }) => letters & bit)) / whole);
  const unevenness = shares.map((share) => Math.abs(share - 0.5));
  const letter = unevenness.indexOf(Math.min(...unevenness));
  const [bit, share] = [1 << letter, shares[letter] ?? 0];
  if (!(share > 0 && share < 1)) return [part];
  const having = Math.min(Math.max(1, Math.round(count * share)), count - 1);
  return [
    ...divide(
      { ...part, has: part.has | bit },
      moves.filter(({ letters }) => letters & bit),
      having,
    ),
    ...divide(
      { ...part, lacks: part.lacks | bit },
      moves.filter(({ letters }) => !(letters & bit)),
      count - having,
    ),
  ];
}
