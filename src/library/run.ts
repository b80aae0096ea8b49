// Runs the solver's work under a time limit: at once, or in slices between which the event loop turns.
import { nextTurn, run, Search, type Work } from "../solver/index.ts";
import { explainFailure } from "./errors.ts";

/** An extra thread that has settled its share waits this long for the next. */
const SLICE_MS = 1;
/** Each search that has started can hold tens of megabytes, so any more than these wait for their turn. */
const MOST_STARTED = 4;

interface Limit {
  /** In seconds. 0 is no limit. */
  readonly timeLimit: number;
}

let started = 0;
const waiting = new Set<{ signal: AbortSignal | undefined; resolve(): void; reject(reason: unknown): void }>();
/** A signal gets one listener, however many calls wait on it. */
const watched = new WeakSet<AbortSignal>();

function deadlineOf({ timeLimit }: Limit): number {
  return timeLimit === 0 ? Infinity : performance.now() + timeLimit * 1000;
}

/** The work's result when it ends, or when its time is up. It blocks until then. */
export function within<T>(limit: Limit, work: Work<T>): T {
  const deadline = deadlineOf(limit);
  return run(work, () => performance.now() >= deadline);
}

/** The same without blocking. The time counts from when the work gets its turn. */
export async function inSlices<T>(limit: Limit, begin: () => Work<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  await takePlace(signal);
  let search: Search<T> | undefined;
  try {
    const deadline = deadlineOf(limit);
    for (;;) {
      // Also before the first slice, so that a loop over quick boards does not starve timers and input.
      await nextTurn();
      signal?.throwIfAborted();
      search ??= new Search(begin());
      const sliceEnd = Math.min(performance.now() + SLICE_MS, deadline);
      const soFar = search.advance(() => performance.now() >= sliceEnd);
      if (search.isDone || performance.now() >= deadline) return soFar;
    }
  } catch (error) {
    throw explainFailure(error);
  } finally {
    search?.stop();
    leavePlace();
  }
}

function takePlace(signal?: AbortSignal): Promise<void> {
  if (started < MOST_STARTED) {
    started++;
    return Promise.resolve();
  }
  if (signal && !watched.has(signal)) signal.addEventListener("abort", () => dismiss(signal), { once: true });
  if (signal) watched.add(signal);
  return new Promise((resolve, reject) => waiting.add({ signal, resolve, reject }));
}

function dismiss(signal: AbortSignal): void {
  for (const call of waiting) if (call.signal === signal && waiting.delete(call)) call.reject(signal.reason);
}

/** The place goes to the call that has waited longest. */
function leavePlace(): void {
  const [next] = waiting;
  if (next && waiting.delete(next)) next.resolve();
  else started--;
}
