import type { JSX } from "preact";
import { isWon } from "../game/board.ts";
import type { Over, Playing } from "../protocol/view.ts";
import type { Act } from "./act.ts";
import { Icon } from "./icons.tsx";
import { SmallBoard } from "./tiles.tsx";
import { counted, wordsOf } from "./wording.ts";

interface SummaryProps {
  readonly screen: Playing | Over;
  /** Whether the player has chosen to see the count without asking. */
  readonly alwaysCount: boolean;
  readonly act: Act;
}

/** What was read, and nothing else. */
export function Summary({ screen, alwaysCount, act }: SummaryProps): JSX.Element {
  const { rows, mode, source } = screen;
  const over = screen.kind === "over";
  // Hand entry and the review draw the rows themselves.
  const withBoard = source !== "hand" && !(over && screen.review?.report);
  const count = !over && alwaysCount ? screen.count : null;
  return (
    <>
      <div class="summary">
        {withBoard && <SmallBoard rows={rows} length={screen.variant.length} />}
        <div>
          <p class="played">
            {over ? (
              <span class="title">{isWon(rows) ? `Solved in ${rows.length}` : "Out of guesses"}</span>
            ) : (
              `${counted(rows.length, "guess", "guesses")} played`
            )}
            <span class="spoken"> · </span>
            <ModeChip screen={screen} act={act} />
          </p>
          {count && <p class="left">{wordsOf(count.scope)} left</p>}
        </div>
      </div>
      {mode === "unknown" && <ModeQuestion over={over} act={act} />}
      {source === "looks" && (
        <p class="note">
          Read from how this page looks. Its words and rules may differ.{" "}
          <button type="button" class="link" onClick={() => act({ type: "correct" })}>
            Correct it
          </button>
        </p>
      )}
      {source === "custom" && !over && <p class="note">Someone made this puzzle, so its answer may be on no list.</p>}
    </>
  );
}

function ModeChip({ screen: { mode, modeLocked }, act }: { screen: Playing | Over; act: Act }): JSX.Element {
  if (mode === "unknown") return <span class="spoken">mode unknown</span>;
  if (modeLocked) return <span class="chip">{mode} mode</span>;
  const hard = mode === "normal";
  return (
    <button
      type="button"
      class="mode"
      aria-label={`${mode} mode: switch to ${hard ? "hard" : "normal"} mode`}
      onClick={() => act({ type: "mode", hard })}
    >
      {mode} mode
      <Icon name="swap" />
    </button>
  );
}

function ModeQuestion({ over, act }: { over: boolean; act: Act }): JSX.Element {
  return (
    <div class="confirm mode-question">
      <p>{over ? "Which mode was it?" : "Which mode is this?"}</p>
      {(["Normal", "Hard"] as const).map((name) => (
        <button
          key={name}
          type="button"
          class="button"
          aria-label={`${name} mode`}
          onClick={() => act({ type: "mode", hard: name === "Hard" })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
