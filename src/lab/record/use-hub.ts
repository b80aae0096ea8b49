import { useEffect, useState } from "preact/hooks";
import { type ClientState, HubClient } from "../../protocol/hub-client.ts";
import { boardKey } from "../../protocol/messages.ts";
import type { BoardReading } from "../../protocol/page-reading.ts";
import { gameKey, type RecordedGame } from "../../record/format.ts";
import { useConnect } from "../connection.ts";
import { record } from "./use-record.ts";

const SOURCE = `own:record-${crypto.randomUUID()}` as const;

function readingOf({ kind, day, variant, rows, mode }: RecordedGame): BoardReading {
  const theme = { dark: false, highContrast: false };
  const board = { rows: [...rows], typed: "", flipping: false, hardMode: mode === "unknown" ? null : mode === "hard" };
  return { kind: "board", variant, puzzle: "record", ...(kind === "puzzle" ? { day } : {}), theme, ...board };
}

export interface HubState {
  /** Whether finished games are recorded. Null until the worker has answered. */
  readonly isOn: boolean | null;
  setOn(on: boolean): void;
  /** Whether a game is being graded. */
  readonly isGrading: boolean;
}

/** The setting for the record. Meanwhile the worker grades the games whose tab closed before their review was ready. */
export function useHub(ungraded: readonly RecordedGame[], onGraded: () => Promise<void>): HubState {
  const [{ view }, onChange] = useState<ClientState>({ view: null, health: "fine" });
  const connect = useConnect();
  const [link] = useState(() => new HubClient({ connect: () => connect(SOURCE), onChange }));
  const [tried, setTried] = useState<readonly string[]>([]);
  const game = ungraded.find((each) => !tried.includes(gameKey(each)));
  const key = game && gameKey(game);
  const screen = game && view?.key === boardKey(readingOf(game)) ? view.screen : null;
  const review = screen?.kind === "over" ? screen.review : undefined;
  const isStuck = screen ? screen.kind === "playing" || screen.kind === "contradiction" : false;
  const isDone = isStuck || Boolean(review && (review.report || review.phase !== "running"));

  useEffect(() => {
    link.open();
    return () => link.close();
  }, [link]);

  useEffect(() => {
    if (game) link.feed(readingOf(game));
  }, [link, key]);

  useEffect(() => {
    if (review === null) link.act({ type: "reveal", what: "review", shown: true });
  }, [link, key, review === null]);

  useEffect(() => {
    if (!game || !isDone) return;
    const report = review?.report;
    const save = async (): Promise<void> => {
      // The game may have been erased meanwhile.
      if (report && (await record.find(game))) await record.save({ ...game, report });
      await onGraded();
    };
    void save()
      .catch((error) => console.warn(error))
      .then(() => setTried((keys) => [...keys, gameKey(game)]));
  }, [key, isDone]);

  return {
    isOn: view?.settings.record ?? null,
    setOn: (on) => link.act({ type: "settings", change: { record: on } }),
    isGrading: game !== undefined,
  };
}
