import type { Engine } from "../engine.ts";
import type { Findings } from "./messages.ts";

/** Passes findings between one thread's kernels and the other threads. */
export class FindingsExchange {
  /** They wait here for a pause of a stage, at which the kernels can take them in. */
  private readonly received: Uint8Array[] = [];

  constructor(private readonly send: (findings: Findings) => void) {}

  receive({ log }: Findings): void {
    this.received.push(log);
  }

  /** Sends what the engine has proved since the last call, and gives it what has been received. */
  run(engine: Engine): void {
    const log = engine.takeFindings();
    if (log.length > 0) this.send({ type: "findings", log });
    for (const received of this.received.splice(0)) engine.addFindings(received);
  }
}
