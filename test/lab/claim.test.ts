import { expect, test } from "vitest";
import { claimOf } from "../../src/lab/openers/opener-report.tsx";

const scope = { count: 1000, list: "likely", widened: false };
const plan = { worstCase: 5, total: 3500, winnable: 1000 };
const noPlan = { worstCase: null, total: null, winnable: null };
const promise = "Wins in at most 5 guesses, about 3.500 on average, if the answer is one of the 1,000 likely words.";

test.for([
  ["nothing", { ...noPlan, proof: "none" }, "No guarantee has been found yet."],
  ["a plan", { ...plan, proof: "guarantee" }, `${promise} The search may find a shorter plan.`],
  ["the shortest plan", { ...plan, proof: "minimax" }, `${promise} The average may still come down.`],
  ["the best plan", { ...plan, proof: "full" }, promise],
  [
    "no certain win",
    { ...noPlan, winnable: 998, proof: "full" },
    "No win in six is certain. The best play finds 998 of the 1,000 likely words.",
  ],
])("an opener's claim, with %s proved", ([, figures, claim]) => {
  expect(claimOf(figures, scope)).toBe(claim);
});
