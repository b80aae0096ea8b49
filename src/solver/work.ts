// The solver computes in generators, so that a search can pause every few milliseconds. `Search` alone drives them.
import type { Work } from "./types.ts";

/** A computation that yields every few milliseconds, and ends with a result. */
export type Steps<T> = Generator<void, T, void>;

/** A search that has been started. Stop one that is dropped before it is done, to free its memory. */
export class Search<T> {
  isDone = false;

  constructor(private readonly work: Work<T>) {}

  /** Works for at least one slice, and on until the end or until `shouldPause` says so. Gives the best result so far. */
  advance(shouldPause: (soFar: T) => boolean): T {
    let slice = this.work.next();
    while (!slice.done && !shouldPause(slice.value)) slice = this.work.next();
    this.isDone = slice.done === true;
    return slice.value;
  }

  stop(): void {
    this.work.return(undefined as T);
  }
}

/** Runs work until it ends or `isEnough` says so, and gives the best result so far. */
export function run<T>(work: Work<T>, isEnough: (soFar: T) => boolean = () => false): T {
  const search = new Search(work);
  try {
    return search.advance(isEnough);
  } finally {
    search.stop();
  }
}

export function complete<T>(steps: Steps<T>): T {
  return run<unknown>(steps) as T;
}

/** The same work with each of its results changed. It ends early at the first result that `isEnough`. */
export function* mapWork<A, B>(
  work: Work<A>,
  change: (result: A, isLast: boolean) => B,
  isEnough: (soFar: A) => boolean = () => false,
): Work<B> {
  const search = new Search(work);
  try {
    for (;;) {
      const soFar = search.advance(() => true);
      if (search.isDone || isEnough(soFar)) return change(soFar, true);
      yield change(soFar, false);
    }
  } finally {
    search.stop();
  }
}

export function until<T>(work: Work<T>, isEnough: (soFar: T) => boolean): Work<T> {
  return mapWork(work, (soFar) => soFar, isEnough);
}

/** One stage of a longer search, which meanwhile shows `shown(soFar)`. It returns the stage's own result. */
export function* during<A, B>(work: Work<A>, shown: (soFar: A) => B): Generator<B, A, void> {
  let last: A | undefined;
  yield* mapWork(work, (soFar) => {
    last = soFar;
    return shown(soFar);
  });
  return last as A;
}

/** Steps as work, whose result is `current()` before the first step and after each. */
export function* report<T>(steps: Steps<unknown>, current: () => T): Work<T> {
  yield current();
  return yield* mapWork<unknown, T>(steps, () => current());
}
