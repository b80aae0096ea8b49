// The meanings are not here: they are large, so each host loads meanings.ts in its own way and passes them in.

export { coachCheck } from "./check.ts";
export { bestCandidate, explainGuess } from "./explain.ts";
export { ladderFor } from "./hints/index.ts";
export { fullReview, roundedFigures } from "./review/figures.ts";
export { coachReview } from "./review/index.ts";
export { standingOf } from "./standing.ts";
export type * from "./types.ts";
