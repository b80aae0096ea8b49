import { during, mapWork, review, run } from "../../solver/index.ts";
import type { ExactReview, ExactReviewRow, Question, Work } from "../../solver/types.ts";
import type { CoachedReview, FullReview } from "../types.ts";
import { coachReview } from "./index.ts";

function joined(exact: ExactReview, coached: CoachedReview): FullReview {
  const rows = coached.rows.map((row, index) => ({ ...row, ...(exact.rows[index] as ExactReviewRow) }));
  return { ...exact, ...coached, rows };
}

/** The review, and then the exact search's figures for each row, which can take minutes. */
export function* fullReview(question: Question): Work<FullReview> {
  const unsearched = run(review(question), () => true);
  const coached = yield* during(coachReview(question), (soFar) => joined(unsearched, soFar));
  return yield* mapWork(review(question), (exact) => joined(exact, coached));
}

/**
 * The review with `expected`, `cost` and `luck` in hundredths that add up as the exact figures do. Each row's luck
 * takes up the rounding so far, so it is within a hundredth or two of the exact one.
 */
export function roundedFigures<T extends ExactReview>(review: T): T {
  if (review.expected === null) return review;
  const expected = Math.round(100 * review.expected);
  let exact = 100 * review.expected;
  let printed = expected;
  const rows = review.rows.map((row) => {
    if (row.cost === null || row.luck === null) return row;
    const cost = Math.round(100 * row.cost);
    exact += 100 * (row.cost - row.luck);
    const luck = printed + cost - Math.round(exact);
    printed += cost - luck;
    return { ...row, cost: cost / 100, luck: luck / 100 };
  });
  return { ...review, expected: expected / 100, rows };
}
