import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useJob } from "../use-job.ts";
import { type Key, type Practice, readGame, withKey, withMove } from "./game.ts";

const STORAGE_KEY = "practice";
/** After a poor guess the perfect adversary can need very long, so after this long the player may cut it short. */
const PATIENCE_MS = 1500;

export interface RunningGame {
  readonly game: Practice;
  /** Set while the opponent is taking long: it plays the best reply found so far. */
  readonly hurry: (() => void) | null;
  change(change: (game: Practice) => Practice): void;
  press(key: Key): void;
}

/** A browser that is set to keep no site data refuses this storage. The game then lasts while it is on show. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/** The tab's practice game. It lasts through a reload and a look at another view. */
export function useGame(): RunningGame {
  const [game, change] = useState(() => readGame(withStorage((storage) => storage.getItem(STORAGE_KEY))));
  const [isSlow, setSlow] = useState(false);
  const { phase, result } = useJob(game.entered ? { type: "move", game: game.terms, guess: game.typed } : null);

  useLayoutEffect(() => void withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(game))), [game]);

  useLayoutEffect(() => {
    if (phase === "done" && result) change((now) => withMove(now, result));
    if (phase === "failed") change((now) => withMove(now, { refused: "The solver failed. Press Enter to try again." }));
  }, [phase, result]);

  useEffect(() => {
    setSlow(false);
    if (!game.entered) return;
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [game.entered]);

  return {
    game,
    hurry: isSlow && result ? () => change((now) => withMove(now, result)) : null,
    change,
    press: (key) => change((now) => withKey(now, key)),
  };
}
