// The door to the solver. Other folders import only this file, or types.ts for the types alone.
export { reply } from "./adversary.ts";
export { alternatives } from "./alternatives.ts";
export { chancesOf, likeliestFirst, oddsOf } from "./chances.ts";
export { Checker, checkGuess, type Searched } from "./check.ts";
export type { LookAhead } from "./classic.ts";
export { useLimits } from "./engine.ts";
export { bestPlan } from "./exact.ts";
export { loadKernels } from "./kernel-module.ts";
export { rateByOdds } from "./odds/index.ts";
export * from "./openers.ts";
export { compareRatings, followPlan, playPlan, preferenceAmong, type RatedPlan, recheck, unrated } from "./plan.ts";
export { Position, withPosition } from "./position.ts";
export { Problem } from "./problem.ts";
export { MOST_SEARCHED_OPENING, Reviewer, review } from "./review.ts";
export { solve } from "./solve.ts";
export { adviceKey, chances, problemOf, survey } from "./survey.ts";
export * from "./types.ts";
export { complete, mapWork, report, run, type Steps } from "./work.ts";
