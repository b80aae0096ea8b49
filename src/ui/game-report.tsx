import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameReport, RowReport } from "../coach/types.ts";
import { isAllGreen } from "../game/types.ts";
import { Fold, FoldButton } from "./fold.tsx";
import { Ignored } from "./reveals/check.tsx";
import { WordColumns } from "./reveals/word-list.tsx";
import { Sign } from "./sign.tsx";
import { SmallBoard, Tiles } from "./tiles.tsx";
import { counted, formatCount } from "./wording.ts";

const TOP_SCORE = 99;

/** A graded game, as the panel and the record show it. */
export function GameReportView({ report }: { report: GameReport }): JSX.Element {
  return (
    <div class="stack">
      <ReportLead report={report} />
      <ReportRows report={report} />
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

export function ReportRows({ report: { rows, line } }: { report: GameReport }): JSX.Element {
  const [explained, setExplained] = useState(false);
  return (
    <>
      <div class="stack ruled" data-grows>
        <FoldButton label="Explain each row" open={explained} onToggle={setExplained} />
        <p class="review-head note" aria-hidden="true">
          <span />
          <span>Words left</span>
          <span>Skill</span>
          <span>Luck</span>
        </p>
        <ol class={explained ? "review explained" : "review"} aria-label="Your guesses">
          {rows.map((row, index) => (
            <ReportRow key={index} row={row} explained={explained} />
          ))}
        </ol>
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

function ReportRow({ row, explained }: { row: RowReport; explained: boolean }): JSX.Element {
  const { guess, colours, after, skill, luckScore, text, warning, ignored, wordsLeft } = row;
  const won = isAllGreen(colours);
  const label =
    after > wordsLeft.length ? `The likeliest ${wordsLeft.length} words left` : `${counted(after, "word")} left`;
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
        <Cell name={won ? "" : "Words left"} value={won ? "solved" : formatCount(after)} />
        <Cell name="Skill" value={skill} />
        <Cell name="Luck" value={luckScore} />
      </p>
      {explained && (
        <>
          <p class={warning ? "warning" : undefined}>{text}</p>
          {row.slip && <Ignored clues={ignored} />}
          {wordsLeft.length > 0 && (
            <Fold label={label}>
              <WordColumns label={`Words left after ${guess.toUpperCase()}`} words={wordsLeft.map((word) => [word])} />
            </Fold>
          )}
        </>
      )}
    </li>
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
