// Who is to search which of a stage's moves. A thread that has run out takes half of the largest share: work stealing.
import type { Word } from "../../game/types.ts";

/** Moves by their rank in the stage's order, the most promising first. */
export type Moves = Int32Array;

export interface Theft<Owner> {
  readonly victim: Owner;
  readonly kept: Moves;
  readonly taken: Moves;
}

const NO_MOVES: Moves = new Int32Array(0);

/** The further down the order a move is, the sooner it is refuted. */
const costOf = (rank: number): number => 1 / (rank + 1000);
const totalCost = (moves: Moves): number => moves.reduce((sum, rank) => sum + costOf(rank), 0);

function inBoth(a: Moves, b: Moves): Moves {
  const common = new Int32Array(a.length);
  let count = 0;
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length; ) {
    const [first, second] = [a[inA] as number, b[inB] as number];
    if (first === second) common[count++] = first;
    if (first <= second) inA++;
    if (second <= first) inB++;
  }
  return common.subarray(0, count);
}

function lettersOf(word: Word): number {
  let letters = 0;
  for (let place = 0; place < word.length; place++) letters |= 1 << (word.charCodeAt(place) - 97);
  return letters;
}

export class Shares<Owner> {
  /** Each owner's moves that are not yet settled. None is empty. */
  private readonly open = new Map<Owner, Moves>();
  /** For each move, a bit for each letter of its guess. */
  private readonly letters: readonly number[];

  /** `guesses` has the word of each move. The `open` ones start with one owner. */
  constructor(guesses: readonly Word[], open: Moves, owner: Owner) {
    this.letters = guesses.map(lettersOf);
    this.give(owner, open);
  }

  get progress(): number {
    return 1 - [...this.open.values()].reduce((sum, { length }) => sum + length, 0) / this.letters.length;
  }

  of(owner: Owner): Moves | undefined {
    return this.open.get(owner);
  }

  /** Notes that the owner has settled all its moves but any among `open`. */
  settle(owner: Owner, open: Moves = NO_MOVES): void {
    this.give(owner, inBoth(this.open.get(owner) ?? NO_MOVES, open));
  }

  /** The owner with the most work left, if any has some. */
  busiest(): Owner | undefined {
    const costs = Array.from(this.open, ([owner, moves]) => ({ owner, cost: totalCost(moves) }));
    return costs.sort((a, b) => b.cost - a.cost)[0]?.owner;
  }

  /** Moves about half of the busiest owner's work to the thief, which must have none. Null if it cannot be halved. */
  steal(thief: Owner): Theft<Owner> | null {
    const victim = this.busiest();
    if (victim === undefined) return null;
    const moves = this.open.get(victim) as Moves;
    const bit = this.halvingLetter(moves);
    // The victim keeps the move that it is in the middle of.
    const isKept = (rank: number): boolean =>
      (((this.letters[rank] as number) ^ (this.letters[moves[0] as number] as number)) & bit) === 0;
    const [kept, taken] = [moves.filter(isKept), moves.filter((rank) => !isKept(rank))];
    if (taken.length === 0) return null;
    this.give(victim, kept);
    this.give(thief, taken);
    return { victim, kept, taken };
  }

  private give(owner: Owner, moves: Moves): void {
    if (moves.length > 0) this.open.set(owner, moves);
    else this.open.delete(owner);
  }

  /** The bit of the letter that divides the work most evenly. Guesses with the same letters make similar groups. */
  private halvingLetter(moves: Moves): number {
    const costs = new Float64Array(26);
    for (const rank of moves) {
      for (let rest = this.letters[rank] as number; rest; rest &= rest - 1)
        (costs[31 - Math.clz32(rest & -rest)] as number) += costOf(rank);
    }
    const half = totalCost(moves) / 2;
    const unevenness = costs.map((cost) => Math.abs(cost - half));
    return 1 << unevenness.indexOf(Math.min(...unevenness));
  }
}
