import type { JSX } from "preact";
import { isWon } from "../../game/board.ts";
import { GAME_ROWS } from "../../game/types.ts";
import { Tiles } from "../../ui/tiles.tsx";
import { counted, wordsOf } from "../../ui/wording.ts";
import type { Practice } from "./game.ts";
import type { RunningGame } from "./use-game.ts";

function outcome({ terms, ending }: Practice): string | null {
  if (isWon(terms.rows)) return `You found it in ${counted(terms.rows.length, "guess", "guesses")}.`;
  if (!ending) return null;
  const answer = ending.answer.toUpperCase();
  if (ending.left === 1) return `Out of guesses. The word was ${answer}.`;
  return `Out of guesses. ${wordsOf({ count: ending.left, list: terms.list, widened: false })} still fit, such as ${answer}.`;
}

/** The line between the board and the keys. A screen reader also hears each row's colours here. */
export function Status({ game, hurry }: Pick<RunningGame, "game" | "hurry">): JSX.Element {
  const { rows } = game.terms;
  const last = rows.at(-1);
  const ended = outcome(game);
  const plain = hurry ? "The adversary is still searching." : `Guess ${rows.length + 1} of ${GAME_ROWS}`;
  return (
    <div class="status">
      <div role="status">
        {last && (
          <span class="spoken">
            <Tiles key={rows.length} {...last} />
          </span>
        )}
        <p class={game.refused ? "warning" : ended ? "outcome" : "note"}>{game.refused || ended || plain}</p>
      </div>
      {hurry && (
        <button type="button" class="link" onClick={hurry}>
          Take its best reply so far
        </button>
      )}
    </div>
  );
}
