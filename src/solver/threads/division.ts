import type { Word } from "../../game/types.ts";
import { limitsInUse } from "../engine.ts";
import type { Found, Position, Stage } from "../position.ts";
import type { Steps } from "../work.ts";
import { FindingsExchange } from "./exchange.ts";
import type { FoundPlan, FromThread, Incumbent, Thread } from "./messages.ts";
import { beatsIncumbent, ShareSearch } from "./share-search.ts";
import { type Moves, Shares } from "./shares.ts";
import type { ThreadPool } from "./thread-pool.ts";

const MAIN = "main";
type Owner = Thread | typeof MAIN;

/** The main thread's search, and whose share it is. */
interface OwnSearch {
  readonly owner: Owner;
  readonly search: ShareSearch;
}

/**
 * The rest of one stage, divided between the main thread and a pool. The main thread never waits: when it can steal
 * no more it searches the same moves as their owner, so a thread that is slow or dead costs only time.
 */
export class Division {
  readonly shares: Shares<Owner>;
  /** The best guess that an extra thread has found. */
  best: FoundPlan | null = null;
  private readonly exchange = new FindingsExchange((findings) => this.pool.broadcast(findings));
  private own: OwnSearch | null = null;

  /** `position` is open in the stage, and may have been dropped within a move. */
  constructor(
    private readonly position: Position,
    private readonly pool: ThreadPool,
    private readonly serial: number,
    private readonly stage: Stage,
    private incumbent: Incumbent,
  ) {
    this.shares = new Shares<Owner>(position.moves(), position.engine.openMoves(), MAIN);
    pool.onMessage = (message, sender): void => this.receive(message, sender);
    pool.broadcast({ type: "stage", serial, stage, incumbent });
  }

  /** Any guess of the stage that beats the incumbent, which must be at least as good as each one given before. */
  *findBetter(incumbent: Incumbent): Steps<Found | null> {
    const { position, shares } = this;
    this.incumbent = incumbent;
    this.pool.broadcast({ type: "incumbent", incumbent });
    const isBeaten = (): boolean => this.best !== null && beatsIncumbent(this.best, incumbent, position.problem);
    while (!isBeaten()) {
      this.own ??= this.nextSearch();
      if (!this.own) return null;
      const { owner, search } = this.own;
      const found = yield* search.findBetter(incumbent, () => {
        this.startThreads();
        this.exchange.run(position.engine);
        return isBeaten() || this.own === null;
      });
      if (this.own && search.isDone) shares.settle(owner);
      if (search.isDone) this.own = null;
      if (found) return found;
    }
    return this.best;
  }

  /** Hands out no more moves. */
  end(): void {
    this.pool.onMessage = null;
  }

  /** Null if every move is settled. */
  private nextSearch(): OwnSearch | null {
    const { shares } = this;
    const owner = shares.of(MAIN) || this.steal(MAIN) ? MAIN : shares.busiest();
    if (!owner) return null;
    const report = (open: Moves): void => {
      if (owner === MAIN) shares.settle(MAIN, open);
    };
    return { owner, search: new ShareSearch(this.position, shares.of(owner) as Moves, report) };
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

  /** Gives the thief's new share, and tells the thread that it was taken from. */
  private steal(thief: Owner): Moves | undefined {
    const theft = this.shares.steal(thief);
    if (theft?.victim === MAIN) this.own?.search.narrowTo(theft.kept);
    else theft?.victim.send({ type: "narrow", moves: theft.kept });
    return theft?.taken;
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
    } else if (message.type === "progress") this.shares.settle(sender, message.open);
    else {
      this.shares.settle(sender);
      // The main thread has no more need to search the same moves.
      if (this.own?.owner === sender) this.own = null;
      const moves = this.steal(sender);
      if (moves) sender.send({ type: "share", moves });
    }
  }
}
