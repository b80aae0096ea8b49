import * as v from "valibot";
import { LAB_PORT } from "../protocol/lab-messages.ts";
import { type Request, RequestSchema, type Update } from "../protocol/messages.ts";
import { carryOut } from "./actions.ts";
import type { Host, Stores } from "./host.ts";
import { joinLab } from "./lab/index.ts";
import { MANUAL } from "./manual.ts";
import type { Peer, PeerHandlers } from "./peer.ts";
import { type PanelSource, Sources } from "./sources.ts";

/** Mere progress is sent no more often than this. */
const PROGRESS_MS = 150;

interface Client extends PanelSource {
  readonly peer: Peer;
  /** The requests that wait for the source's board. */
  readonly inbox: Request[];
  handled: number;
  sent: string;
  /** The count that its badge was last given. */
  count?: number | null;
  looking: boolean;
  /** Null until it is known. */
  isPrivate: boolean | null;
}

/** Joins the panels to their sessions: takes in requests, and sends each panel its view whenever that changes. */
export class Hub {
  private readonly sources: Sources;
  private readonly clients = new Set<Client>();
  private requests = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** The stores must be loaded: see `startHub`. */
  constructor(
    private readonly host: Host,
    private readonly stores: Stores,
  ) {
    this.sources = new Sources(host, stores, (urgent) => {
      if (urgent) this.publish();
      else this.timer ??= setTimeout(() => this.publish(), PROGRESS_MS);
    });
  }

  join(peer: Peer): PeerHandlers {
    const { source, feeds, isPrivate = false } = peer;
    const { searches, preferences } = this.sources;
    if (source === LAB_PORT) return joinLab(searches, peer.send, () => preferences.current.dictionary.added);
    const client: Client = {
      peer,
      source,
      absence: null,
      inbox: [],
      handled: 0,
      sent: "",
      looking: !feeds,
      isPrivate: null,
    };
    if (!(isPrivate instanceof Promise)) client.isPrivate = isPrivate;
    else {
      void isPrivate.then((known) => {
        client.isPrivate = known;
        this.settle();
      });
    }
    this.clients.add(client);
    void this.requestBoard(client);
    this.settle();
    return {
      receive: (message) => {
        const request = v.safeParse(RequestSchema, message);
        if (!request.success) return;
        client.inbox.push(request.output);
        this.settle();
      },
      leave: () => this.leave(client),
    };
  }

  /** Call it when another writer may have changed the local storage. */
  reloadPreferences(): Promise<void> {
    return this.sources.preferences.reload();
  }

  /** Call it when another hub may have changed the board entered by hand, in the session storage that both share. */
  async reloadDraft(): Promise<void> {
    await this.sources.manual.reload();
    this.rereadRecord();
  }

  /** Removes the stored state of the sources that have gone for good. */
  forgetSources(isGone: (source: string) => boolean): void {
    const { session } = this.stores;
    for (const key of session.keys()) if (isGone(key.replace(/\/.*/, ""))) void session.set(key, undefined);
  }

  private rereadRecord(): void {
    for (const session of this.sources.sessions.values()) session.rereadRecord();
    this.settle();
  }

  private leave(client: Client): void {
    const { source, feeds, returns } = client.peer;
    this.clients.delete(client);
    const others = [...this.clients].filter((other) => other.source === source);
    if (!others.some(({ peer }) => peer.feeds)) {
      this.sources.close(source);
      if (feeds && !returns) this.forgetSources((each) => each === source);
      for (const other of others) void this.requestBoard(other);
    }
    this.settle();
  }

  private async requestBoard(client: Client): Promise<void> {
    if (!client.peer.requestBoard) return;
    client.absence = await client.peer.requestBoard();
    this.settle();
  }

  /** Handles the requests that can be handled, tells each session who is looking at it, and sends the views. */
  private settle(): void {
    const clients = [...this.clients];
    // After a restart a popup's requests can arrive before its tab's board does, so they wait for it.
    for (const client of clients.toSorted((a, b) => Number(b.peer.feeds) - Number(a.peer.feeds))) {
      if (client.isPrivate !== null && (client.peer.feeds || this.isReady(client)))
        for (const each of client.inbox.splice(0)) this.handle(client, each);
    }
    const lookers = clients.filter(({ looking }) => looking);
    const shown = lookers.map((client) => this.sources.session(this.sources.shownFrom(client)));
    for (const session of this.sources.sessions.values()) {
      const own = lookers.filter((_, index) => shown[index] === session);
      if (own.length === 0) session.watch("nobody");
      else session.watch(own.some(({ peer }) => peer.requestBoard) ? "popup" : "page");
    }
    this.publish();
  }

  /** Whether it is known what the client's source shows. */
  private isReady({ peer, source, absence }: Client): boolean {
    const awaitsBoard = peer.returns || peer.requestBoard;
    return !awaitsBoard || absence !== null || this.sources.session(source).reading !== null;
  }

  /** The result is shown at once. The panel keeps the request until it is stored, in case the worker is stopped. */
  private handle(client: Client, { serial, key, body }: Request): void {
    const { sources, stores } = this;
    const writes: Promise<void>[] = [];
    if (body.type === "reading") sources.session(client.source).isPrivate = client.isPrivate === true;
    if (body.type === "draft" || body.type === "correct") sources.session(MANUAL).isPrivate = client.isPrivate === true;
    if (body.type === "looking") client.looking = body.on;
    else if (body.type === "open") this.host.open(body.page, body.at);
    else if (body.type === "edit-record") {
      writes.push(
        sources
          .session(sources.shownFrom(client))
          .editRecord(body.edit)
          .then(() => this.rereadRecord()),
      );
    } else if (body.type === "record-changed") {
      sources.answers.apply(body.answers);
      this.rereadRecord();
    } else if (body.type !== "reading") carryOut(sources, client, body, key);
    else if (client.peer.feeds) sources.session(client.source).read(body.reading);
    sources.session(sources.shownFrom(client)).recency = ++this.requests;
    void Promise.all([...writes, stores.local.settled(), stores.session.settled()]).then(() => {
      client.handled = Math.max(client.handled, serial);
      this.publish();
    });
  }

  private publish(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const client of this.clients) {
      // A blank view now would only be replaced in a moment, and wipe a panel that has just reconnected.
      if (!this.isReady(client)) continue;
      const update: Update = { handled: client.handled, view: this.sources.viewFrom(client) };
      const text = JSON.stringify(update);
      if (text === client.sent) continue;
      client.sent = text;
      client.peer.send(update);
      const count = update.view.settings.alwaysCount ? this.sources.session(client.source).count : null;
      if (count !== client.count) client.peer.showCount?.(count);
      client.count = count;
    }
  }
}
