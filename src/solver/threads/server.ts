import { useLimits } from "../engine.ts";
import { NEVER, Position, type Stage } from "../position.ts";
import { Problem } from "../problem.ts";
import type { Steps } from "../work.ts";
import { FindingsExchange } from "./exchange.ts";
import type { FromThread, Incumbent, ToThread } from "./messages.ts";
import { beatsIncumbent, ShareSearch } from "./share-search.ts";
import type { Moves } from "./shares.ts";

/** What an extra thread does: it opens the board in kernels of its own, and searches the moves that it is sent. */
export class ThreadServer {
  private readonly jobs: Steps<void>[] = [];
  private readonly exchange = new FindingsExchange((findings) => this.reply(findings));
  private position!: Position;
  private share: ShareSearch | undefined;
  private serial = 0;
  private incumbent: Incumbent = { value: NEVER, guess: null };

  constructor(private readonly reply: (message: FromThread) => void) {}

  receive(message: ToThread): void {
    switch (message.type) {
      case "board":
        useLimits(message.limits);
        this.position = new Position(Problem.of(message.problem));
        this.jobs.push(this.position.open());
        break;
      case "stage":
        this.serial = message.serial;
        this.incumbent = message.incumbent;
        this.jobs.push(this.openStage(message.serial, message.stage));
        break;
      case "incumbent":
        this.tighten(message.incumbent);
        break;
      case "findings":
        this.exchange.receive(message);
        break;
      case "share":
        this.takeShare(this.serial, message.moves);
        break;
      case "narrow":
        this.share?.narrowTo(message.moves);
    }
  }

  /** Works for one slice. False if there was nothing to do. */
  step(): boolean {
    const [job] = this.jobs;
    if (job?.next().done) this.jobs.shift();
    return job !== undefined;
  }

  close(): void {
    this.position.close();
  }

  private tighten({ value, guess }: Incumbent): void {
    if (guess !== null && beatsIncumbent({ value, guess }, this.incumbent, this.position.problem))
      this.incumbent = { value, guess };
  }

  private *openStage(serial: number, { objective, limit, among }: Stage): Steps<void> {
    if (serial !== this.serial) return;
    yield* this.position.stage(objective, limit, among);
    this.reply({ type: "idle", serial });
  }

  private takeShare(serial: number, moves: Moves): void {
    this.share = new ShareSearch(this.position, moves, (open) => this.reply({ type: "progress", serial, open }));
    this.jobs.push(this.search(serial, this.share));
  }

  private *search(serial: number, search: ShareSearch): Steps<void> {
    const { position } = this;
    while (serial === this.serial) {
      if (search.isDone) return this.reply({ type: "idle", serial });
      const { incumbent } = this;
      this.exchange.run(position.engine);
      const found = yield* search.findBetter(incumbent, () => {
        this.exchange.run(position.engine);
        return incumbent !== this.incumbent || serial !== this.serial;
      });
      if (!found) continue;
      this.tighten(found);
      this.reply({ type: "found", serial, found: { ...found, plan: yield* position.planFor(found.guess) } });
    }
  }
}
