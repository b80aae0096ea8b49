// Dominance for scans in bulk. A letter that none of the words has is always grey, so a guess tells no more than any
// other that has the same letters in its other places. That other guess is also legal wherever the first is.
import { spend } from "./host";
import { LENGTH } from "./length";
import { allocate, release, top } from "./memory";
import { Pool } from "./pool";
import { blankPlaces, letterCode, wordAt } from "./words";

/** Guesses are compared with up to this many of their first five places blank. More would find few further twins. */
const MOST_BLANKS: i32 = 2;

/**
 * Marks each guess of the pool with a bit for each set of places outside which an earlier guess has the same letters.
 * The first of such twins is never marked, so it stands for them all.
 */
function findTwins(pool: Pool): void {
  const size = pool.size;
  const twins = pool.twins;
  memory.fill(twins, 0, usize(size) << 2);
  const mark = top;
  const bits = 33 - clz(size);
  const slots = allocate(8 << bits);
  for (let places = 1; places < 1 << min(LENGTH, 5); places++) {
    if (popcnt(places) > MOST_BLANKS) continue;
    memory.fill(slots, 0, 8 << bits);
    const blanks = blankPlaces(places);
    let supersets = 0;
    for (let more = places; more < 32; more = (more + 1) | places) supersets |= 1 << more;
    for (let column = 0; column < size; column++) {
      const marks = load<i32>(twins + (column << 2));
      if ((marks >> places) & 1 || !addKey(slots, bits, wordAt(pool.words, column) | blanks))
        store<i32>(twins + (column << 2), marks | supersets);
    }
    spend(20 * size);
  }
  release(mark);
  pool.hasTwins = true;
}

/** Adds a key, which is not zero, to a hash set of 2 ** `bits` slots. False if it was there already. */
function addKey(slots: usize, bits: i32, key: u64): bool {
  for (let at = i32((key * 0x9e37_79b9_7f4a_7c15) >> u64(64 - bits)); ; at = (at + 1) & ((1 << bits) - 1)) {
    const found = load<u64>(slots + (at << 3));
    if (found === key) return false;
    if (found) continue;
    store<u64>(slots + (at << 3), key);
    return true;
  }
}

/** Clears the bits of the mask whose guesses have an earlier twin, for words that have only these letters. */
export function dropTwins(pool: Pool, letters: i32, mask: usize): void {
  if (!pool.hasTwins) findTwins(pool);
  for (let start = 0; start < pool.size; start += 64) {
    let kept = load<u64>(mask + (start >> 3));
    spend(20 * i32(popcnt(kept)));
    for (let rest = kept; rest; rest &= rest - 1) {
      const column = start + i32(ctz(rest));
      const word = wordAt(pool.words, column);
      let places = 0;
      for (let place = 0; place < min(LENGTH, 5); place++)
        places |= ((~letters >> letterCode(word, place)) & 1) << place;
      kept ^= u64((load<i32>(pool.twins + (column << 2)) >> places) & 1) << ctz(rest);
    }
    store<u64>(mask + (start >> 3), kept);
  }
}
