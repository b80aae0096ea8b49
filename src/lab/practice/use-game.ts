import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { WORDLE } from "../../game/variant.ts";
import { parseRetry } from "../../protocol/retry.ts";
import { useRemembered } from "../remembered.ts";
import { useJob } from "../use-job.ts";
import { newGame, type Practice, PracticeSchema, retried, withMove } from "./game.ts";

/** After a poor guess the perfect adversary can need very long, so after this long the player may cut it short. */
const PATIENCE_MS = 1500;

/** An adversary that is taking long, or whose search has used up its time. */
export interface Delay {
  /** Plays the best reply found so far. Null until there is one. */
  readonly hurry: (() => void) | null;
  /** Set once the search has stopped, and goes on with it. */
  readonly resume: (() => void) | null;
}

export interface RunningGame {
  readonly practice: Practice;
  readonly delay: Delay | null;
  change(change: (practice: Practice) => Practice): void;
}

/** The tab's practice game. */
export function useGame(): RunningGame {
  const first = newGame({ opponent: "random", hard: false, list: "likely", variant: WORDLE });
  const [practice, change] = useRemembered("practice", PracticeSchema, first);
  const { game, entered, typed } = practice;
  const { phase, result, resume } = useJob(entered ? { type: "move", game, guess: typed } : null);
  const [slowGame, setSlowGame] = useState<Practice["game"] | null>(null);

  // The board is taken out of the address once it is set up, so that a reload goes on with the game.
  useLayoutEffect(() => {
    const takeRetry = (): void => {
      const [view, query] = location.hash.split("?");
      if (view !== "#practice" || query === undefined) return;
      const retry = parseRetry(query);
      change((now) =>
        retry ? retried(now, retry) : { ...now, refused: "That link has no board that can be played." },
      );
      history.replaceState(null, "", `${location.pathname}${location.search}${view}`);
    };
    const stop = new AbortController();
    addEventListener("hashchange", takeRetry, stop);
    takeRetry();
    return () => stop.abort();
  }, [change]);

  useLayoutEffect(() => {
    if (phase === "done" && result) change((now) => withMove(now, result));
    if (phase === "failed") change((now) => withMove(now, { refused: "The solver failed. Press Enter to try again." }));
  }, [phase, result, change]);

  useEffect(() => {
    setSlowGame(null);
    if (!entered) return;
    const timer = setTimeout(() => setSlowGame(game), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [entered, game]);

  const isStopped = phase === "stopped";
  const hurry = result ? () => change((now) => withMove(now, result)) : null;
  const isDelayed = entered && game.opponent !== "random" && (slowGame === game || isStopped);
  return { practice, delay: isDelayed ? { hurry, resume: isStopped ? resume : null } : null, change };
}
