import { type Engine, slicesToWait } from "../engine.ts";
import type { Findings } from "./messages.ts";

/** A message costs its two threads about a twentieth of a slice, however little it holds. */
const SLICES_A_MESSAGE = 8;

/** Passes findings between one thread's kernels and the other threads. */
export class FindingsExchange {
  /** They wait here for a pause of a stage, at which the kernels can take them in. */
  private readonly received: Uint8Array[] = [];
  private slices = 0;

  constructor(private readonly send: (findings: Findings) => void) {}

  receive({ log }: Findings): void {
    this.received.push(log);
  }

  /** To be called after each slice. It gives the engine what has been received, and now and then sends what it has proved. */
  run(engine: Engine): void {
    if (this.slices++ % slicesToWait(SLICES_A_MESSAGE) === 0) {
      const log = engine.takeFindings();
      if (log.length > 0) this.send({ type: "findings", log });
    }
    for (const received of this.received.splice(0)) engine.addFindings(received);
  }
}
