import type { Phase } from "../../protocol/phase.ts";
import { Search, type ThreadPool } from "../../solver/index.ts";
import type { Result, SearchRequest, Subscriber } from "./request.ts";
import type { Job, Priority } from "./scheduler.ts";

/** Some searches would run for hours. One stops after this much work, and gets four times more when resumed. */
const FIRST_BUDGET_MS = 120_000;
/** How long a search that nobody asked for goes on once it has found enough, unless its allowance says. */
const MOMENT_MS = 300;

/** All that a search needs to carry on in another worker. */
export interface Snapshot<T> extends Result<T> {
  readonly spentMs: number;
  /** The search stops when `spentMs` reaches this. */
  readonly budgetMs: number;
}

/** The search for one cache key, shared by all who request it. */
export class SharedSearch<T> implements Job, Snapshot<T> {
  readonly requests = new Map<Subscriber, SearchRequest<T>>();
  value: T | null = null;
  phase: Phase = "running";
  spentMs = 0;
  budgetMs = FIRST_BUDGET_MS;
  private search: Search<T> | null = null;
  /** The time spent when a result first was enough for a search that nobody asked for. */
  private enoughAtMs: number | null = null;

  constructor(
    private readonly now: () => number,
    private readonly onProgress: (milestone: boolean) => void,
    readonly threads: ThreadPool | undefined,
  ) {}

  get started(): boolean {
    return this.search !== null;
  }

  /** Whether a player is waiting for it, and extra threads would shorten that. */
  get wantsThreads(): boolean {
    return this.phase === "running" && [...this.requests.values()].some((own) => own.asked && own.usesThreads);
  }

  priority(): Priority | null {
    if (this.phase !== "running") return null;
    let best: Omit<Priority, "spare"> | null = null;
    let asked = false;
    for (const [subscriber, request] of this.requests) {
      if (!request.asked && !this.isAllowed(request)) continue;
      asked ||= request.asked;
      const rank = subscriber.rank(request.asked);
      if (!best || rank > best.rank) best = { rank, share: request.share };
    }
    return best && { ...best, spare: !asked && this.enoughAtMs !== null };
  }

  resume(): void {
    if (this.phase === "stopped") this.budgetMs *= 5;
    if (this.phase !== "done") this.phase = "running";
  }

  runUntil(deadline: number): void {
    const [request] = this.requests.values();
    if (!request) return;
    const claimOf = (value: T | null): string | null => (value === null ? null : (request.claim?.(value) ?? ""));
    const before = claimOf(this.value);
    const began = this.now();
    try {
      this.search ??= new Search(request.start(this.value, this.threads));
      this.value = this.search.advance(() => this.now() >= deadline);
      this.spentMs += this.now() - began;
      if (this.search.isDone) this.phase = "done";
      else if (this.spentMs >= this.budgetMs) this.phase = "stopped";
    } catch (error) {
      console.error(error);
      this.phase = "failed";
    }
    // A search that rests or has stopped keeps its place, to go on from there.
    if (this.phase === "done" || this.phase === "failed") this.suspend();
    this.onProgress(!this.priority() || claimOf(this.value) !== before);
  }

  suspend(): void {
    this.search?.stop();
    this.search = null;
  }

  private isAllowed({ allowance }: SearchRequest<T>): boolean {
    if (!allowance) return false;
    const isEnough = allowance.isSpare || (this.value !== null && allowance.isEnough?.(this.value));
    if (isEnough) this.enoughAtMs ??= this.spentMs;
    const { momentMs = MOMENT_MS } = allowance;
    return this.spentMs < Math.min(allowance.limitMs, (this.enoughAtMs ?? Number.POSITIVE_INFINITY) + momentMs);
  }
}
