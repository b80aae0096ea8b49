import type { Word } from "../game/types.ts";
import type { PageReading } from "../protocol/page-reading.ts";
import type { Day } from "../words/days.ts";
import { findPastAnswers } from "../words/find-past.ts";
import { knownBefore, mergePast, type PastEntry, type PastSummary, summarisePast } from "../words/past.ts";
import type { Preferences } from "./preferences.ts";

/** How past answers come in, and what is said of them. No panel is ever sent one. */
export class PastAnswerStore {
  private readonly pages = new WeakMap<PageReading, { answers: PastEntry[]; summary: PastSummary }>();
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

  learnPage(reading: PageReading | null): void {
    this.learn(this.listedOn(reading)?.answers ?? []);
  }

  /** Stores the answer of a puzzle that was won, unless that is known. Returns whether it did. */
  learnWin(word: Word, day: Day, byHand: boolean): boolean {
    const { past } = this.preferences.current;
    // The game's own tiles correct a list. A board entered by hand may be a slip, or some other game.
    if (past.some((entry) => entry.date === day && (byHand || entry.word === word))) return false;
    const others = past.filter(({ date }) => date !== day);
    this.preferences.setPast(mergePast(others, [{ word, date: day }], this.today()));
    return true;
  }

  unlearn(day: Day): void {
    this.preferences.setPast(this.preferences.current.past.filter(({ date }) => date !== day));
  }

  forget(): void {
    this.preferences.setPast([]);
  }

  /** Of the stored answers that count for the puzzle of that day. */
  summaryBefore(day: Day = this.today()): PastSummary {
    const { past } = this.preferences.current;
    const byDay = this.summaries.get(past) ?? new Map<Day, PastSummary>();
    const summary = byDay.get(day) ?? summarisePast(knownBefore(past, day));
    this.summaries.set(past, byDay.set(day, summary));
    return summary;
  }

  /** Of the answers that a page lists. Null for a page with no such list. */
  offerOn(reading: PageReading | null): PastSummary | null {
    const listed = this.listedOn(reading);
    return listed && listed.answers.length > 0 ? listed.summary : null;
  }

  private listedOn(reading: PageReading | null): { answers: PastEntry[]; summary: PastSummary } | null {
    if (reading?.kind !== "elsewhere" || !reading.text) return null;
    let listed = this.pages.get(reading);
    if (!listed) {
      const answers = findPastAnswers(reading.text, this.today());
      listed = { answers, summary: summarisePast(answers) };
      this.pages.set(reading, listed);
    }
    return listed;
  }
}
