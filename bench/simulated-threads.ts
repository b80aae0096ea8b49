// Runs a search and its extra threads by turns on one core, each with a clock of its own, as if each had a core.
import { run, ThreadPool, type Work } from "../src/solver/index.ts";
import type { FromThread, Thread } from "../src/solver/threads/messages.ts";
import { ThreadServer } from "../src/solver/threads/server.ts";

export interface Simulation {
  /** The threads, the main one included. */
  readonly threads: number;
  /** Reads the time that work is measured in. */
  now(): number;
  /** The time that a thread takes to start. */
  readonly startTime: number;
  /** The search is given up after this time. */
  readonly limit?: number;
  /** Stands between the search and each thread's reply, which is lost if it gives false. */
  readonly lets?: (reply: FromThread, pool: ThreadPool) => boolean;
}

/** The search's result, and the time that it took on the main thread's clock. */
export function simulateThreads<T>(
  { threads, now, startTime, limit = Infinity, lets = () => true }: Simulation,
  begin: (pool: ThreadPool) => Work<T>,
): { result: T; elapsed: number } {
  const clocks = new Map<ThreadServer, number>();
  let elapsed = 0;
  const pool = new ThreadPool((_, onMessage): Thread => {
    const server = new ThreadServer((reply) => lets(reply, pool) && onMessage(structuredClone(reply)));
    clocks.set(server, elapsed + startTime);
    return {
      send: (message) => server.receive(structuredClone(message)),
      stop: () => clocks.delete(server) && server.close(),
    };
  }, threads - 1);

  function catchUp(server: ThreadServer): void {
    for (let clock = clocks.get(server) as number; clock < elapsed && clocks.has(server); ) {
      const start = now();
      clock = server.step() ? clock + now() - start : elapsed;
      if (clocks.has(server)) clocks.set(server, clock);
    }
  }

  let resumedAt = now();
  const result = run(begin(pool), () => {
    elapsed += now() - resumedAt;
    for (const server of clocks.keys()) catchUp(server);
    resumedAt = now();
    return elapsed > limit;
  });
  return { result, elapsed: elapsed + now() - resumedAt };
}
