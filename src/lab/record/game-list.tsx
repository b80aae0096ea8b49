import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeHelp } from "../../coach/help.ts";
import { maskedReport } from "../../coach/review/masked.ts";
import { shareText } from "../../coach/share.ts";
import { isWon } from "../../game/board.ts";
import { gameKey, type RecordedGame } from "../../record/format.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { GameReportView } from "../../ui/game-report.tsx";
import { Icon } from "../../ui/icons.tsx";
import { SmallBoard } from "../../ui/tiles.tsx";
import { formatCount } from "../../ui/wording.ts";
import { puzzleOf } from "../../words/days.ts";
import { formatDay } from "./dates.ts";
import { type GamesProps, Sheet } from "./sheets.tsx";

const FIRST_SHOWN = 14;
const MORE_SHOWN = 50;

export function GameList({ games, isGrading }: GamesProps & { isGrading: boolean }): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [open, setOpen] = useState<string | null>(null);
  return (
    <Sheet title="Your games">
      <ol class="record-games">
        {games
          .slice(-shown)
          .reverse()
          .map((game) => {
            const key = gameKey(game);
            return (
              <li key={key}>
                <button
                  type="button"
                  class="record-game"
                  aria-expanded={open === key}
                  onClick={() => setOpen(open === key ? null : key)}
                >
                  <GameLine game={game} />
                </button>
                {open === key && <GameDetails game={game} isGrading={isGrading} />}
              </li>
            );
          })}
      </ol>
      {games.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show earlier games ({formatCount(games.length - shown)})
        </button>
      )}
    </Sheet>
  );
}

function GameLine({ game: { day, rows, report } }: { game: RecordedGame }): JSX.Element {
  const scores = [
    report?.skill != null && `skill ${report.skill}`,
    report?.luckScore != null && `luck ${report.luckScore}`,
  ];
  return (
    <>
      <span>
        <b>{isWon(rows) ? `${rows.at(-1)?.guess.toUpperCase()} in ${rows.length}` : "Lost"}</b>{" "}
        <span class="note">{formatDay(day)}</span>
      </span>{" "}
      <span class="note">{scores.filter(Boolean).join(" · ")}</span>
      <Icon name="chevron" />
    </>
  );
}

function GameDetails({ game, isGrading }: { game: RecordedGame; isGrading: boolean }): JSX.Element {
  const { kind, day, variant, rows, mode, help, report } = game;
  const puzzle = kind === "puzzle" && puzzleOf(day) >= 0 ? puzzleOf(day) : null;
  const about = [
    puzzle !== null && `No. ${formatCount(puzzle)}`,
    mode !== "unknown" && `${mode} mode`,
    describeHelp(help),
  ];
  const scores = { skill: report?.skill ?? null, luckScore: report?.luckScore ?? null, ...variant };
  return (
    <div class="record-details">
      <p class="note">{about.filter(Boolean).join(" · ")}</p>
      {report ? (
        <GameReportView report={maskedReport(report)} />
      ) : (
        <>
          <SmallBoard rows={rows} label="Your guesses" />
          <p>{isGrading ? "Reviewing this game…" : "This game could not be reviewed."}</p>
        </>
      )}
      <CopyButton label="Copy a summary" text={shareText({ rows, puzzle, hard: mode === "hard", help, ...scores })} />
    </div>
  );
}
