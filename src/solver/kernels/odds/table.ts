// The transposition table of `odds`, with chained buckets. An entry holds its whole key, so a hash collision cannot
// give a wrong value. When the table is full it is emptied, which costs time and nothing else.
import { spend } from "../host";
import { memoBytes } from "../limits";
import { allocate } from "../memory";
import { SearchState } from "../state";
import { beamWidth, noteCut } from "./beam";
import { pair } from "./value";
import { GAVE_UP, NOT_ASKED, Weighted } from "./weighted";

/** The candidates follow it. */
@unmanaged
class Entry {
  lost: f64;
  cost: f64;
  letters: u64;
  greens: Greens;
  next: usize;
  guess: i32;
  winner: i32;
  /** The width of the beam that the bound rests on, or 0 if it is proved. */
  width: i32;
  size: u16;
  guessesLeft: u8;
  isExact: bool;
  scanned: bool;
}

const HEADER: usize = offsetof<Entry>();

let buckets: usize = 0;
let bucketBits = 0;
let entries: usize = 0;
let used: usize = 0;

/** Takes the table's memory. A board with few words gets few buckets, which are quicker to clear. */
export function openTable(words: i32): void {
  bucketBits = words > 40 ? 17 : 13;
  buckets = allocate(4 << bucketBits);
  entries = allocate(room() + (usize(words) << 1) + HEADER + 16);
  clear();
}

/** A quarter of what the other table has is enough for a search of a few seconds. */
function room(): usize {
  return memoBytes >> 2;
}

function clear(): void {
  memory.fill(buckets, 0, 4 << bucketBits);
  used = 0;
}

function bucketOf(state: SearchState): usize {
  let hash = state.letters * 31 + u64(state.greens) * 64 + state.guessesLeft;
  for (let index = 0; index < state.size; index++)
    hash = (rotl<u64>(hash, 23) + state.id(index)) * 0x9e37_79b9_7f4a_7c15;
  spend(80 + 6 * state.size);
  return buckets + (usize(hash >> u64(64 - bucketBits)) << 2);
}

/** The state's entry in a bucket, or zero. */
function find(bucket: usize, state: SearchState): usize {
  let address = usize(load<u32>(bucket));
  for (; address; address = changetype<Entry>(address).next) {
    const entry = changetype<Entry>(address);
    if (i32(entry.size) !== state.size || i32(entry.guessesLeft) !== state.guessesLeft) continue;
    if (entry.letters !== state.letters || entry.greens !== state.greens) continue;
    if (!memory.compare(address + HEADER, state.ids, state.size << 1)) break;
  }
  return address;
}

/** Adds what the table knows. Of what a beam of another width found, only the guess is of use. */
export function lookUpWeighted(weighted: Weighted): void {
  const address = find(bucketOf(weighted.state), weighted.state);
  if (!address) return;
  const entry = changetype<Entry>(address);
  weighted.guess = entry.guess;
  const isStale = entry.width !== 0 && entry.width !== beamWidth;
  if (weighted.winner === NOT_ASKED && !(isStale && entry.winner === GAVE_UP)) weighted.winner = entry.winner;
  if (isStale) return;
  const lower = pair(entry.lost, entry.cost);
  weighted.raise(lower);
  if (entry.isExact) weighted.settle(lower, entry.guess);
  weighted.scanned = entry.scanned;
  if (!entry.width) return;
  weighted.isFromBeam = true;
  noteCut();
}

export function storeWeighted(weighted: Weighted): void {
  if (used > room()) clear();
  const state = weighted.state;
  const bucket = bucketOf(state);
  const address = find(bucket, state);
  const entry = changetype<Entry>(address ? address : entries + used);
  if (!address) {
    entry.letters = state.letters;
    entry.greens = state.greens;
    entry.size = u16(state.size);
    entry.guessesLeft = u8(state.guessesLeft);
    entry.next = load<u32>(bucket);
    store<u32>(bucket, entries + used);
    memory.copy(entries + used + HEADER, state.ids, state.size << 1);
    used += (HEADER + (state.size << 1) + 15) & ~15;
  }
  entry.lost = weighted.lost;
  entry.cost = weighted.cost;
  entry.guess = weighted.guess;
  entry.winner = weighted.winner;
  entry.width = weighted.isFromBeam ? beamWidth : 0;
  entry.isExact = weighted.isExact;
  entry.scanned = weighted.scanned;
}
