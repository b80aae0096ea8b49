import * as v from "valibot";
import { STORAGE_PREFIXES } from "./markup.ts";

/** All that is taken from the game's storage: the mode, and the player's own words to tell which game it is for. */
export interface StoredMode {
  readonly hardMode: boolean;
  /** Null for a setting, which belongs to no game. */
  readonly words: readonly string[] | null;
  readonly timestamp: number;
}

const Words = v.pipe(
  v.array(v.string()),
  v.transform((words) => words.filter((word) => word !== "")),
);
const Timestamp = v.fallback(v.number(), 0);
const States = v.object({ states: v.array(v.unknown()) });
const State = v.object({
  data: v.object({ hardMode: v.boolean(), boardState: v.fallback(v.nullable(Words), null) }),
  timestamp: Timestamp,
});
const Legacy = v.object({
  settings: v.object({ hardMode: v.boolean() }),
  game: v.fallback(v.nullable(v.object({ boardState: Words })), null),
});

function modesUnder(key: string): StoredMode[] {
  const { games, settings, legacy } = STORAGE_PREFIXES;
  if (![games, settings, legacy].some((prefix) => key.startsWith(prefix))) return [];
  const value: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
  if (key.startsWith(legacy)) {
    const old = v.parse(Legacy, value);
    return [{ hardMode: old.settings.hardMode, words: old.game?.boardState ?? null, timestamp: -1 }];
  }
  return v.parse(States, value).states.flatMap((state) => {
    const { success, output } = v.safeParse(State, state);
    return success
      ? [{ hardMode: output.data.hardMode, words: output.data.boardState, timestamp: output.timestamp }]
      : [];
  });
}

/** Storage can be blocked and any key damaged. Neither says anything, and neither spoils the other keys. */
function orNothing<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

export function readStoredModes(): StoredMode[] {
  return orNothing(() => Object.keys(localStorage)).flatMap((key) => orNothing(() => modesUnder(key)));
}

export function storedWith(modes: readonly StoredMode[], words: readonly string[]): StoredMode[] {
  return modes.filter((mode) => mode.words?.join() === words.join());
}

/** The newest flag. Null when there is none, or when equally new ones disagree. */
export function newestFlag(modes: readonly StoredMode[]): boolean | null {
  const newest = modes.reduce((latest, mode) => Math.max(latest, mode.timestamp), Number.NEGATIVE_INFINITY);
  const flags = new Set(modes.filter((mode) => mode.timestamp === newest).map((mode) => mode.hardMode));
  return flags.size === 1 ? flags.has(true) : null;
}
