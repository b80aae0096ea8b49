import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Habit } from "../../coach/types.ts";
import { isWon } from "../../game/board.ts";
import { type HabitCase, type HabitFigures, habits } from "../../record/statistics.ts";
import { Fold } from "../../ui/fold.tsx";
import { formatDay } from "../../ui/record/dates.ts";
import { SmallBoard } from "../../ui/tiles.tsx";
import { counted, formatCount } from "../../ui/wording.ts";
import { maskText } from "../../words/gate.ts";
import { type GamesProps, Sheet } from "./sheets.tsx";

/** A slip is called a habit from this many rows. */
const LEAST_ROWS = 3;
const CASES_SHOWN = 5;

/** `did` takes "31 times", and the usual number of words that were left at those rows. */
const ADVICE: Readonly<Record<Habit, { did(times: string, left: number): string; tip: string }>> = {
  "ignored-clue": {
    did: (times) => `You spent a tile on something that your rows had ruled out ${times}`,
    tip: "Before you press Enter, look for grey letters, and for yellow ones in a place that you have tried.",
  },
  "guessed-in-trap": {
    did: (times, left) =>
      `With about ${counted(left, "word")} left, you tried one of them ${times} instead of a safer guess`,
    tip: "When several words differ by one letter, play a word that tests as many of those letters as you can.",
  },
  "tested-too-long": {
    did: (times) => `With a fair chance to win at once, you played a word that could not be the answer ${times}`,
    tip: "With only a few words left, play one of them: it may win, and it tells you something if not.",
  },
  "long-shot": {
    did: (times) => `With likelier words left, you tried an unlikely answer ${times}`,
    tip: "The answer is nearly always an everyday word, and hardly ever a plural or a past tense in -ED.",
  },
  "weak-letters": {
    did: (times, left) => `With about ${counted(left, "word")} left, you chose a guess that split them poorly ${times}`,
    tip: "Think of a few words that fit, and choose the guess with the most letters that they differ in.",
  },
};

export function HabitSheet({ games }: GamesProps): JSX.Element {
  const costliest = habits(games).find(({ cases }) => cases.length >= LEAST_ROWS);
  const reviewed = games.filter(({ report }) => report).length;
  return (
    <Sheet title="The habit that costs most">
      {costliest ? (
        <HabitReport figures={costliest} reviewed={reviewed} />
      ) : (
        <p>None so far: no kind of slip has shown up three times.</p>
      )}
    </Sheet>
  );
}

function HabitReport({ figures, reviewed }: { figures: HabitFigures; reviewed: number }): JSX.Element {
  const { habit, cases, games, lost, cost } = figures;
  const [shown, setShown] = useState(CASES_SHOWN);
  const counts = cases.map(({ game, row }) => game.report?.rows[row]?.before ?? 0).sort((a, b) => a - b);
  const left = counts[counts.length >> 1] ?? 0;
  const lostFirst = cases.toSorted(
    (a, b) => Number(isWon(a.game.rows)) - Number(isWon(b.game.rows)) || b.cost - a.cost,
  );
  return (
    <>
      <p class="record-lead">
        {ADVICE[habit].did(`${formatCount(cases.length)} times`, left)}
        {lost > 0 && `, and lost ${formatCount(lost)} of those games`}.
      </p>
      <p>{ADVICE[habit].tip}</p>
      <p class="note">
        That was in {formatCount(games)} of {counted(reviewed, "reviewed game")}, and cost about{" "}
        {counted(Math.max(1, Math.round(cost)), "guess", "guesses")} in all.
      </p>
      <Fold label="The rows, costliest first">
        <ol class="record-cases">
          {lostFirst.slice(0, shown).map((each) => (
            <Case key={`${each.game.id} ${each.row}`} {...each} />
          ))}
        </ol>
        {cases.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + 2 * CASES_SHOWN)}>
            Show more rows ({formatCount(cases.length - shown)})
          </button>
        )}
      </Fold>
    </>
  );
}

function Case({ game: { day, rows, report }, row }: HabitCase): JSX.Element {
  return (
    <li>
      <SmallBoard rows={rows.slice(0, row + 1)} label="The game up to that row" />
      <p>
        <span class="note">
          {formatDay(day)} · row {row + 1} · {isWon(rows) ? `won in ${rows.length}` : "lost"}
        </span>
        <br />
        {maskText(report?.rows[row]?.text ?? "")}
      </p>
    </li>
  );
}
