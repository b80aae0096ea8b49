// Divides a stage's moves into parts: first into rounds by their rank, so that the best guess is found early, and then
// each round by letters. Guesses with the same letters make similar groups, which the kernels scan together.
import type { Word } from "../../game/types.ts";

/** The moves from `first` up to `end` that have all the letters `has` and none of `lacks`, with a bit for each letter. */
export interface Part {
  readonly first: number;
  readonly end: number;
  readonly has: number;
  readonly lacks: number;
}

interface Move {
  readonly letters: number;
  readonly cost: number;
}

/** The rank at which each round ends, and its parts for each thread. More parts end more evenly, and fewer scan faster. */
const ROUNDS = [
  { end: 300, parts: 1 },
  { end: 1500, parts: 1 },
  { end: 2 ** 31 - 1, parts: 4 },
];
/** The moves after these take little of a stage's work. */
export const SAMPLED_MOVES = 3000;

const LETTER_BITS = Array.from({ length: 26 }, (_, letter) => 1 << letter);

const lettersOf = (word: Word): number =>
  [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) - 97)), 0);
const costOf = (moves: readonly Move[]): number => moves.reduce((sum, { cost }) => sum + cost, 0);

/** Parts that together hold each move from `first` on exactly once. `sample` has the words of the stage's first moves. */
export function divideMoves(sample: readonly Word[], first: number, threads: number): Part[] {
  // The further down the order a move is, the sooner it is refuted.
  const moves = sample.map((word, place) => ({ letters: lettersOf(word), cost: 1 / (place + 100) }));
  return ROUNDS.flatMap(({ end, parts }, round) => {
    const from = Math.max(first, ROUNDS[round - 1]?.end ?? 0);
    const own = from < moves.length ? moves.slice(from, end) : moves;
    return from < end ? divide({ first: from, end, has: 0, lacks: 0 }, own, parts * threads) : [];
  });
}

/** Up to `count` parts of about equal cost. */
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
