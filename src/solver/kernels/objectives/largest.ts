// The objective `largest`: the size of the largest group after a fixed number of guesses.
import { LARGEST } from "../constants";
import { LookAheadObjective } from "./objective";

@final
@unmanaged
export class Largest extends LookAheadObjective {
  id(): i32 {
    return LARGEST;
  }

  ofGroup(size: i32): i32 {
    return size;
  }

  combine(a: i32, b: i32): i32 {
    return max(a, b);
  }

  combineLanes(a: v128, b: v128): v128 {
    return i16x8.max_u(a, b);
  }

  /** A lower bound on one group may stay in a maximum: the group's value will replace it or equal it. */
  without(value: i32, _part: i32): i32 {
    return value;
  }

  roomLeft(_others: i32, beta: i32): i32 {
    return beta;
  }

  harmless(others: i32): i32 {
    return others;
  }
}

export const largest = changetype<Largest>(0);
