import * as v from "valibot";
import type { Word } from "../game/types.ts";
import { type ListFile, ListFileSchema, type Role } from "../protocol/messages.ts";
import { changeSettings, readSettings, type Settings } from "../protocol/settings.ts";
import type { Downloaded, PreferencesView } from "../protocol/view.ts";
import type { Dictionary } from "../words/latest/accepted.ts";
import { type PastEntry, summarisePast } from "../words/past.ts";
import type { Store } from "./storage.ts";
import { type Download, readDownload, writeDownload } from "./stored-latest.ts";
import { readPast, writePast } from "./stored-past.ts";

const StoredFileSchema = v.fallback(v.nullable(ListFileSchema), null);

const ROLES: readonly Role[] = ["answers", "guesses"];

/** What the player has chosen, as it stands. */
export interface Choices extends PreferencesView {
  /** The imported lists, while they are the chosen ones. */
  readonly own: Readonly<Record<Role, readonly Word[] | null>>;
  /** The five-letter lists, with any downloaded words. */
  readonly dictionary: Dictionary;
  readonly download: Download | null;
  readonly downloaded: Downloaded | null;
  /** The past answers that the player brought or won, whatever their day. */
  readonly past: readonly PastEntry[];
  /** Those, and the downloaded answers of the other days. */
  readonly knownPast: readonly PastEntry[];
}

function fingerprint({ settings, imported, unsaved, own, download, downloaded, knownPast, past }: Choices): string {
  const answers = knownPast.map(({ word, date }) => word + date);
  return JSON.stringify([
    settings,
    imported,
    unsaved,
    own,
    download?.day,
    download?.tried,
    downloaded,
    past.length,
    answers,
  ]);
}

/** What is stored for good: the settings, the imported word lists, the past answers and the download. */
export class Preferences {
  current: Choices;

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {
    this.current = this.read(false);
  }

  async reload(): Promise<void> {
    await this.store.load();
    this.refresh(this.current.unsaved);
  }

  change(change: Partial<Settings>): void {
    this.save({ settings: changeSettings(this.store.get("settings"), change) });
  }

  import(role: Role, file: ListFile): void {
    this.save({
      // Format 1 gives each import an id. Nothing reads it now, but an earlier version would refuse a list without.
      [role]: { ...file, id: crypto.randomUUID() },
      settings: changeSettings(this.store.get("settings"), { list: "custom" }),
    });
  }

  /** Removes one list, or both. With the last one, the choice of `custom` goes too. */
  forgetLists(role?: Role): void {
    const { imported, settings } = this.current;
    const gone = role ? [role] : ROLES;
    const noneLeft = ROLES.every((each) => gone.includes(each) || !imported[each]);
    const change: Partial<Settings> = noneLeft && settings.list === "custom" ? { list: "likely" } : {};
    this.save({
      ...Object.fromEntries(gone.map((each) => [each, undefined])),
      settings: changeSettings(this.store.get("settings"), change),
    });
  }

  setPast(answers: readonly PastEntry[]): void {
    this.save({ past: answers.length > 0 ? writePast(this.store.get("past"), answers) : undefined });
  }

  setDownload(download: Download | null): void {
    this.save({ latest: download ? writeDownload(this.store.get("latest"), download) : undefined });
  }

  private save(items: Record<string, unknown>): void {
    const writes = Object.entries(items).map(([key, value]) => this.store.set(key, value));
    this.refresh(this.current.unsaved);
    void Promise.all(writes).then((saved) => this.refresh(saved.includes(false)));
  }

  private refresh(unsaved: boolean): void {
    const next = this.read(unsaved);
    // The browser tells of the hub's own writes too, and each new `current` has every context worked out again.
    if (fingerprint(next) === fingerprint(this.current)) return;
    this.current = next;
    this.onChange();
  }

  private read(unsaved: boolean): Choices {
    const answers = v.parse(StoredFileSchema, this.store.get("answers"));
    const guesses = v.parse(StoredFileSchema, this.store.get("guesses"));
    const settings = readSettings(this.store.get("settings"));
    if (settings.list === "custom" && !answers && !guesses) settings.list = "likely";
    const summary = (file: ListFile | null): PreferencesView["imported"][Role] =>
      file && { name: file.name, count: file.words.length, length: file.words[0]?.length ?? 0 };
    const past = readPast(this.store.get("past"));
    const { download, dictionary } = readDownload(this.store.get("latest"));
    const ownDays = new Set(download && past.map(({ date }) => date));
    const fetched: PastEntry[] = [];
    download?.answers.forEach((word, date) => {
      fetched.push({ word, date });
    });
    const inUse = (file: ListFile | null): Word[] | null => (settings.list === "custom" && file ? file.words : null);
    return {
      settings,
      unsaved,
      imported: { answers: summary(answers), guesses: summary(guesses) },
      own: { answers: inUse(answers), guesses: inUse(guesses) },
      dictionary,
      download,
      downloaded: download && { past: summarisePast(fetched), words: download.words.length },
      past,
      knownPast: past.concat(fetched.filter(({ date }) => !ownDays.has(date))),
    };
  }
}
