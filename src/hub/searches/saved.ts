import * as v from "valibot";
import { PhaseSchema } from "../../protocol/phase.ts";
import type { Store } from "../storage.ts";
import type { Snapshot } from "./shared-search.ts";

const PREFIX = "result/";

// A result is stored as one text, so that damage to it shows as text that does not parse.
const SavedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    /** Counts the writes, since a storage area does not keep its keys in order. */
    serial: v.number(),
    search: v.object({
      value: v.nullable(v.looseObject({})),
      phase: PhaseSchema,
      spentMs: v.number(),
      budgetMs: v.number(),
    }),
  }),
);

/** The results of searches, kept for the next worker. */
export class SavedResults {
  private serial = 0;

  constructor(private readonly store: Store) {}

  /** Each cache key with its result, the oldest first. Damaged entries are removed. */
  load(): [string, Snapshot<unknown>][] {
    const keys = this.store.keys().filter((key) => key.startsWith(PREFIX));
    const entries = keys.flatMap((key) => {
      const saved = v.safeParse(SavedSchema, this.store.get(key));
      if (!saved.success) void this.store.set(key, undefined);
      return saved.success ? [{ ...saved.output, cacheKey: key.slice(PREFIX.length) }] : [];
    });
    entries.sort((a, b) => a.serial - b.serial);
    this.serial = entries.at(-1)?.serial ?? 0;
    return entries.map(({ cacheKey, search }) => [cacheKey, search]);
  }

  save(cacheKey: string, { value, phase, spentMs, budgetMs }: Snapshot<unknown>): void {
    const saved = { serial: ++this.serial, search: { value, phase, spentMs, budgetMs } };
    if (phase === "failed") this.remove(cacheKey);
    else void this.store.set(PREFIX + cacheKey, JSON.stringify(saved));
  }

  remove(cacheKey: string): void {
    if (this.store.get(PREFIX + cacheKey) !== undefined) void this.store.set(PREFIX + cacheKey, undefined);
  }
}
