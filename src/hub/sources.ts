import { readDraft } from "../protocol/draft.ts";
import type { Screen, View } from "../protocol/view.ts";
import { HelpLog } from "./help-log.ts";
import type { Host, Stores } from "./host.ts";
import { Downloader } from "./latest-words.ts";
import { LengthLoader } from "./lengths.ts";
import { MANUAL, ManualEntry } from "./manual.ts";
import { MeaningLoader } from "./meanings.ts";
import { PastAnswerStore } from "./past.ts";
import type { Absence } from "./peer.ts";
import { Preferences } from "./preferences.ts";
import { SavedResults } from "./searches/saved.ts";
import { Searches } from "./searches/searches.ts";
import { type Services, Session } from "./session/session.ts";
import { TaughtAnswers } from "./taught-answers.ts";

/** The source that a panel is about, and why that has no board, if that is known. */
export interface PanelSource {
  readonly source: string;
  absence: Absence | null;
}

/** The sources of boards, each with its session, and all that they share. */
export class Sources {
  readonly sessions = new Map<string, Session>();
  readonly preferences: Preferences;
  readonly past: PastAnswerStore;
  readonly answers: TaughtAnswers;
  readonly manual: ManualEntry;
  readonly searches: Searches;
  readonly lengths: LengthLoader;
  readonly downloader: Downloader;
  private readonly services: Services;

  constructor(host: Host, stores: Stores, changed: Services["changed"]) {
    const updateAll = (): void => {
      for (const session of this.sessions.values()) session.update();
      changed(true);
    };
    this.preferences = new Preferences(stores.local, updateAll);
    this.past = new PastAnswerStore(this.preferences, () => host.today());
    this.answers = new TaughtAnswers(this.preferences, stores.local, () => host.today());
    this.manual = new ManualEntry(stores.session, () => this.session(MANUAL).read(readDraft(this.manual.draft)));
    this.searches = new Searches(host, stores.results && new SavedResults(stores.results), host.threads);
    this.lengths = new LengthLoader(updateAll, () => changed(true));
    this.downloader = new Downloader(this.preferences, this.past.today, () => queueMicrotask(() => changed(true)));
    const services = {
      lengths: this.lengths,
      searches: this.searches,
      store: stores.session,
      record: stores.record,
      answers: this.answers,
      helpLog: new HelpLog(stores.local),
      meanings: new MeaningLoader((length) => host.loadMeanings(length), updateAll),
      now: () => host.now(),
      today: () => host.today(),
      draft: () => this.manual.draft,
      choices: () => this.preferences.current,
      changed,
    };
    this.services = services;
  }

  session(id: string): Session {
    let session = this.sessions.get(id);
    if (!session) {
      session = new Session(id, this.services);
      this.sessions.set(id, session);
      if (id === MANUAL) session.read(readDraft(this.manual.draft));
    }
    return session;
  }

  /** Ends a session and its searches. Its stored state stays. */
  close(id: string): void {
    this.sessions.get(id)?.read(null);
    this.sessions.delete(id);
  }

  /** The id of the session that a panel shows: its source's, or that of the board entered by hand. */
  shownFrom({ source, absence }: PanelSource): string {
    const reading = this.sessions.get(source)?.reading;
    const away = reading ? reading.kind === "elsewhere" : absence === "elsewhere";
    return this.manual.isOn(source, away) ? MANUAL : source;
  }

  viewFrom(panel: PanelSource): View {
    const id = this.shownFrom(panel);
    const session = this.session(id);
    const { reading } = this.session(panel.source);
    this.downloader.startIfDue();
    const { settings, imported, unsaved, past } = this.preferences.current;
    return {
      settings,
      imported,
      unsaved,
      key: session.key,
      screen: !session.reading && panel.absence ? { kind: panel.absence } : this.screenOf(session),
      theme: reading?.theme ?? null,
      draft: id === MANUAL ? this.manual.draft : null,
      past: this.past.summaryBefore(session.reading?.day),
      hasOwnPast: past.length > 0,
      latest: this.downloader.view,
      record: session.note,
      busy: session.busy,
    };
  }

  private screenOf(session: Session): Screen {
    if (session.reading?.kind !== "board") return session.screen();
    const { length } = session.reading.variant;
    const status = this.lengths.statusOf(length);
    if (status === "ready") return session.screen();
    return status === "loading" ? { kind: "waiting" } : { kind: "other-length", length };
  }
}
