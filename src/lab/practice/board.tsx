import type { JSX } from "preact";
import { GAME_ROWS, WORD_LENGTH } from "../../game/types.ts";
import { Tiles } from "../../ui/tiles.tsx";
import { isOver, type Practice } from "./game.ts";

function OpenRow({ typed }: { typed: string }): JSX.Element {
  const letters = [...typed.toUpperCase()];
  return (
    <span class="tiles" role="img" aria-label={typed ? `Typed: ${letters.join(" ")}` : "Empty"}>
      {Array.from({ length: WORD_LENGTH }, (_, place) => (
        <span key={place} class={letters[place] ? "tile tile-empty typed" : "tile tile-empty"}>
          {letters[place]}
        </span>
      ))}
    </span>
  );
}

export function Board({ game }: { game: Practice }): JSX.Element {
  const { rows } = game.terms;
  const current = isOver(rows) ? -1 : rows.length;
  const look = game.refused ? "current refused" : game.entered ? "current waits" : "current";
  return (
    <ol class="rows" aria-label="Your guesses">
      {Array.from({ length: GAME_ROWS }, (_, index) => {
        const row = rows[index];
        return (
          <li key={index} class={row ? "landed" : index === current ? look : undefined}>
            {row ? <Tiles {...row} /> : <OpenRow typed={index === current ? game.typed : ""} />}
          </li>
        );
      })}
    </ol>
  );
}
