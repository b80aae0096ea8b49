import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isWon } from "../../game/board.ts";
import type { RecordEdit } from "../../record/edits.ts";
import { answerOf, compareGames, type RecordedGame } from "../../record/format.ts";
import { Icon } from "../../ui/icons.tsx";
import { formatDay } from "../../ui/record/dates.ts";
import { formatCount } from "../../ui/wording.ts";
import { mask } from "../../words/gate.ts";
import { GameDetails } from "./game-details.tsx";
import { Sheet } from "./sheets.tsx";

const FIRST_SHOWN = 14;
const MORE_SHOWN = 50;

export interface GameActions {
  edit(edit: RecordEdit): void;
  restore(game: RecordedGame): void;
}

interface GameListProps {
  readonly games: readonly RecordedGame[];
  /** The game that has just been deleted. It keeps its place, with a way back. */
  readonly deleted: RecordedGame | null;
  readonly waiting: readonly RecordedGame[];
  /** The id of the game that is open. */
  readonly open: string | null;
  readonly actions: GameActions;
  onOpen(id: string | null): void;
}

/** "FIGHT in 4", "Lost to FUNNY" or "Lost". */
export function titleOf(game: RecordedGame): string {
  const answer = mask(answerOf(game) ?? "").toUpperCase();
  return isWon(game.rows) ? `${answer} in ${game.rows.length}` : answer ? `Lost to ${answer}` : "Lost";
}

export function GameList({ games, deleted, waiting, open, actions, onOpen }: GameListProps): JSX.Element | null {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [onlyLosses, setOnlyLosses] = useState(false);
  const all = deleted && !games.some(({ id }) => id === deleted.id) ? [...games, deleted].sort(compareGames) : games;
  const losses = all.filter(({ rows }) => !isWon(rows));
  const offersLosses = losses.length > 0 && all.length > FIRST_SHOWN;
  const listed = onlyLosses && offersLosses ? losses : all;
  if (all.length === 0) return null;
  return (
    <Sheet title="Your games">
      {offersLosses && (
        <button type="button" class="link" onClick={() => setOnlyLosses(!onlyLosses)}>
          {onlyLosses ? "Show all games" : `Show only losses (${formatCount(losses.length)})`}
        </button>
      )}
      {waiting.length > 1 && (
        <p class="note">Reviewing while this page is open: {formatCount(waiting.length)} games to go.</p>
      )}
      <ol class="record-games">
        {listed
          .slice(-shown)
          .reverse()
          .map((game) => {
            const [isOpen, isDeleted] = [open === game.id, game === deleted];
            return (
              <li key={game.id}>
                <GameLine
                  game={game}
                  state={isDeleted ? "deleted" : isOpen ? "open" : "closed"}
                  onPress={() => (isDeleted ? actions.restore(game) : onOpen(isOpen ? null : game.id))}
                />
                {isOpen && !isDeleted && (
                  <GameDetails game={game} isWaiting={waiting.includes(game)} onEdit={actions.edit} />
                )}
              </li>
            );
          })}
      </ol>
      {listed.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show earlier games ({formatCount(listed.length - shown)})
        </button>
      )}
    </Sheet>
  );
}

/** The button that Delete leaves behind takes the focus, which would otherwise be lost. */
const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

function GameLine(props: { game: RecordedGame; state: "open" | "closed" | "deleted"; onPress(): void }): JSX.Element {
  const { game, state, onPress } = props;
  const { report } = game;
  if (state === "deleted") {
    return (
      <p class="record-game">
        <span>{titleOf(game)} is deleted.</span>
        <button ref={takeFocus} type="button" class="link" onClick={onPress}>
          Undo
        </button>
      </p>
    );
  }
  const scores = [
    report?.skill != null && `skill ${report.skill}`,
    report?.luckScore != null && `luck ${report.luckScore}`,
  ];
  return (
    <button type="button" class="record-game" aria-expanded={state === "open"} onClick={onPress}>
      <span>
        <b>{titleOf(game)}</b> <span class="note">{formatDay(game.day)}</span>
      </span>{" "}
      <span class="note">{scores.filter(Boolean).join(" · ")}</span>
      <Icon name="chevron" />
    </button>
  );
}
