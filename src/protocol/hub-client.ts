import * as v from "valibot";
import { readDraft } from "./draft.ts";
import { type Action, boardKey, type Request, UpdateSchema } from "./messages.ts";
import type { PageReading } from "./page-reading.ts";
import { type PortOptions, ReconnectingPort } from "./reconnecting-port.ts";
import type { View } from "./view.ts";

export interface ClientState {
  /** Null until the worker first answers. */
  readonly view: View | null;
  /** `restarted`: the worker was stopped during this board's search. `orphaned`: the extension is gone or updated. */
  readonly health: "fine" | "restarted" | "orphaned";
}

export interface ClientOptions extends Pick<PortOptions, "connect"> {
  onChange(state: ClientState): void;
  /** For a panel that shows nothing but the board entered by hand. */
  readonly byHand?: boolean;
}

/** A panel's connection to the hub. A request that a stopped worker had not stored is sent again to the next one. */
export class HubClient {
  private readonly port: ReconnectingPort;
  private reading: PageReading | null = null;
  private looking = true;
  private view: View | null = null;
  private health: ClientState["health"] = "fine";
  private unhandled: Request[] = [];
  private serial = 0;

  constructor(private readonly options: ClientOptions) {
    this.port = new ReconnectingPort({
      connect: () => options.connect(),
      greeting: () => this.greeting(),
      onMessage: (message) => this.receive(message),
      onLoss: () => this.lose(),
      onOrphaned: () => {
        this.health = "orphaned";
        this.notify();
      },
    });
  }

  /** Connects, unless it is connected. */
  open(): void {
    this.port.open();
  }

  /** For a page that was frozen, and so may not have heard that its port was closed. */
  reopen(): void {
    this.port.reopen();
  }

  /** Supplies the board. From then on, no advice for any other board is passed on. */
  feed(reading: PageReading): void {
    this.reading = reading;
    this.unhandled = this.unhandled.filter(({ body }) => body.type !== "reading");
    this.request({ type: "reading", reading });
    this.notify();
  }

  readonly act = (action: Action): void => {
    if (action.type !== "looking") {
      this.request(action);
      return;
    }
    if (action.on === this.looking) return;
    this.looking = action.on;
    this.port.send({ serial: 0, key: "", body: action });
    // Looking away is no reason to wake a worker.
    if (action.on) this.port.open();
  };

  close(): void {
    this.port.close();
  }

  /** A new worker knows no board, and the actions that are sent again need one. */
  private greeting(): Request[] {
    const { reading, looking } = this;
    const bodies: Request["body"][] = [{ type: "looking", on: looking }];
    if (this.options.byHand) bodies.push({ type: "manual", on: true });
    if (reading) bodies.push({ type: "reading", reading });
    return [...bodies.map((body) => ({ serial: 0, key: "", body })), ...this.unhandled];
  }

  private request(body: Request["body"]): void {
    const request = { serial: ++this.serial, key: this.keyOnShow(), body };
    this.port.open();
    // Alone of all requests, opening a tab would happen twice if it were sent twice.
    if (body.type !== "open") this.unhandled.push(request);
    this.port.send(request);
  }

  /** An edit by hand is on show before the worker has heard of it. */
  private keyOnShow(): string {
    const edit = this.unhandled.findLast(({ body }) => body.type === "draft" || body.type === "manual")?.body;
    return edit?.type === "draft" ? boardKey(readDraft(edit.draft)) : (this.view?.key ?? "");
  }

  private receive(message: unknown): void {
    const update = v.safeParse(UpdateSchema, message);
    if (!update.success) return;
    const { handled, view } = update.output;
    this.unhandled = this.unhandled.filter(({ serial }) => serial > handled);
    if (view.key !== this.view?.key) this.health = "fine";
    this.view = view;
    this.notify();
  }

  private lose(): boolean {
    const busy = this.view?.busy ?? false;
    if (busy) this.health = "restarted";
    // A panel that supplies the board is the first to hear any news, so it can let an idle worker sleep till then.
    return busy || this.unhandled.length > 0 || !this.reading;
  }

  private notify(): void {
    this.options.onChange({ view: this.view && this.upToDate(this.view), health: this.health });
  }

  /** The view without whatever the worker said of a board, or a typed word, that has changed since. */
  private upToDate(view: View): View {
    const { reading } = this;
    const { screen } = view;
    if (!reading || view.draft) return view;
    if (view.key !== boardKey(reading)) return { ...view, screen: { kind: "waiting" } };
    if (reading.kind !== "board" || screen.kind !== "playing" || screen.typed === reading.typed) return view;
    return { ...view, screen: { ...screen, typed: reading.typed, check: null, sign: null } };
  }
}
