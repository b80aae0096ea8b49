// The door to the solver. Other folders import only this file, or types.ts for the types alone.
export { reply } from "./adversary.ts";
export { alternatives } from "./alternatives.ts";
export { chancesOf, likeliestFirst, oddsOf } from "./chances.ts";
export { Checker, checkGuess, type Searched } from "./check.ts";
export type { LookAhead } from "./classic.ts";
export { useLimits } from "./engine.ts";
export { loadKernels } from "./kernel-module.ts";
export { OpenerSearch, rankWithOpener, rateOneOpener } from "./opener-search.ts";
export { type MeasuredOpener, rankByLetters, rankByWordsLeft, type WordsLeft } from "./openers.ts";
export { compareRatings, followPlan, playPlan, preferenceAmong, recheck } from "./plan.ts";
export { Problem } from "./problem.ts";
export { MOST_SEARCHED_OPENING, Reviewer, review } from "./review.ts";
export { solve } from "./solve.ts";
export { adviceKey, chances, problemOf, survey } from "./survey.ts";
export * from "./types.ts";
export { during, mapWork, report, run, Search, type Steps, until } from "./work.ts";
