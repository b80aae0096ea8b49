// Games share their first positions, and a review asks again what the check and the hints have worked out.
import type { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";

/** The table is emptied when its results hold about this many words, which is a few megabytes. */
const MOST_WORDS = 60_000;
const WORDS_PER_ENTRY = 10;

const table = new Map<string, unknown>();
let held = 0;

/** The result of `compute`, which must depend on nothing but the problem and the name. */
export function* memoised<T>(problem: Problem, name: string, compute: () => Steps<T>): Steps<T> {
  const key = `${problem.cacheKey} ${name}`;
  if (table.has(key)) return table.get(key) as T;
  const result = yield* compute();
  if (held > MOST_WORDS) {
    table.clear();
    held = 0;
  }
  held += WORDS_PER_ENTRY + (typeof result === "object" ? problem.candidates.length + problem.rarer.length : 0);
  table.set(key, result);
  return result;
}
