export { reply } from "./adversary.ts";
export { alternatives } from "./alternatives.ts";
export { checkGuess } from "./check.ts";
export { followPlan } from "./plan.ts";
export { review } from "./review.ts";
export { solve } from "./solve.ts";
export { survey } from "./survey.ts";
export * from "./types.ts";
export { run } from "./work.ts";
