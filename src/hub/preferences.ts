import * as v from "valibot";
import type { Word, WordList } from "../game/types.ts";
import { type ListFile, ListFileSchema, type Role } from "../protocol/messages.ts";
import { changeSettings, readSettings, type Settings } from "../protocol/settings.ts";
import type { PreferencesView } from "../protocol/view.ts";
import { customList } from "../words/custom.ts";
import { gated } from "../words/gate.ts";
import { LISTS } from "../words/lists.ts";
import type { PastEntry } from "../words/past.ts";
import type { Store } from "./storage.ts";
import { readPast, writePast } from "./stored-past.ts";

const StoredFileSchema = v.fallback(v.nullable(ListFileSchema), null);

const ROLES: readonly Role[] = ["answers", "guesses"];

/** What the player has chosen, as it stands. */
export interface Choices extends PreferencesView {
  readonly list: WordList;
  /** Imported guesses that came without answers, and so go with the built-in ones. */
  readonly ownGuesses: readonly Word[] | null;
  /** All that are stored, whatever their day. */
  readonly past: readonly PastEntry[];
}

function fingerprint({ settings, imported, unsaved, list, ownGuesses, past }: Choices): string {
  const own = list.name === "custom" ? list : ownGuesses;
  return JSON.stringify([settings, imported, unsaved, own, past.map(({ word, date }) => word + date)]);
}

/** What is stored for good: the settings, the imported word lists and the past answers. */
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
      file && { name: file.name, count: file.words.length };
    const past = readPast(this.store.get("past"));
    const shared = { settings, unsaved, past, imported: { answers: summary(answers), guesses: summary(guesses) } };
    if (settings.list !== "custom") return { ...shared, list: gated(LISTS[settings.list]), ownGuesses: null };
    if (!answers) return { ...shared, list: LISTS.likely, ownGuesses: guesses?.words ?? null };
    return {
      ...shared,
      list: gated(customList(answers.words, guesses?.words ?? LISTS.likely.guesses)),
      ownGuesses: null,
    };
  }
}
