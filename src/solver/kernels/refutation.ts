// Shares a refutation: rules out, 128 at a time, the guesses that fail for the same reason as one that was tried.

import { nextRestricted, restrictionOf } from "./answer-only";
import { LIKELIEST_ONLY, STRICT } from "./constants";
import { spend } from "./host";
import { allocate, release, top } from "./memory";
import { SearchNode } from "./node";
import { separatorsOf } from "./separation";
import { rule, SearchState } from "./state";
import { listTraps } from "./traps";

/** Further traps seldom rule out a guess that these have left. */
const MOST_TRAPS: i32 = 100;
const PAIR: usize = memory.data(4, 4);

/** Rules out the guesses that keep together a trap that was found elsewhere, before any of them is tried. */
export function refuteByKnownTraps(node: SearchNode): void {
  const mark = top;
  const list = allocate(MOST_TRAPS << 2);
  const count = listTraps(node.state, node.state.guessesAfter(), false, list, MOST_TRAPS);
  for (let index = 0; index < count; index++) refuteAlike(node, load<SearchState>(list + (index << 2)));
  release(mark);
}

/**
 * Rules out every guess of the pool that keeps the trap's words together and meets its demands. Such a guess has a
 * group with all those words and at least those demands, which cannot be easier, unless it also holds a restricted
 * word that the trap lacks.
 */
export function refuteAlike(node: SearchNode, trap: SearchState): void {
  if (!node.alive || rule === STRICT) return;
  const mark = top;
  const masks = node.pool.masks;
  const bytes = masks.bytes;
  const refuted = separatorsOf(masks, trap.ids, trap.size);
  for (let at = refuted; at < refuted + bytes; at += 16) v128.store(at, v128.not(v128.load(at)));
  masks.restrict(refuted, trap);
  keepWithoutTests(node, trap, refuted);
  for (let at: usize = 0, alive = node.alive; at < bytes; at += 16)
    v128.store(alive + at, v128.andnot(v128.load(alive + at), v128.load(refuted + at)));
  spend(40 + i32(bytes >> 3));
  release(mark);
}

/** Takes out of `refuted` the guesses that put another word with the trap, if that word could tell the trap's apart. */
function keepWithoutTests(node: SearchNode, trap: SearchState, refuted: usize): void {
  const state = node.state;
  const masks = node.pool.masks;
  // A word that must be the likeliest can be guessed now only ahead of all the trap, and later only ahead of some.
  const latest = trap.id(trap.guessesLeft > 2 ? trap.size - 1 : 0);
  for (let index = nextRestricted(state, 0), member = 0; index >= 0; index = nextRestricted(state, index + 1)) {
    const id = state.id(index);
    while (member < trap.size - 1 && trap.id(member) < id) member++;
    if (trap.id(member) === id || (id > latest && restrictionOf(state.word(index)) === LIKELIEST_ONLY)) continue;
    store<u16>(PAIR, trap.id(0));
    store<u16>(PAIR, id, 2);
    masks.keepCommon(refuted, separatorsOf(masks, PAIR, 2));
  }
}
