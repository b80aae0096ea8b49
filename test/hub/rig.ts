import { IDBFactory } from "fake-indexeddb";
import { WORDLE } from "../../src/game/variant.ts";
import "fake-indexeddb/auto";
import { meaningOf } from "../../src/coach/meanings.ts";
import { parseBoard } from "../../src/game/notation.ts";
import type { Hub } from "../../src/hub/hub.ts";
import { startHub } from "../../src/hub/start.ts";
import { EMPTY_DRAFT } from "../../src/protocol/draft.ts";
import { HubClient } from "../../src/protocol/hub-client.ts";
import { openRecord } from "../../src/record/store.ts";

/** A storage area that keeps JSON, as a browser's does, and can be made to fail. */
export class Area {
  broken = false;
  constructor(public items = {}) {}
  private use() {
    if (this.broken) throw new Error("Quota exceeded");
  }
  async get() {
    this.use();
    return structuredClone(this.items);
  }
  async set(items) {
    this.use();
    Object.assign(this.items, JSON.parse(JSON.stringify(items)));
  }
  async remove(keys: string[]) {
    for (const key of keys) delete this.items[key];
  }
}

export function reading(board: string, more = {}) {
  const theme = { dark: false, highContrast: false };
  const rows = [...parseBoard(board).board];
  return {
    kind: "board",
    variant: WORDLE,
    puzzle: "daily",
    theme,
    rows,
    typed: "",
    flipping: false,
    hardMode: false,
    ...more,
  };
}

const tick = () => new Promise((resolve) => setImmediate(resolve));

/** The worker and its panels with no browser. Messages wait in a queue, and each slice of a search is one step. */
export class Rig {
  readonly local = new Area();
  readonly session = new Area();
  readonly databases = new IDBFactory();
  readonly record = openRecord(this.databases);
  /** The tabs that are in a private window. */
  readonly privateTabs = new Set();
  readonly badges = new Map();
  /** Milliseconds that pass each time the worker looks at its clock. */
  pace = 6;
  today = "2026-03-10";
  clock = 0;
  private hub: Hub;
  private edits = 0;
  /** The calls to the record that have not ended. */
  private readonly recording = new Set();
  private slice: (() => void) | undefined;
  private messages: (() => void)[] = [];
  private cuts: (() => void)[] = [];
  private readonly pages = new Map();

  static async start(settings = {}) {
    const rig = new Rig();
    rig.local.items = { settings };
    await rig.restart();
    return rig;
  }

  /** Ends the worker, with any messages that are on their way, and starts another. */
  async restart() {
    this.messages = [];
    const host = {
      now: () => (this.clock += this.pace),
      today: () => this.today,
      defer: (slice) => {
        if (this.hub === hub) this.slice = slice;
      },
      keepAlive() {},
      open() {},
      loadMeanings: async () => meaningOf,
    };
    const tracked =
      (name) =>
      (...args) => {
        const call = this.record[name](...args).finally(() => this.recording.delete(call));
        this.recording.add(call);
        return call;
      };
    const record = { record: tracked("record"), takeBack: tracked("takeBack"), edit: tracked("edit") };
    this.recording.clear();
    const hub = await startHub({
      host,
      local: this.local,
      session: this.session,
      record,
      savesResults: true,
    });
    this.hub = hub;
    this.slice = undefined;
    for (const cut of this.cuts.splice(0)) cut();
  }

  /** What the extension's worker adds for a port that is about a tab. */
  private asTab(source: string, feeds: boolean) {
    if (!source.startsWith("tab:")) return {};
    const tab = Number(source.slice(4));
    const isPrivate = this.privateTabs.has(tab);
    if (feeds) return { isPrivate, returns: true, showCount: (count) => this.badges.set(tab, count) };
    return {
      isPrivate: Promise.resolve(isPrivate),
      requestBoard: async () => {
        this.pages.get(tab)?.link.open();
        return this.pages.has(tab) ? null : "elsewhere";
      },
    };
  }

  connect(source: string, feeds: boolean) {
    const { hub } = this;
    const listeners = { message() {}, disconnect() {} };
    const post = (deliver, message) => {
      const copy = JSON.parse(JSON.stringify(message));
      if (this.hub === hub) this.messages.push(() => deliver(copy));
    };
    const send = (update) => post((copy) => listeners.message(copy), update);
    const { receive, leave } = hub.join({ source, feeds, send, ...this.asTab(source, feeds) });
    this.cuts.push(() => listeners.disconnect());
    return {
      postMessage: (message) => post(receive, message),
      disconnect: () => this.messages.push(leave),
      onMessage: { addListener: (listener) => (listeners.message = listener) },
      onDisconnect: { addListener: (listener) => (listeners.disconnect = listener) },
    };
  }

  panel(source: string, feeds: boolean) {
    const panel = {
      /** Every view that the panel has been given. */
      views: [],
      health: "fine",
      get view() {
        return panel.views.at(-1);
      },
      get screen() {
        return panel.view?.screen;
      },
      link: new HubClient({
        connect: () => this.connect(source, feeds),
        onChange({ view, health }) {
          if (view) panel.views.push(view);
          panel.health = health;
        },
      }),
      act: async (...actions) => {
        for (const action of actions) panel.link.act(action);
        await this.deliver();
      },
      show: (...names) => panel.act(...names.map((what) => ({ type: "reveal", what, shown: true }))),
      /** Enters a board by hand. Another `began` makes it another game. */
      enter: (board: string, more = {}) => {
        const { rows } = reading(board);
        return panel.act({ type: "draft", draft: { ...EMPTY_DRAFT, began: 1, revision: ++this.edits, rows, ...more } });
      },
      read: async (board: string, more = {}) => {
        panel.link.feed(reading(board, more));
        await this.deliver();
      },
    };
    return panel;
  }

  async page(tab: number, board: string, more = {}) {
    const page = this.panel(`tab:${tab}`, true);
    this.pages.set(tab, page);
    await page.read(board, more);
    return page;
  }

  async popup(tab: number) {
    const popup = this.panel(`tab:${tab}`, false);
    popup.link.open();
    await this.deliver();
    return popup;
  }

  /** Lets all messages through, with no searching. */
  async deliver() {
    do {
      while (this.messages.length > 0) this.messages.shift()();
      await tick();
    } while (this.messages.length > 0);
  }

  get searching() {
    return this.slice !== undefined;
  }

  /** Searches until the condition holds, or else until there is nothing left to do. */
  async run(condition = () => false) {
    await this.deliver();
    while ((this.slice || this.recording.size > 0) && !condition()) {
      const { slice } = this;
      this.slice = undefined;
      slice?.();
      await this.deliver();
    }
  }
}
