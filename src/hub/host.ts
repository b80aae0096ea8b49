import type { MeaningOf } from "../coach/types.ts";
import type { Page } from "../protocol/messages.ts";
import type { GameRecord } from "../record/store.ts";
import { type Day, localDay } from "../words/days.ts";
import { promptCollection } from "./garbage.ts";
import type { Clock } from "./searches/scheduler.ts";
import type { Store } from "./storage.ts";
import type { ExtraThreads } from "./threads.ts";

/** What the hub needs from the extension's worker, or from a Web Worker. */
export interface Host extends Clock {
  open(page: Page, at?: string): void;
  loadMeanings(length: number): Promise<MeaningOf>;
  today(): Day;
  /** Without them, every search runs on the hub's own thread. */
  readonly threads?: ExtraThreads;
}

export interface Stores {
  readonly local: Store;
  readonly session: Store;
  readonly results: Store | null;
  readonly record: GameRecord;
}

/** The parts of a host that are the same in any worker. */
export function workerDefaults(): Omit<Host, "open" | "loadMeanings"> {
  let channel: InstanceType<typeof MessageChannel> | undefined;
  return {
    now: () => performance.now(),
    today: () => localDay(),
    keepAlive(): void {},
    defer(callback, delayMs): void {
      if (delayMs > 0) {
        setTimeout(callback, delayMs);
        return;
      }
      promptCollection();
      // Unlike a microtask, a message to oneself waits behind the panels' messages. Unlike a timer, it waits no longer.
      channel ??= new MessageChannel();
      channel.port1.onmessage = callback;
      channel.port2.postMessage(null);
    },
  };
}
