import { useCallback, useEffect, useState } from "preact/hooks";
import type { RecordContents } from "../../record/contents.ts";
import type { RecordedGame } from "../../record/format.ts";
import { openRecord } from "../../record/store.ts";
import { reasonOf } from "../../ui/settings/file-picker.tsx";

export const record = openRecord(indexedDB);

export interface RecordState {
  /** Null until it has been read. */
  readonly contents: RecordContents | null;
  /** Why the browser would not give it. */
  readonly failure: string | null;
  reload(): Promise<void>;
  /** Shows a game's new review without reading every game again. */
  showReviewed(game: RecordedGame): void;
}

/** The record, read again whenever the player comes back to the page, as another tab may have added to it. */
export function useRecord(): RecordState {
  const [state, setState] = useState<Pick<RecordState, "contents" | "failure">>({ contents: null, failure: null });
  const reload = useCallback(
    () =>
      record.read().then(
        (contents) => setState({ contents, failure: null }),
        (cause) => setState(({ contents }) => ({ contents, failure: reasonOf(cause) })),
      ),
    [],
  );
  const showReviewed = (reviewed: RecordedGame): void =>
    setState(({ contents, failure }) => {
      const games = contents?.games.map((game) => (game.id === reviewed.id ? reviewed : game)) ?? [];
      return { contents: contents && { ...contents, games }, failure };
    });
  useEffect(() => {
    const left = new AbortController();
    const onReturn = (): void => void (document.hidden || reload());
    document.addEventListener("visibilitychange", onReturn, left);
    addEventListener("focus", onReturn, left);
    void reload();
    return () => left.abort();
  }, [reload]);
  return { ...state, reload, showReviewed };
}
