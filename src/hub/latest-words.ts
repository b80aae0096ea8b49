import type { LatestView } from "../protocol/view.ts";
import { type Day, puzzleOf } from "../words/days.ts";
import { checkAccepted, combineAnswers } from "../words/latest/combine.ts";
import { ACCEPTED_WORDS, type ListAddress, PAST_ANSWERS } from "../words/latest/sources.ts";
import { download } from "./download.ts";
import type { Preferences } from "./preferences.ts";

const WEEK = 7;

/** Get the latest words: downloads the lists when the player asks, or weekly if the player has chosen that. */
export class Downloader {
  private running: symbol | null = null;
  private problems: string[] = [];

  constructor(
    private readonly preferences: Preferences,
    private readonly today: () => Day,
    private readonly onChange: () => void,
  ) {}

  get view(): LatestView {
    return { stored: this.preferences.current.downloaded, loading: this.running !== null, problems: this.problems };
  }

  async start(): Promise<void> {
    if (this.running) return;
    const run = Symbol();
    this.running = run;
    this.problems = [];
    this.onChange();
    const failures = new Map<string, string>();
    const attempt = <T>(list: ListAddress<T>): Promise<T[]> =>
      download(list).then(
        (found) => [found],
        ({ message }: Error) => {
          failures.set(list.name, message);
          return [];
        },
      );
    const [[words], ...lists] = await Promise.all([
      attempt({ ...ACCEPTED_WORDS, read: (text) => checkAccepted(ACCEPTED_WORDS.read(text)) }),
      ...PAST_ANSWERS.map(attempt),
    ]);
    if (this.running !== run) return;

    const today = this.today();
    const stored = this.preferences.current.download;
    const { answers, problems } = combineAnswers(stored?.answers ?? new Map(), lists.flat(), today);
    this.running = null;
    this.problems = [...describeFailures(failures), ...problems];
    const day = words || lists.flat().length > 0 ? today : stored?.day;
    const allWords = [...new Set([...(stored?.words ?? []), ...(words ?? [])])];
    if (day) this.preferences.setDownload({ day, tried: today, words: allWords, answers });
    this.onChange();
  }

  /** There is no timer: a download that is due starts when Lifeline is next in use. A failed one is tried once a day. */
  startIfDue(): void {
    const { settings, download: stored } = this.preferences.current;
    if (!settings.weeklyWords || !stored) return;
    const today = this.today();
    if (puzzleOf(today) - puzzleOf(stored.day) >= WEEK && stored.tried !== today) void this.start();
  }

  forget(): void {
    this.running = null;
    this.problems = [];
    this.preferences.setDownload(null);
    this.preferences.change({ weeklyWords: false });
  }
}

function describeFailures(failures: ReadonlyMap<string, string>): string[] {
  const lists = [ACCEPTED_WORDS, ...PAST_ANSWERS].map(({ name }) => ({ name, cause: failures.get(name) }));
  if (lists.every(({ cause }) => cause === "could not be reached")) {
    return ["The site could not be reached, so nothing has changed. Are you online?"];
  }
  return lists.flatMap(({ name, cause }) => (cause ? `${name} ${cause}.` : []));
}
