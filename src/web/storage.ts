import type { StorageArea } from "../hub/storage.ts";
import { withDatabase } from "./database.ts";
import { type Area, isPageKey, type StoredEntry } from "./worker-messages.ts";

/** After a failure, changes go straight to the page for this long, and do not wait on a database that may hang. */
const REST_MS = 5000;

export interface AreaListener {
  onWritten(): void;
  /** Told all that the database lacks, when the page's own keys change and when the database fails or recovers. */
  onUnstored(entries: StoredEntry[], isFailing: boolean): void;
}

/** One of the hub's storage areas, in IndexedDB, which all the app's tabs share. */
export class DatabaseArea implements StorageArea {
  /** An undefined value stands for a removal. */
  private readonly unstored: Map<string, unknown>;
  private isFailing = false;
  private failedAt = -REST_MS;
  private reads: "none" | "failed" | "done" = "none";

  /** `inherited` is what the page's last worker had not stored. */
  constructor(
    private readonly area: Area,
    inherited: readonly StoredEntry[],
    private readonly listener: AreaListener,
  ) {
    this.unstored = new Map(inherited.map(([key, value]) => [key, value]));
  }

  async get(): Promise<Record<string, unknown>> {
    // What cannot be written yet is reported, and is laid over what is read.
    await this.flush().catch(() => {});
    let stored: StoredEntry[] = [];
    try {
      stored = await this.readAll();
      this.reads = "done";
      if (this.isFailing) this.report(this.unwritten().length > 0);
    } catch (error) {
      this.fail();
      if (this.reads !== "none") throw error;
      this.reads = "failed";
    }
    const entries = new Map([...stored, ...this.unstored].map(([key, value]) => [key, value]));
    return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
  }

  set(items: Record<string, unknown>): Promise<void> {
    return this.write(Object.entries(items));
  }

  remove(keys: string[]): Promise<void> {
    return this.write(keys.map((key) => [key]));
  }

  private readAll(): Promise<StoredEntry[]> {
    return withDatabase(async (database) => {
      const { store, done } = database.transaction(this.area);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
      return keys.map((key, index) => [String(key), values[index]]);
    });
  }

  private async write(entries: readonly StoredEntry[]): Promise<void> {
    // Settings and past answers that were never read would be replaced by ones made from nothing.
    if (this.area === "lasting" && this.reads === "failed") throw new Error("The database could not be read");
    for (const [key, value] of entries) this.unstored.set(key, value);
    if (this.isFailing || entries.some(([key]) => isPageKey(key))) this.report(this.isFailing);
    if (this.isFailing && performance.now() - this.failedAt < REST_MS) throw new Error("The database has just failed");
    await this.flush();
  }

  private unwritten(): [string, unknown][] {
    return [...this.unstored].filter(([key]) => !isPageKey(key));
  }

  private async flush(): Promise<void> {
    const entries = this.unwritten();
    if (entries.length === 0) return;
    try {
      await withDatabase(async (database) => {
        const { store, done } = database.transaction(this.area, "readwrite");
        const put = async ([key, value]: StoredEntry): Promise<unknown> =>
          value === undefined ? store.delete(key) : store.put(value, key);
        await Promise.all([...entries.map(put), done]);
      });
    } catch (error) {
      this.fail();
      throw error;
    }
    for (const [key, value] of entries) if (this.unstored.get(key) === value) this.unstored.delete(key);
    if (this.isFailing || this.reads === "none") this.report(false);
    this.listener.onWritten();
  }

  private fail(): void {
    this.failedAt = performance.now();
    this.report(true);
  }

  private report(isFailing: boolean): void {
    this.isFailing = isFailing;
    const entries = [...this.unstored].map(([key, value]): StoredEntry => (value === undefined ? [key] : [key, value]));
    this.listener.onUnstored(entries, isFailing);
  }
}
