// The objective `pairs`: the pairs of candidates that are still in one group after a fixed number of guesses.
// The fewer they are, the fewer words are left on average.
import { PAIRS } from "../constants";
import { LookAheadObjective } from "./objective";

@final
@unmanaged
export class Pairs extends LookAheadObjective {
  id(): i32 {
    return PAIRS;
  }

  ofGroup(size: i32): i32 {
    return (size * (size - 1)) >>> 1;
  }

  combine(a: i32, b: i32): i32 {
    return a + b;
  }

  combineLanes(a: v128, b: v128): v128 {
    return i16x8.add(a, b);
  }

  without(value: i32, part: i32): i32 {
    return value - part;
  }

  roomLeft(others: i32, beta: i32): i32 {
    return beta - others;
  }

  harmless(_others: i32): i32 {
    return 0;
  }
}

export const pairs = changetype<Pairs>(0);
