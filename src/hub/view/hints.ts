import { hintsFor, type MeaningOf, standingOf } from "../../coach/index.ts";
import type { HintsView } from "../../protocol/hints-view.ts";
import { perContext } from "./common.ts";
import type { Facts } from "./facts.ts";

const hintsAt = perContext(({ question }, meaningOf: MeaningOf) => hintsFor(question, meaningOf));

/** The hints asked for, up to the first one that still waits for "Show anyway". */
export function givenHints({ context, reveals, meaningOf }: Facts): Pick<HintsView, "given" | "next"> {
  const all = hintsAt(context, meaningOf);
  const asked = all.slice(0, reveals.hints);
  const given = reveals.allowed.includes("letters") ? asked : asked.filter(({ spoiler }) => !spoiler);
  const next = given.length < asked.length ? "confirm" : given.length < all.length ? "hint" : "none";
  return { given: given.map(({ text }) => text), next };
}

export function hintsOf(facts: Facts): HintsView {
  const { context, results } = facts;
  const { exact, alternatives } = results;
  const trap = alternatives.value?.trap ?? null;
  const standing = standingOf(context.question, exact.value, trap, context.mode !== "unknown");
  return { ...givenHints(facts), standing, phase: exact.phase };
}
