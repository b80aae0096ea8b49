import type { Day } from "../words/days.ts";
import { knownBefore, mergePast, type PastEntry, type PastSummary, summarisePast } from "../words/past.ts";
import type { Preferences } from "./preferences.ts";

/** How past answers come in, and what is said of them. No panel is ever sent one. */
export class PastAnswerStore {
  private readonly summaries = new WeakMap<readonly PastEntry[], Map<Day, PastSummary>>();

  constructor(
    private readonly preferences: Preferences,
    readonly today: () => Day,
  ) {}

  /** Stores the answers of a list. Today's and later ones, which such lists often carry, are not even stored. */
  learn(answers: readonly PastEntry[]): void {
    const today = this.today();
    this.preferences.setPast(mergePast(this.preferences.current.past, knownBefore(answers, today), today));
  }

  forget(): void {
    this.preferences.setPast([]);
  }

  /** Of the stored answers that count for the puzzle of that day. */
  summaryBefore(day: Day = this.today()): PastSummary {
    const { knownPast: past } = this.preferences.current;
    const byDay = this.summaries.get(past) ?? new Map<Day, PastSummary>();
    const summary = byDay.get(day) ?? summarisePast(knownBefore(past, day));
    this.summaries.set(past, byDay.set(day, summary));
    return summary;
  }
}
