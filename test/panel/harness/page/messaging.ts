// Events, ports and storage that behave as an extension's do: they carry JSON, and deliver it in a later task.

const queue = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => queue.shift()();

export function later(task: () => void) {
  queue.push(task);
  channel.port2.postMessage(null);
}

export const nextTask = () => new Promise<void>(later);

/** A copy that belongs to the window which receives it. */
const copyFor = (receiver: Window, value: unknown) => receiver.JSON.parse(JSON.stringify(value));

export class Listeners {
  private all = [];
  addListener = (listener) => void this.all.push(listener);
  removeListener = (listener) => {
    this.all = this.all.filter((each) => each !== listener);
  };
  fire = (...args) => this.all.map((listener) => listener(...args));
}

/** The two ends of a port. An end hears nothing once it is disconnected, or its window has gone. */
export function portPair(...windows: [Window, Window]) {
  const ends = windows.map((_, at) => {
    const toOther = (deliver) => later(() => ends[1 - at].open && !windows[1 - at].closed && deliver(ends[1 - at]));
    return {
      open: true,
      onMessage: new Listeners(),
      onDisconnect: new Listeners(),
      postMessage(message) {
        if (!ends[at].open) throw new Error("Attempting to use a disconnected port object");
        const copy = copyFor(windows[1 - at], message);
        toOther((other) => other.onMessage.fire(copy));
      },
      disconnect() {
        ends[at].open = false;
        toOther((other) => {
          other.open = false;
          other.onDisconnect.fire();
        });
      },
    };
  });
  return ends;
}

export function storageArea(onChange: () => void = () => {}) {
  let items = {};
  async function replace(change: () => object) {
    const before = JSON.stringify(items);
    items = copyFor(window, change());
    if (JSON.stringify(items) !== before) later(onChange);
    await nextTask();
  }
  const where = (keep: (key: string) => boolean) =>
    Object.fromEntries(Object.entries(items).filter(([key]) => keep(key)));
  return {
    async get(keys = null) {
      await nextTask();
      return structuredClone(where((key) => keys === null || [keys].flat().includes(key)));
    },
    set: (more) => replace(() => ({ ...items, ...more })),
    remove: (keys) => replace(() => where((key) => ![keys].flat().includes(key))),
    clear: () => replace(() => ({})),
  };
}
