import { hintsFor, standingOf } from "../coach/index.ts";
import { meaningOf } from "../coach/meanings.ts";
import { type Advice, alternatives, type Question, report, type Steps, solve, type Work } from "../solver/index.ts";
import { copyOf, HINT_FIELDS } from "./fields.ts";
import type { Hints } from "./types.ts";

/** Runs the work until `isEnough` says so. That is told of each result, the last one too. */
function* until<T>(work: Work<T>, isEnough: (soFar: T) => boolean): Steps<T> {
  let slice = work.next();
  try {
    for (; !isEnough(slice.value) && !slice.done; slice = work.next()) yield;
    return slice.value;
  } finally {
    work.return(slice.value);
  }
}

/** The hints, which need no search, and how the game stands, which needs its worst case whatever the strategy. */
export function hintsWithStanding(asked: Question): Work<Hints> {
  const hints = hintsFor(asked, meaningOf).map((hint) => copyOf(hint, HINT_FIELDS));
  const question: Question = { ...asked, strategy: "minimax", depth: 1, everyday: undefined };
  let standing = standingOf(question, null, null);

  function* work(): Steps<void> {
    let known: Advice["proof"] = "none";
    const advice = yield* until(solve(question), (soFar) => {
      if (soFar.proof !== known) standing = standingOf(question, soFar, null);
      known = soFar.proof;
      return known === "minimax" || known === "full";
    });
    const { trap } = yield* until(alternatives(question, advice), (soFar) => soFar.trap !== null);
    standing = standingOf(question, advice, trap);
  }
  return report(work(), () => ({ standing, hints }));
}
