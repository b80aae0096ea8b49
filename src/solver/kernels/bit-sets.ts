// Sets of small numbers, as a bit for each. `bytes` is their length, a multiple of 8.
import { spend } from "./host";
import { allocate } from "./memory";

/** A new set of the numbers under `count`. */
export function allUnder(count: i32, bytes: usize): usize {
  const bits = allocate(bytes);
  for (let at: usize = 0, left = count; at < bytes; at += 8, left -= 64)
    store<u64>(bits + at, u64(-1) >> u64(64 - min(left, 64)));
  return bits;
}

/** Writes the numbers that are in both sets at `target`, which may be either of them, and gives that address. */
export function writeCommon(target: usize, a: usize, b: usize, bytes: usize): usize {
  for (let at: usize = 0; at < bytes; at += 8) store<u64>(target + at, load<u64>(a + at) & load<u64>(b + at));
  return target;
}

export function common(a: usize, b: usize, bytes: usize): usize {
  return writeCommon(allocate(bytes), a, b, bytes);
}

export function countCommon(a: usize, b: usize, bytes: usize): i32 {
  let count: i64 = 0;
  for (let at: usize = 0; at < bytes; at += 8) count += popcnt(load<u64>(a + at) & load<u64>(b + at));
  spend(10 + i32(bytes >> 2));
  return i32(count);
}
