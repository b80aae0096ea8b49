// Games teach past answers. The days for which they did are stored as `{ version: 1, days }`, so that a game which is
// deleted takes back its own answer, and not one that a list gave.

import * as v from "valibot";
import { fieldsOf, versionAfterChange } from "../protocol/settings.ts";
import type { AnswerChanges } from "../record/game-answers.ts";
import type { Day } from "../words/days.ts";
import { mergePast, type PastEntry } from "../words/past.ts";
import type { Preferences } from "./preferences.ts";
import type { Store } from "./storage.ts";

const KEY = "taught";
const VERSION = 1;
const DaysSchema = v.fallback(v.array(v.string()), []);

export class TaughtAnswers {
  constructor(
    private readonly preferences: Preferences,
    private readonly store: Store,
    private readonly today: () => Day,
  ) {}

  apply({ taught, withdrawn }: AnswerChanges): void {
    if (taught.length + withdrawn.length === 0) return;
    const { past, knownPast } = this.preferences.current;
    const days = new Set(v.parse(DaysSchema, fieldsOf(this.store.get(KEY)).days));
    const known = new Map<Day | null, string>(knownPast.map(({ date, word }) => [date, word]));
    /** The days whose answer changes, each with its new one or none. */
    const changed = new Map<Day | null, PastEntry | null>();
    for (const { word, day, origin } of withdrawn) {
      // Format 1 kept no note of what its games taught.
      if (known.get(day) !== word || !(days.delete(day) || origin === "unknown")) continue;
      known.delete(day);
      changed.set(day, null);
    }
    for (const { word, day, origin } of taught) {
      // The game's own tiles correct a list. Any other board may be a slip, or some other game.
      if (known.has(day) && (origin !== "page" || known.get(day) === word)) continue;
      known.set(day, word);
      changed.set(day, { word, date: day });
      days.add(day);
    }
    if (changed.size === 0) return;
    const version = versionAfterChange(this.store.get(KEY), VERSION);
    void this.store.set(KEY, days.size > 0 ? { version, days: [...days] } : undefined);
    const added = [...changed.values()].flatMap((entry) => entry ?? []);
    const others = past.filter(({ date }) => !changed.has(date));
    this.preferences.setPast(mergePast(others, added, this.today()));
  }
}
