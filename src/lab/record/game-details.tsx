import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeHelp } from "../../coach/help.ts";
import { maskedReport } from "../../coach/review/masked.ts";
import { shareText } from "../../coach/share.ts";
import { isWon } from "../../game/board.ts";
import type { Row } from "../../game/types.ts";
import { retryQuery } from "../../protocol/retry.ts";
import type { RecordEdit } from "../../record/edits.ts";
import type { RecordedGame } from "../../record/format.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { GameReportView } from "../../ui/game-report.tsx";
import { DayForm } from "../../ui/record/day-form.tsx";
import { AnswerForm } from "../../ui/review/answer-form.tsx";
import { SmallBoard } from "../../ui/tiles.tsx";
import { formatCount } from "../../ui/wording.ts";
import { puzzleOf } from "../../words/days.ts";

interface GameDetailsProps {
  readonly game: RecordedGame;
  /** Whether its review is still to come. */
  readonly isWaiting: boolean;
  onEdit(edit: RecordEdit): void;
}

export function GameDetails({ game, isWaiting, onEdit }: GameDetailsProps): JSX.Element {
  const { id, kind, day, origin, variant, rows, mode, help, report } = game;
  const [isMoving, setMoving] = useState(false);
  const puzzle = kind === "puzzle" && puzzleOf(day) >= 0 ? puzzleOf(day) : null;
  const about = [
    puzzle !== null && `No. ${formatCount(puzzle)}`,
    mode !== "unknown" && `${mode} mode`,
    describeHelp(help),
    origin === "file" && "imported",
  ];
  const scores = { skill: report?.skill ?? null, luckScore: report?.luckScore ?? null };
  const summary = shareText({ rows, puzzle, hard: mode === "hard", help, ...scores, maxGuesses: variant.maxGuesses });
  const move = (to: string): void => {
    setMoving(false);
    onEdit({ type: "redate", id, day: to });
  };
  const retry = (before: readonly Row[]): void => {
    location.hash = `#practice?${retryQuery({ rows: before, hard: mode === "hard", variant })}`;
  };
  return (
    <div class="record-details">
      <p class="note">{about.filter(Boolean).join(" · ")}</p>
      {report ? (
        <GameReportView report={maskedReport(report)} onRetry={retry} />
      ) : (
        <>
          <SmallBoard rows={rows} label="Your guesses" />
          <p>{isWaiting ? "Reviewing this game…" : "This game could not be reviewed."}</p>
        </>
      )}
      {!isWon(rows) && (
        <AnswerForm rows={rows} answer={game.answer} onAnswer={(word) => onEdit({ type: "answer", id, word })} />
      )}
      <div class="actions">
        <CopyButton label="Copy a summary" text={summary} />
        <button type="button" class="link" aria-expanded={isMoving} onClick={() => setMoving(!isMoving)}>
          Another day…
        </button>
        <button type="button" class="link erase" onClick={() => onEdit({ type: "delete", id })}>
          Delete
        </button>
      </div>
      {isMoving && <DayForm day={day} onChoose={move} onCancel={() => setMoving(false)} />}
    </div>
  );
}
