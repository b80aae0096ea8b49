// The guesses of one part of the search. The counted words alone need fewer guesses and a far smaller table of
// colours than all words do, and most of the work is on them, so they have a pool of their own.

import { reducePool } from "../dominance";
import { allocate } from "../memory";
import { Pool, tabulatedPool } from "../pool";
import { SearchState } from "../state";
import { firstWords, Weighted } from "./weighted";

@unmanaged
export class Pools {
  /** Serves any set of the node's words. */
  whole: Pool;
  /** Serves any set of its counted words. */
  counted: Pool;
}

export function poolsOf(whole: Pool, counted: Pool): Pools {
  const pools = changetype<Pools>(allocate(offsetof<Pools>()));
  pools.whole = whole;
  pools.counted = counted;
  return pools;
}

function adapt(pool: Pool, state: SearchState, reduces: bool): Pool {
  return reduces ? reducePool(pool, state, true) : tabulatedPool(pool, state);
}

/** The pools with only the state's legal guesses, or with `reduces` without the dominated ones. */
export function narrowPools(pools: Pools, weighted: Weighted, reduces: bool): Pools {
  const state = weighted.state;
  const counted = weighted.counted ? adapt(pools.counted, firstWords(state, weighted.counted), reduces) : pools.counted;
  return poolsOf(weighted.hasUncounted() ? adapt(pools.whole, state, reduces) : counted, counted);
}
