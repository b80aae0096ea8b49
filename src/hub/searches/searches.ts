import { ThreadPool } from "../../solver/index.ts";
import type { ExtraThreads } from "../threads.ts";
import type { Result, SearchRequest, Subscriber, Task } from "./request.ts";
import type { SavedResults } from "./saved.ts";
import { type Clock, type Priority, Scheduler } from "./scheduler.ts";
import { SharedSearch } from "./shared-search.ts";

/** The results that are kept although nobody requests them now, as for a tab that is asleep or reloading. */
const MAX_SPARE = 24;

/** The one place where searches start and stop. It holds one search for each cache key. */
export class Searches {
  /** The one that was last requested comes last. */
  private readonly all = new Map<string, SharedSearch<unknown>>();
  /** Those whose saved result has not been taken in yet. */
  private readonly unread: Set<string>;
  private readonly scheduler: Scheduler;

  constructor(
    private readonly clock: Clock,
    private readonly saved: SavedResults | null,
    private readonly threads?: ExtraThreads,
  ) {
    this.scheduler = new Scheduler(clock, () => [...this.all.values()]);
    this.unread = new Set(saved?.list());
    for (const cacheKey of this.unread) this.all.set(cacheKey, this.make(cacheKey));
  }

  /** Looks up how the task stands, and starts nothing. */
  readonly resultOf = <T>({ cacheKey }: Task<T>): Result<T> => {
    const search = this.find(cacheKey) as SharedSearch<T> | undefined;
    return { value: search?.value ?? null, phase: search?.phase ?? "running" };
  };

  /** Replaces all of the subscriber's requests. A search that is left with none is ended, and its result kept a while. */
  subscribe(subscriber: Subscriber, requests: readonly SearchRequest<unknown>[]): void {
    const before = this.subscribedBy(subscriber);
    for (const [, search] of before) search.requests.delete(subscriber);
    for (const request of requests) {
      const search = this.find(request.cacheKey) ?? this.make(request.cacheKey);
      // Two of the requests may be for the same search. Then the first stands, unless only the other is asked for.
      const other = search.requests.get(subscriber);
      if (!other || (request.asked && !other.asked)) search.requests.set(subscriber, { ...other, ...request });
      this.all.delete(request.cacheKey);
      this.all.set(request.cacheKey, search);
    }
    const dropped = before.filter(([, search]) => search.requests.size === 0);
    for (const [cacheKey, search] of dropped) {
      search.suspend();
      if (search.value === null || search.phase === "failed") this.forget(cacheKey);
    }
    const spare = [...this.all].filter(([, search]) => search.requests.size === 0);
    for (const [cacheKey] of spare.slice(0, -MAX_SPARE)) this.forget(cacheKey);
    this.allotThreads();
    this.scheduler.wake();
  }

  /** Goes on with those of the subscriber's searches that have stopped or failed. */
  resume(subscriber: Subscriber): void {
    for (const [cacheKey, search] of this.subscribedBy(subscriber)) {
      if (search.phase === "done") continue;
      search.resume();
      this.report(cacheKey, search, true);
    }
    this.scheduler.wake();
  }

  isBusy(subscriber: Subscriber): boolean {
    return this.subscribedBy(subscriber).some(([, search]) => search.priority());
  }

  private subscribedBy(subscriber: Subscriber): [string, SharedSearch<unknown>][] {
    return [...this.all].filter(([, search]) => search.requests.has(subscriber));
  }

  private find(cacheKey: string): SharedSearch<unknown> | undefined {
    const search = this.all.get(cacheKey);
    if (search && this.unread.delete(cacheKey)) Object.assign(search, this.saved?.load(cacheKey));
    return search;
  }

  private make(cacheKey: string): SharedSearch<unknown> {
    const search: SharedSearch<unknown> = new SharedSearch(
      () => this.clock.now(),
      (milestone) => this.report(cacheKey, search, milestone),
      this.threads && new ThreadPool(this.threads.start, 0),
    );
    return search;
  }

  private report(cacheKey: string, search: SharedSearch<unknown>, milestone: boolean): void {
    this.allotThreads();
    if (milestone && [...search.requests.values()].some(({ saved }) => saved)) this.saved?.save(cacheKey, search);
    for (const subscriber of [...search.requests.keys()]) subscriber.onProgress(milestone);
  }

  /** The extra threads go to the most pressing search that wants them, and every other search gives back its own. */
  private allotThreads(): void {
    const wanting = [...this.all.values()].filter(({ wantsThreads }) => wantsThreads);
    const ranked = wanting.map((search) => ({ search, ...(search.priority() as Priority) }));
    const [first] = ranked.sort((a, b) => b.rank - a.rank || b.share - a.share);
    for (const search of this.all.values())
      search.threads?.resize(search === first?.search ? (this.threads?.count ?? 0) : 0);
  }

  private forget(cacheKey: string): void {
    this.all.delete(cacheKey);
    this.unread.delete(cacheKey);
    this.saved?.remove(cacheKey);
  }
}
