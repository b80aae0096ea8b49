import * as v from "valibot";
import { PhaseSchema } from "../../protocol/phase.ts";
import type { Store } from "../storage.ts";
import type { Snapshot } from "./shared-search.ts";

const PREFIX = "result/";

// A result is stored as one text, so that damage to it shows as text that does not parse. The text starts with a count
// of the writes, since a storage area does not keep its keys in order.
const SavedSchema = v.pipe(
  v.string(),
  v.transform((text) => text.slice(text.indexOf(" "))),
  v.parseJson(),
  v.object({ value: v.nullable(v.looseObject({})), phase: PhaseSchema, spentMs: v.number(), budgetMs: v.number() }),
);

/** The results of searches, kept for the next worker. Each is parsed only when it is wanted. */
export class SavedResults {
  private serial = 0;

  constructor(private readonly store: Store) {}

  /** The cache keys that have a result, the oldest first. */
  list(): string[] {
    const keys = this.store.keys().filter((key) => key.startsWith(PREFIX));
    const entries = keys.map((key) => ({ key, serial: Number.parseInt(String(this.store.get(key)), 10) || 0 }));
    entries.sort((a, b) => a.serial - b.serial);
    this.serial = entries.at(-1)?.serial ?? 0;
    return entries.map(({ key }) => key.slice(PREFIX.length));
  }

  /** A damaged result is removed. */
  load(cacheKey: string): Snapshot<unknown> | undefined {
    const saved = v.safeParse(SavedSchema, this.store.get(PREFIX + cacheKey));
    if (!saved.success) this.remove(cacheKey);
    return saved.success ? saved.output : undefined;
  }

  save(cacheKey: string, { value, phase, spentMs, budgetMs }: Snapshot<unknown>): void {
    if (phase === "failed") this.remove(cacheKey);
    else
      void this.store.set(PREFIX + cacheKey, `${++this.serial} ${JSON.stringify({ value, phase, spentMs, budgetMs })}`);
  }

  remove(cacheKey: string): void {
    if (this.store.get(PREFIX + cacheKey) !== undefined) void this.store.set(PREFIX + cacheKey, undefined);
  }
}
