// A node's guesses in the order of their bounds, as a binary heap: most nodes need only the first few.
import { mayGuess, restrictionOf } from "../answer-only";
import { spend } from "../host";
import { allocate } from "../memory";
import { Pool } from "../pool";
import { candidateLate } from "./bounds";
import { listUnderLimit } from "./late";
import { firstWords, Weighted, weightAt } from "./weighted";

/** A move is a column of the pool, or this flag and the index of a candidate of the state. */
export const OWN_WORD: i32 = 1 << 16;
const MOVE_BITS: u64 = 17;

@unmanaged
export class Moves {
  /** Each key is a move, and above it the least cost that the move can have if it loses no word. */
  keys: usize;
  size: i32;

  private keyAt(index: i32): u64 {
    return load<u64>(this.keys + (usize(index) << 3));
  }

  private put(index: i32, key: u64): void {
    store<u64>(this.keys + (usize(index) << 3), key);
  }

  add(cost: f64, move: i32): void {
    const key = (u64(cost) << MOVE_BITS) | u64(move);
    let at = this.size++;
    for (; at > 0 && this.keyAt((at - 1) >> 1) > key; at = (at - 1) >> 1) this.put(at, this.keyAt((at - 1) >> 1));
    this.put(at, key);
  }

  leastCost(): f64 {
    return f64(this.keyAt(0) >> MOVE_BITS);
  }

  /** Removes and gives the move with the least cost. */
  next(): i32 {
    const move = i32(this.keyAt(0)) & ((1 << i32(MOVE_BITS)) - 1);
    const key = this.keyAt(--this.size);
    let at = 0;
    for (let child = 1; child < this.size; at = child, child = 2 * at + 1) {
      if (child + 1 < this.size && this.keyAt(child + 1) < this.keyAt(child)) child++;
      if (key <= this.keyAt(child)) break;
      this.put(at, this.keyAt(child));
    }
    this.put(at, key);
    return move;
  }
}

/**
 * The moves that may cost less than `limit`. An uncounted candidate is no move of its own: it gains nothing by being
 * found at once, and the pool has it or a guess as good. Where no word is counted, the costs only give an order.
 */
export function listWeightedMoves(weighted: Weighted, pool: Pool, limit: f64): Moves {
  const part = weighted.counted ? firstWords(weighted.state, weighted.counted) : weighted.state;
  const twice = 2 * weighted.weight;
  const moves = changetype<Moves>(allocate(offsetof<Moves>()));
  const list = limit > twice ? listUnderLimit(pool, part, limit - twice) : null;
  const listed = list ? list.size : 0;
  moves.keys = allocate(usize(listed + weighted.counted + 1) << 3);
  moves.size = 0;
  for (let index = 0; index < weighted.counted && twice - weightAt(part, index) < limit; index++) {
    if (mayGuess(part, index)) moves.add(twice - weightAt(part, index) + candidateLate(part, index), OWN_WORD | index);
  }
  // No pool has a restricted word. If it is not counted, it is legal only as the likeliest.
  if (!weighted.counted && restrictionOf(part.word(0))) moves.add(0, OWN_WORD);
  for (let index = 0; list && index < listed; index++) moves.add(twice + list.lateAt(index), list.columnAt(index));
  spend(20 * listed);
  return moves;
}
