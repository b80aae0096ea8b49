import { useEffect, useMemo, useState } from "preact/hooks";
import { needsReview, type RecordedGame } from "../../record/format.ts";
import type { Changed } from "../../record/store.ts";
import { useConnect } from "../connection.ts";
import { BackgroundReviewer, reviewKey } from "./reviewer.ts";
import { type RecordState, record } from "./use-record.ts";

export interface HubState {
  /** Whether finished games are recorded. Null until the worker has answered. */
  readonly isOn: boolean | null;
  setOn(on: boolean): void;
  /** The games that wait for their review. */
  readonly waiting: readonly RecordedGame[];
  /** Finishes a change to the record: the past answers, the panels and this page follow it. */
  follow<T>(change: Promise<Changed<T>>): Promise<T>;
}

/** The setting for the record. Meanwhile the worker reviews those of `games` that need it: `first`, then the latest. */
export function useHub(games: readonly RecordedGame[], first: string | null, state: RecordState): HubState {
  const [isOn, setIsOn] = useState<boolean | null>(null);
  const connect = useConnect();
  const [hub] = useState(() => {
    const source = `own:record-${crypto.randomUUID()}` as const;
    return new BackgroundReviewer(
      () => connect(source),
      ({ settings }) => setIsOn(settings.record),
    );
  });
  /** The games that could not be reviewed, or whose review could not be stored. */
  const [failed, setFailed] = useState<ReadonlySet<string>>(new Set());
  const waiting = useMemo(
    () => games.filter((game) => needsReview(game) && (failed.size === 0 || !failed.has(reviewKey(game)))),
    [games, failed],
  );
  const next = waiting.find(({ id }) => id === first) ?? waiting.at(-1);

  useEffect(() => () => hub.close(), [hub]);

  useEffect(() => {
    if (!next) return;
    void hub.review(next).then(async (reviewed) => {
      const stored = await record.review(reviewed).then(({ result }) => result, console.warn);
      if (stored) state.showReviewed(stored);
      if (!stored || needsReview(stored)) setFailed((keys) => new Set([...keys, reviewKey(next)]));
    });
  }, [hub, next?.id, next && reviewKey(next)]);

  return {
    isOn,
    setOn: (on) => hub.act({ type: "settings", change: { record: on } }),
    waiting,
    async follow<T>(change: Promise<Changed<T>>): Promise<T> {
      const { result, answers } = await change;
      hub.act({ type: "record-changed", answers });
      await state.reload();
      return result;
    },
  };
}
