import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RowReport } from "../../coach/types.ts";
import { isAllGreen } from "../../game/types.ts";
import { FoldButton } from "../fold.tsx";
import { Ignored } from "../reveals/check.tsx";
import { WordColumns } from "../reveals/word-list.tsx";
import { Sign } from "../sign.tsx";
import { Tiles } from "../tiles.tsx";
import { counted, formatCount } from "../wording.ts";
import { Splits } from "./splits.tsx";

interface ReportRowProps {
  readonly row: RowReport;
  readonly explained: boolean;
  readonly onRetry: (() => void) | undefined;
}

export function ReportRow({ row, explained, onRetry }: ReportRowProps): JSX.Element {
  const { guess, colours, after, rare, skill, forced, luckScore, warning } = row;
  const won = isAllGreen(colours);
  return (
    <li>
      <p class="review-head">
        <span class="played-row">
          <Tiles guess={guess} colours={colours} />
          {warning && (
            <>
              <Sign tone="warning" />
              <span class="spoken">A risky guess.</span>
            </>
          )}
        </span>
        <Cell name={won ? "" : "Words left"} value={won ? "solved" : `${formatCount(after)}${rare ? " rare" : ""}`} />
        <Cell name="Skill" value={forced ? null : skill} />
        <Cell name="Luck" value={luckScore} />
      </p>
      {explained && <Explanation row={row} onRetry={onRetry} />}
    </li>
  );
}

function Explanation({ row, onRetry }: Omit<ReportRowProps, "explained">): JSX.Element {
  const { guess, after, text, warning, slip, ignored, wordsLeft, splits } = row;
  const [listed, setListed] = useState(false);
  const label =
    after > wordsLeft.length ? `The likeliest ${wordsLeft.length} words left` : `${counted(after, "word")} left`;
  return (
    <>
      {splits && splits.length > 0 && <Splits splits={splits} />}
      <p class={warning ? "warning" : undefined}>{text}</p>
      {slip && <Ignored clues={ignored.filter((clue) => !text.includes(clue))} />}
      <div class="stack" data-grows>
        <div class="row-actions">
          {wordsLeft.length > 0 && <FoldButton label={label} open={listed} onToggle={setListed} />}
          {onRetry && (slip || splits?.length) ? (
            <button type="button" class="link" onClick={onRetry}>
              Try this row again
            </button>
          ) : null}
        </div>
        {listed && (
          <WordColumns label={`Words left after ${guess.toUpperCase()}`} words={wordsLeft.map((word) => [word])} />
        )}
      </div>
    </>
  );
}

function Cell({ name, value }: { name: string; value: string | number | null }): JSX.Element {
  if (value === null) return <span aria-hidden="true">–</span>;
  return (
    <span>
      <span class="spoken"> {name} </span>
      {value}
    </span>
  );
}
