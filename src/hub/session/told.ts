import type { Word } from "../../game/types.ts";
import type { Advice } from "../../solver/types.ts";
import type { Facts } from "../view/facts.ts";
import { leadFrom } from "../view/lead.ts";
import { onGuessRead, onPromise } from "./events.ts";
import type { Promised } from "./promises.ts";
import { besideOf } from "./requests.ts";
import type { State } from "./state.ts";

/** A best guess that a search replaces sooner than this has not been read. */
const READING_MS = 700;

/** Follows the card of the best guess, to note what the player has read there. */
export class GuessWatch {
  private showing: { readonly guess: Word; readonly since: number } | null = null;

  /** For a new board, on which nothing has been read. */
  reset(): void {
    this.showing = null;
  }

  /** `facts` is null while the card is not in sight. */
  note(before: State, facts: Facts | null, now: number): State {
    const { showing } = this;
    let state = showing && now - showing.since >= READING_MS ? onGuessRead(before, showing.guess) : before;
    const guess = facts && leadFrom(facts)?.advice.guess;
    this.showing = guess ? { guess, since: guess === showing?.guess ? showing.since : now } : null;
    if (!facts || !guess) return state;
    if (facts.results.advice.phase !== "running") state = onGuessRead(state, guess);
    return promisesOf(facts).reduce(onPromise, state);
  }
}

function promisesOf({ context, results }: Facts): Promised[] {
  const { cacheKey } = context.inputFor({});
  const { strategy } = context.question;
  const optimal = results.advice.value?.optimal;
  const others = results.alternatives.value;
  const promised = (shown: Pick<Advice, "plan" | "worstCase"> | null, byOdds: boolean): Promised[] =>
    shown?.plan ? [{ cacheKey: `${cacheKey} ${byOdds}`, byOdds, plan: shown.plan, worstCase: shown.worstCase }] : [];
  return [
    ...promised(results.advice.value, strategy === "odds"),
    ...promised(results.advice.value?.familiar ?? null, strategy === "odds"),
    ...promised(optimal ? { ...optimal.rating, plan: optimal.plan } : null, false),
    ...(others?.runnersUp ?? []).flatMap(({ worstCase }, index) =>
      promised({ plan: others?.plans?.[index] ?? null, worstCase }, false),
    ),
    ...promised(results.beside.value, besideOf(strategy) === "odds"),
  ];
}
