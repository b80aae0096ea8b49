import type { Port } from "./messages.ts";

const FIRST_RETRY_MS = 25;
const SLOWEST_RETRY_MS = 2000;

export interface PortOptions {
  /** Opens a port to the hub, which wakes its worker. Throws once the extension has been removed or updated. */
  connect(): Port;
  /** The messages to send first on each new port, since the hub at its other end may know nothing. */
  greeting(): readonly unknown[];
  onMessage(message: unknown): void;
  /** Called when the port closes. Returns whether to reconnect now, or else at the next `open`. */
  onLoss(): boolean;
  /** Called when there is no hub to connect to any more. The line is then closed. */
  onOrphaned?(): void;
}

/** A connection to the hub that outlives the hub's worker, which the browser may stop at any moment. */
export class ReconnectingPort {
  private port: Port | null = null;
  private retryMs = FIRST_RETRY_MS;
  private closed = false;

  constructor(private readonly options: PortOptions) {}

  /** Connects and sends the greeting, unless the line is connected or closed. */
  open(): void {
    if (this.port || this.closed) return;
    try {
      this.port = this.options.connect();
    } catch {
      this.closed = true;
      this.options.onOrphaned?.();
      return;
    }
    const { port } = this;
    port.onMessage.addListener((message) => {
      if (port !== this.port) return;
      this.retryMs = FIRST_RETRY_MS;
      this.options.onMessage(message);
    });
    port.onDisconnect.addListener(() => this.lose(port));
    for (const message of this.options.greeting()) this.send(message);
  }

  /** For a page that was frozen, and so may not have heard that its port was closed. */
  reopen(): void {
    this.disconnect();
    this.open();
  }

  /** Does nothing while the line is not connected. */
  send(message: unknown): void {
    const { port } = this;
    try {
      port?.postMessage(message);
    } catch {
      this.lose(port);
    }
  }

  close(): void {
    this.closed = true;
    this.disconnect();
  }

  private disconnect(): void {
    this.port?.disconnect();
    this.port = null;
  }

  private lose(port: Port | null): void {
    if (port !== this.port) return;
    this.port = null;
    if (!this.options.onLoss()) return;
    setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, SLOWEST_RETRY_MS);
  }
}
