import type { Page, Port, PortName } from "../protocol/messages.ts";
import { Heartbeat } from "./heartbeat.ts";
import { spawnFromFrames, spawnWorker } from "./spawn.ts";
import { keepUnstored, recallUnstored } from "./unstored.ts";
import { type Area, type FromWorker, GOODBYE, type ToWorker } from "./worker-messages.ts";

/** A database that fails again this soon after a restart is not cured by one. */
const RESTART_GAP_MS = 10_000;
/** Time for a worker that has lost the database to hand over its last changes. */
const HANDOVER_MS = 250;

export interface WorkerTrouble {
  /** Why the worker cannot start. */
  readonly cause: string | null;
  /** Whether the database fails, in a new worker too. */
  readonly isUnsaved: boolean;
}

/** Runs the page's worker, and replaces one that has ended or has lost the database. Its ports then disconnect. */
export class WorkerSupervisor {
  onTrouble: (trouble: WorkerTrouble) => void = () => {};
  private readonly heartbeat = new Heartbeat(
    () => this.tell({ type: "ping" }),
    () => this.cause === null && this.restart(),
  );
  private readonly unstored = recallUnstored();
  private readonly failing = new Set<Area>();
  private readonly onLoss = new Set<() => void>();
  private cause: string | null = null;
  private restartedForDatabase = -RESTART_GAP_MS;
  private handover: ReturnType<typeof setTimeout> | undefined;
  private worker = this.start();

  constructor(private readonly open: (page: Page, at: string | undefined) => void) {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      if (this.failing.size > 0) this.restart();
      // A phone freezes a tab that is out of sight, which then misses what other tabs store.
      else this.tell({ type: "shown" });
    });
  }

  connect(name: PortName): Port {
    const { port1: port, port2: farEnd } = new MessageChannel();
    const listeners: (() => void)[] = [];
    const lose = (): void => {
      port.close();
      for (const listener of listeners) listener();
    };
    this.onLoss.add(lose);
    this.tell({ type: "connect", name }, farEnd);
    return {
      postMessage: (message) => port.postMessage(message),
      disconnect: () => {
        this.onLoss.delete(lose);
        port.postMessage(GOODBYE);
        port.close();
      },
      onMessage: {
        addListener(listener): void {
          port.addEventListener("message", ({ data }) => listener(data));
          port.start();
        },
      },
      onDisconnect: { addListener: (listener) => listeners.push(listener) },
    };
  }

  restart(): void {
    const losses = [...this.onLoss];
    this.onLoss.clear();
    clearTimeout(this.handover);
    this.failing.clear();
    this.cause = null;
    this.worker.terminate();
    this.worker = this.start();
    this.report();
    for (const lose of losses) lose();
  }

  private start(): Worker {
    const worker = spawnWorker();
    const receive = (message: FromWorker): unknown => worker === this.worker && this.receive(message);
    worker.onerror = ({ message }) => receive({ type: "failed", cause: message ?? "Its script could not be loaded" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
    worker.postMessage({ type: "start", unstored: this.unstored } satisfies ToWorker);
    this.heartbeat.reset();
    return worker;
  }

  private receive(message: FromWorker): void {
    this.heartbeat.hear();
    if (message.type === "open") this.open(message.page, message.at);
    else if (message.type === "failed") {
      this.cause = message.cause;
      this.report();
    } else if (message.type === "unstored") {
      this.unstored[message.area] = message.entries;
      keepUnstored(this.unstored);
      if (message.isFailing) this.onDatabaseFailure(message.area);
      else if (this.failing.delete(message.area)) this.report();
    }
  }

  private onDatabaseFailure(area: Area): void {
    spawnFromFrames();
    if (this.failing.size === 0 && performance.now() - this.restartedForDatabase >= RESTART_GAP_MS) {
      clearTimeout(this.handover);
      this.handover = setTimeout(() => {
        this.restartedForDatabase = performance.now();
        this.restart();
      }, HANDOVER_MS);
      return;
    }
    this.failing.add(area);
    this.report();
  }

  private report(): void {
    this.onTrouble({ cause: this.cause, isUnsaved: this.failing.size > 0 });
  }

  private tell(message: ToWorker, ...ports: MessagePort[]): void {
    this.worker.postMessage(message, ports);
  }
}
