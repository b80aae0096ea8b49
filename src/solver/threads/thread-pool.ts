import type { FromThread, StartThread, Thread, ToThread } from "./messages.ts";

const SILENT: Thread = { send(): void {}, stop(): void {} };

/** The extra threads of one search. Its caller says how many it may have, and it starts them once it has proved slow. */
export class ThreadPool {
  /** Hears the threads that are running. A late message from one that was stopped is dropped. */
  onMessage: ((message: FromThread, sender: Thread) => void) | null = null;
  private readonly threads: Thread[] = [];

  constructor(
    private readonly start: StartThread,
    private allowed: number,
  ) {}

  get size(): number {
    return this.allowed;
  }

  /** Changes the number allowed, and stops any threads beyond it. The search then does their work itself. */
  resize(size: number): void {
    this.allowed = size;
    for (const thread of this.threads.splice(size)) thread.stop();
  }

  /** Starts the threads that are missing, and gives those. */
  fill(length: number): Thread[] {
    const running = this.threads.length;
    while (this.threads.length < this.allowed) {
      let thread = SILENT;
      try {
        thread = this.start(length, (message) => this.threads.includes(thread) && this.onMessage?.(message, thread));
      } catch {
        // It keeps its place, so that it is not tried again and again.
      }
      this.threads.push(thread);
    }
    return this.threads.slice(running);
  }

  broadcast(message: ToThread, except?: Thread): void {
    for (const thread of this.threads) if (thread !== except) thread.send(message);
  }

  release(): void {
    for (const thread of this.threads.splice(0)) thread.stop();
  }
}
