import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameReport } from "../coach/types.ts";
import { isAllGreen, type Row } from "../game/types.ts";
import { Fold, FoldButton } from "./fold.tsx";
import { ReportRow } from "./review/report-row.tsx";
import { SmallBoard } from "./tiles.tsx";
import { counted } from "./wording.ts";

const TOP_SCORE = 99;

interface ReportProps {
  readonly report: GameReport;
  /** Opens the board as it stood before a row. Without it, no row offers that. */
  readonly onRetry?: (before: readonly Row[]) => void;
}

/** A graded game, as the panel and the record show it. */
export function GameReportView({ report, onRetry }: ReportProps): JSX.Element {
  return (
    <div class="stack">
      <ReportLead report={report} />
      <ReportRows report={report} {...(onRetry && { onRetry })} />
    </div>
  );
}

/** Skill, luck and the turning point. */
export function ReportLead({ report: { skill, luckScore, text } }: { report: GameReport }): JSX.Element {
  return (
    <>
      <div class="scores">
        {skill !== null && <Score name="Skill" score={skill} />}
        {luckScore !== null && <Score name="Luck" score={luckScore} />}
      </div>
      <p class="turning-point">{text}</p>
    </>
  );
}

function Score({ name, score }: { name: string; score: number }): JSX.Element {
  return (
    <p class="score" data-score={name.toLowerCase()}>
      {name} <b>{score}</b>
      <span class="note">/{TOP_SCORE}</span>
      <span class="gauge" aria-hidden="true">
        <span style={{ width: `${(100 * score) / TOP_SCORE}%` }} />
      </span>
    </p>
  );
}

export function ReportRows({ report: { rows, line }, onRetry }: ReportProps): JSX.Element {
  const [explained, setExplained] = useState(false);
  return (
    <>
      <div class="stack ruled" data-grows>
        <div class="review-head note">
          <FoldButton label="Explain each row" open={explained} onToggle={setExplained} />
          <span aria-hidden="true">Words left</span>
          <span aria-hidden="true">Skill</span>
          <span aria-hidden="true">Luck</span>
        </div>
        <ol class={explained ? "review explained" : "review"} aria-label="Your guesses">
          {rows.map((row, index) => (
            <ReportRow
              key={index}
              row={row}
              explained={explained}
              onRetry={onRetry && (() => onRetry(rows.slice(0, index)))}
            />
          ))}
        </ol>
        {explained && rows.some(({ forced }) => forced) && (
          <p class="note">A row with no real choice has no skill score, and does not count.</p>
        )}
      </div>
      {line && (
        <Fold label="How Lifeline would have played">
          <div class="own-line">
            <SmallBoard rows={line} label="Lifeline’s guesses" />
            <p>
              From your opener, Lifeline{" "}
              {isAllGreen(line.at(-1)?.colours)
                ? `takes ${counted(line.length, "guess", "guesses")}`
                : "loses this one"}
              .
            </p>
          </div>
        </Fold>
      )}
    </>
  );
}
