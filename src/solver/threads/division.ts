import type { Word } from "../../game/types.ts";
import { limitsInUse } from "../engine.ts";
import type { Found, Position, Stage } from "../position.ts";
import type { Steps } from "../work.ts";
import { FindingsExchange } from "./exchange.ts";
import type { FoundPlan, FromThread, Incumbent, Thread } from "./messages.ts";
import { PartQueue } from "./part-queue.ts";
import { beatsIncumbent, PartSearch } from "./part-search.ts";
import { divideMoves, type Part, SAMPLED_MOVES } from "./parts.ts";
import type { ThreadPool } from "./thread-pool.ts";

/**
 * The rest of one stage, divided between the main thread and a pool. The main thread never waits: when no new part
 * is left it searches those that are still out, so a thread that is slow or dead costs only time.
 */
export class Division {
  readonly queue: PartQueue;
  /** The best guess that an extra thread has found. */
  best: FoundPlan | null = null;
  private readonly parts: readonly Part[];
  private readonly exchange = new FindingsExchange((findings) => this.pool.broadcast(findings));
  private own: { readonly index: number; readonly search: PartSearch } | null = null;

  /** `position` is open in the stage, and may have been dropped within a move. */
  constructor(
    private readonly position: Position,
    private readonly pool: ThreadPool,
    private readonly serial: number,
    private readonly stage: Stage,
    private incumbent: Incumbent,
  ) {
    const first = Math.max(0, position.engine.kernels.movesTried() - 1);
    this.parts = divideMoves(position.promising(SAMPLED_MOVES), first, pool.size + 1);
    this.queue = new PartQueue(this.parts.length);
    pool.onMessage = (message, sender): void => this.receive(message, sender);
    pool.broadcast({ type: "stage", serial, stage, incumbent });
  }

  /** Any guess of the stage that beats the incumbent, which must be at least as good as each one given before. */
  *findBetter(incumbent: Incumbent): Steps<Found | null> {
    const { position, queue } = this;
    this.incumbent = incumbent;
    this.pool.broadcast({ type: "incumbent", incumbent });
    const isBeaten = (): boolean => this.best !== null && beatsIncumbent(this.best, incumbent, position.problem);
    while (!isBeaten()) {
      if (!this.own || !queue.isOpen(this.own.index)) {
        const index = queue.take() ?? queue.overdue();
        if (index === null) return null;
        this.own = { index, search: new PartSearch(position, this.parts[index] as Part) };
      }
      const { index, search } = this.own;
      const found = yield* search.findBetter(incumbent, () => {
        this.startThreads();
        this.exchange.run(position.engine);
        return isBeaten() || !queue.isOpen(index);
      });
      if (search.isDone) queue.settle(index);
      if (found) return found;
    }
    return this.best;
  }

  /** Hands out no more parts. */
  end(): void {
    this.pool.onMessage = null;
  }

  /** The pool may be resized at any pause, so threads can join a stage that is under way. */
  private startThreads(): void {
    const { problem } = this.position;
    const { serial, stage, incumbent } = this;
    for (const thread of this.pool.fill((problem.dictionary[0] as Word).length)) {
      thread.send({ type: "board", problem: { ...problem }, limits: limitsInUse() });
      thread.send({ type: "stage", serial, stage, incumbent });
    }
  }

  private receive(message: FromThread, sender: Thread): void {
    if (message.type === "findings") {
      this.exchange.receive(message);
      this.pool.broadcast(message, sender);
      return;
    }
    if (message.serial !== this.serial) return;
    if (message.type === "found") {
      if (!this.best || beatsIncumbent(message.found, this.best, this.position.problem)) this.best = message.found;
      return;
    }
    const { settled } = message;
    if (settled !== null) this.queue.settle(settled);
    const index = this.queue.take();
    if (index !== null) sender.send({ type: "part", index, part: this.parts[index] as Part });
  }
}
