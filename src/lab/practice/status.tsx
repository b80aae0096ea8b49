import type { JSX } from "preact";
import { isWon } from "../../game/board.ts";
import type { SignView } from "../../protocol/grade-views.ts";
import { Sign } from "../../ui/sign.tsx";
import { Tiles } from "../../ui/tiles.tsx";
import { counted, wordsOf } from "../../ui/wording.ts";
import { broughtBack, type Practice } from "./game.ts";
import type { Delay, RunningGame } from "./use-game.ts";

function outcome({ game, ending }: Practice): string | null {
  if (isWon(game.rows)) return `You found it in ${counted(game.rows.length, "guess", "guesses")}.`;
  if (!ending) return null;
  const answer = ending.answer.toUpperCase();
  if (ending.left === 1) return `Out of guesses. The word was ${answer}.`;
  return `Out of guesses. ${wordsOf({ count: ending.left, list: game.list, widened: false })} still fit, such as ${answer}.`;
}

/** What is going on in a game that is not over. */
export function progressOf({ game }: Practice, delay: Delay | null): string {
  if (!delay) return `Guess ${game.rows.length + 1} of ${game.variant.maxGuesses}`;
  return delay.resume ? "The adversary ran out of time to think." : "The adversary is still searching.";
}

function LinkButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="link" onClick={onClick}>
      {label}
    </button>
  );
}

interface StatusProps extends RunningGame {
  /** The verdict on the typed word, for a player who has guesses checked as they type. */
  readonly sign: SignView | null;
}

/** The line between the board and the keys. A screen reader also hears each row's colours here. */
export function PracticeStatus({ practice, delay, change, sign }: StatusProps): JSX.Element {
  const { game, refused, entered, left } = practice;
  const last = game.rows.at(-1);
  const ended = outcome(practice);
  return (
    <div class="status">
      <div role="status">
        {last && (
          <span class="spoken">
            <Tiles key={game.rows.length} {...last} />
          </span>
        )}
        {sign && !refused && !entered ? (
          <p class="typed-verdict">
            <Sign {...sign} />
            {sign.headline}
          </p>
        ) : (
          <p class={refused ? "warning" : ended ? "outcome" : "note"}>
            {refused || ended || progressOf(practice, delay)}
          </p>
        )}
      </div>
      {delay?.hurry && <LinkButton label="Take its best reply so far" onClick={delay.hurry} />}
      {delay?.resume && <LinkButton label="Let it think longer" onClick={delay.resume} />}
      {left && !entered && <LinkButton label="Back to your last game" onClick={() => change(broughtBack)} />}
    </div>
  );
}
