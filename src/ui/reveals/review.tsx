import type { JSX } from "preact";
import { isWon } from "../../game/board.ts";
import type { Row } from "../../game/types.ts";
import { retryQuery } from "../../protocol/retry.ts";
import type { Over } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { CopyButton } from "../copy-button.tsx";
import { ReportLead, ReportRows } from "../game-report.tsx";
import { AnswerForm } from "../review/answer-form.tsx";
import { Card, Unfinished } from "./card.tsx";

export function ReviewCard({ screen: { review, mode }, act }: { screen: Over; act: Act }): JSX.Element {
  const report = review?.report;
  const retry = (rows: readonly Row[]): void => {
    if (review)
      act({ type: "open", page: "lab", at: retryQuery({ rows, hard: review.hard, variant: review.variant }) });
  };
  const lead = review && (
    <div class="stack" data-phase={report ? "done" : review.phase}>
      {report ? <ReportLead report={report} /> : <p>Grading your guesses…</p>}
      {report && mode === "unknown" && <p class="note">Graded as hard mode, until you say which you played.</p>}
    </div>
  );
  return (
    <Card
      name="review"
      label="Review my game"
      open={review !== null}
      onPress={() => act({ type: "reveal", what: "review", shown: review === null })}
      lead={lead}
    >
      {review && !report && <Unfinished phase={review.phase} act={act} />}
      {review && report && (
        <>
          <ReportRows report={report} onRetry={retry} />
          <div class="review-foot" data-grows>
            {!isWon(report.rows) && (
              <AnswerForm
                rows={report.rows}
                answer={review.answer}
                onAnswer={(word) => act({ type: "answer", word })}
              />
            )}
            <CopyButton label="Copy a summary" text={review.summary} />
          </div>
        </>
      )}
    </Card>
  );
}
