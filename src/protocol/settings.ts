import * as v from "valibot";

export const SETTINGS_VERSION = 1;

export const SettingsSchema = v.object({
  list: v.picklist(["likely", "classic", "all", "custom"]),
  /** A strategy's name, and after a colon its depth where it has a choice of them. */
  strategy: v.picklist([
    "minimax",
    "average",
    "odds",
    "letter-frequency",
    "smallest-group:1",
    "smallest-group:2",
    "fewest-left:1",
    "fewest-left:2",
    "fewest-left:3",
  ]),
  hardMode: v.picklist(["auto", "on", "off"]),
  /** The mode that the player last gave for a board entered by hand. */
  handMode: v.picklist(["ask", "normal", "hard"]),
  /** Whether a familiar word is advised where it is nearly as good as the best one. */
  everyday: v.boolean(),
  /** Whether finished games are kept in the record. */
  record: v.boolean(),
  overlay: v.boolean(),
  alwaysCount: v.boolean(),
  checkAsTyped: v.boolean(),
  warnOfTraps: v.boolean(),
  /** Whether Get the latest words is repeated every week. */
  weeklyWords: v.boolean(),
  /** Whether the web app's first screen still offers that download. */
  offerLatest: v.boolean(),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  list: "likely",
  strategy: "minimax",
  hardMode: "auto",
  handMode: "ask",
  everyday: true,
  record: true,
  overlay: true,
  alwaysCount: false,
  checkAsTyped: false,
  warnOfTraps: false,
  weeklyWords: false,
  offerLatest: true,
};

/** Reads whatever was stored. A damaged or unknown value falls back to its default and leaves the others alone. */
export function readSettings(stored: unknown): Settings {
  const fields = fieldsOf(stored);
  const good = Object.entries(SettingsSchema.entries)
    .filter(([name, schema]) => v.is(schema, fields[name]))
    .map(([name]) => [name, fields[name]]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(good) };
}

/** What to store after a change. All else stays as it was, so a later version finds its own fields and values again. */
export function changeSettings(stored: unknown, change: Partial<Settings>): Record<string, unknown> {
  return { ...fieldsOf(stored), ...change, version: versionAfterChange(stored, SETTINGS_VERSION) };
}

/** The format version to write over a stored object: the present one, unless a later one has written it. */
export function versionAfterChange(stored: unknown, present: number): number {
  const { version } = fieldsOf(stored);
  return typeof version === "number" ? Math.max(version, present) : present;
}

export function fieldsOf(stored: unknown): Record<string, unknown> {
  return typeof stored === "object" && stored !== null && !Array.isArray(stored) ? { ...stored } : {};
}
