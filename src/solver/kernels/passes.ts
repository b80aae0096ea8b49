// Sorts a batch of groups into passes of bulk.ts. A pass goes through every word that any of its groups has and every
// guess that is legal in any, so it is the quicker the more traits they share. No value rests on the sorting.
import { Batch } from "./batch";
import { allUnder, common, countCommon, writeCommon } from "./bit-sets";
import { SLICES } from "./bit-sliced";
import { scanInBulk } from "./bulk";
import { pauseIfDue } from "./host";
import { byPatience } from "./limits";
import { allocate, release, top } from "./memory";
import { Pool } from "./pool";
import { SearchState } from "./state";
import { guessesFor, openTraitTable, TRAITS, TraitTable } from "./traits";

/** A pass over all the words and guesses is quicker than this many scans one by one. */
const FEWEST_UNSORTED: i32 = 32;
/** A trait is used if it brings a group's cost down to this share, and at least this many groups have it. */
const WORTH_SORTING: f32 = 0.9;
const FEWEST_SORTED: i32 = 8;

const CHOSEN: usize = memory.data(SLICES * 4, 4);

@unmanaged
class Sorting {
  batch: Batch;
  pool: Pool;
  whole: SearchState;
  groups: TraitTable;
  words: TraitTable;
  /** A bit for each group that is still to be scanned. */
  waiting: usize;
}

/** The groups, the words and the legal guesses that go with some traits, one bit each. */
@unmanaged
class Part {
  groups: usize;
  words: usize;
  guesses: usize;
  /** The further traits that enough of its groups have, 32 bits each. */
  traits: usize;
  traitCount: i32;
}

/** The rough work of a pass, for each of its groups. */
function costEach(groups: i32, words: i32, guesses: i32): f32 {
  return (f32(guesses) * f32(words + 150) + 50_000) / f32(min(groups, SLICES));
}

/** Scans the queued groups of `whole`, and marks them as scanned. Too few for a pass stay unscanned. */
export function scanBatch(batch: Batch, pool: Pool, whole: SearchState): void {
  const sorting = changetype<Sorting>(allocate(offsetof<Sorting>()));
  sorting.batch = batch;
  sorting.pool = pool;
  sorting.whole = whole;
  sorting.groups = openTraitTable(batch.count);
  sorting.words = openTraitTable(whole.size);
  for (let index = 0; index < batch.count; index++, pauseIfDue()) sorting.groups.addGroup(index, batch.at(index));
  for (let index = 0; index < whole.size; index++) sorting.words.addWord(whole, index);
  sorting.waiting = allUnder(batch.count, sorting.groups.bytes);
  const part = changetype<Part>(allocate(offsetof<Part>()));
  part.groups = sorting.waiting;
  part.words = allUnder(whole.size, sorting.words.bytes);
  part.guesses = pool.masks.legalAt(whole);
  part.traits = allocate(TRAITS << 2);
  part.traitCount = TRAITS;
  for (let trait = 0; trait < TRAITS; trait++) store<i32>(part.traits + (trait << 2), trait);
  scanPart(sorting, part, costEach(max(1, byPatience(FEWEST_UNSORTED)), whole.size, pool.size));
}

/** Makes passes of the part's groups for as long as one costs at most `limit` a group. The cheapest go first. */
function scanPart(sorting: Sorting, part: Part, limit: f32): void {
  const words = countCommon(part.words, part.words, sorting.words.bytes);
  const guesses = sorting.pool.masks.countGuesses(part.guesses);
  for (let groups = countWaiting(sorting, part); groups; groups = countWaiting(sorting, part), pauseIfDue()) {
    const cost = costEach(groups, words, guesses);
    const trait = cheapestTrait(sorting, part, guesses, min(cost, limit));
    if (trait >= 0) {
      const mark = top;
      scanPart(sorting, narrowed(sorting, part, trait), min(cost, limit));
      release(mark);
    } else if (cost <= limit) scanSome(sorting, part);
    else break;
  }
}

/** Takes the groups that have been scanned out of the part, and counts the rest. */
function countWaiting(sorting: Sorting, part: Part): i32 {
  const bytes = sorting.groups.bytes;
  return countCommon(writeCommon(part.groups, part.groups, sorting.waiting, bytes), sorting.waiting, bytes);
}

/** The trait whose groups make the cheapest pass, if that costs clearly less than `limit` a group, or else -1. */
function cheapestTrait(sorting: Sorting, part: Part, guesses: i32, limit: f32): i32 {
  const masks = sorting.pool.masks;
  let cheapest = -1;
  let kept = 0;
  let least = limit * WORTH_SORTING;
  for (let index = 0; index < part.traitCount; index++) {
    const trait = load<i32>(part.traits + (index << 2));
    const groups = countCommon(part.groups, sorting.groups.rowOf(trait), sorting.groups.bytes);
    if (groups < max(1, byPatience(FEWEST_SORTED))) continue;
    store<i32>(part.traits + (kept++ << 2), trait);
    const words = countCommon(part.words, sorting.words.rowOf(trait), sorting.words.bytes);
    const legal = guessesFor(masks, trait);
    const cost = costEach(groups, words, legal ? countCommon(part.guesses, legal, masks.bytes) : guesses);
    if (cost >= least) continue;
    least = cost;
    cheapest = trait;
  }
  part.traitCount = kept;
  return cheapest;
}

function narrowed(sorting: Sorting, part: Part, trait: i32): Part {
  const masks = sorting.pool.masks;
  const legal = guessesFor(masks, trait);
  const narrow = changetype<Part>(allocate(offsetof<Part>()));
  narrow.groups = common(part.groups, sorting.groups.rowOf(trait), sorting.groups.bytes);
  narrow.words = common(part.words, sorting.words.rowOf(trait), sorting.words.bytes);
  narrow.guesses = legal ? common(part.guesses, legal, masks.bytes) : part.guesses;
  narrow.traitCount = part.traitCount;
  narrow.traits = allocate(part.traitCount << 2);
  memory.copy(narrow.traits, part.traits, part.traitCount << 2);
  return narrow;
}

/** Scans up to 128 of the part's waiting groups. */
function scanSome(sorting: Sorting, part: Part): void {
  const batch = sorting.batch;
  let count = 0;
  for (let at: usize = 0; at < sorting.groups.bytes; at += 8) {
    for (let bits = load<u64>(part.groups + at); bits && count < SLICES; bits &= bits - 1) {
      const index = i32(at << 3) + i32(ctz(bits));
      store<u64>(sorting.waiting + at, load<u64>(sorting.waiting + at) ^ (bits & -bits));
      if (batch.awaitsScan(index)) store<SearchState>(CHOSEN + (count++ << 2), batch.at(index));
    }
  }
  if (count) scanInBulk(sorting.pool, sorting.whole, CHOSEN, count);
  for (let slice = 0; slice < count; slice++) load<SearchState>(CHOSEN + (slice << 2)).scanned = true;
}
