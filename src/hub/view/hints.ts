import { dangerOf } from "../../coach/hints/danger.ts";
import type { Ladder } from "../../coach/hints/index.ts";
import { ladderFor, type MeaningOf, standingOf } from "../../coach/index.ts";
import type { HintsView } from "../../protocol/hints-view.ts";
import type { Sayable } from "../../words/gate.ts";
import { perContext } from "./common.ts";
import type { Facts } from "./facts.ts";

const dangerAt = perContext(({ question }) => dangerOf(question));

const ladderAt = perContext(({ question, mode }, guess: Sayable | null, meaningOf: MeaningOf) =>
  ladderFor(question, guess, meaningOf, mode !== "unknown"),
);

/** Null until all of it is known, so that a ladder never changes while it is on show. */
function ladderOf({ context, results: { toTry }, meaningOf, meaningsPhase }: Facts): Ladder | null {
  if (toTry.phase !== "done" || meaningsPhase !== "done") return null;
  return ladderAt(context, toTry.value?.guess ?? null, meaningOf);
}

/** The hints asked for, up to the first one that still waits for "Show anyway". */
export function givenHints(facts: Facts): Pick<HintsView, "given" | "count" | "next"> {
  const { reveals } = facts;
  const ladder = ladderOf(facts);
  const [all, taken] = [ladder?.hints ?? [], ladder?.warningIsFirst ? 1 : 0];
  const asked = all.slice(0, Math.max(0, reveals.hints - taken));
  const given = reveals.allowed.includes("letters") ? asked : asked.filter(({ spoiler }) => !spoiler);
  const next = given.length < asked.length ? "confirm" : given.length < all.length ? "hint" : "none";
  return { given: given.map(({ text }) => text), count: taken + given.length, next };
}

export function hintsOf(facts: Facts): HintsView {
  const { context, results, meaningsPhase } = facts;
  const { exact, toTry } = results;
  const ladder = ladderOf(facts);
  if (!ladder)
    return { ...givenHints(facts), standing: null, phase: toTry.phase === "done" ? meaningsPhase : toTry.phase };
  const standing = standingOf(context.question, ladder, { advice: exact.value, modeKnown: context.mode !== "unknown" });
  return { ...givenHints(facts), standing, phase: exact.phase };
}

/** The danger needs no search and no clues: it is a few milliseconds of work, once for a board. */
export function isTrapAhead({ context, settings }: Facts): boolean {
  return settings.warnOfTraps && dangerAt(context).isWarned;
}
