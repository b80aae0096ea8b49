import type { JSX } from "preact";
import { Tiles } from "../../ui/tiles.tsx";
import { isOver, type Practice, typedAhead } from "./game.ts";

function OpenRow({ typed, length }: { typed: string; length: number }): JSX.Element {
  const letters = [...typed.toUpperCase()];
  return (
    <span class="tiles" role="img" aria-label={typed ? `Typed: ${letters.join(" ")}` : "Empty"}>
      {Array.from({ length }, (_, place) => (
        <span key={place} class={letters[place] ? "tile tile-empty typed" : "tile tile-empty"}>
          {letters[place]}
        </span>
      ))}
    </span>
  );
}

export function PracticeBoard({ practice }: { practice: Practice }): JSX.Element {
  const { rows, variant } = practice.game;
  const current = isOver(practice.game) ? -1 : rows.length;
  const look = practice.refused ? "current refused" : practice.entered ? "current waits" : "current";
  const typed = { [current]: practice.typed, [current + 1]: typedAhead(practice) };
  return (
    <ol class="rows" aria-label="Your guesses" style={{ "--letters": variant.length }}>
      {Array.from({ length: variant.maxGuesses }, (_, index) => {
        const row = rows[index];
        return (
          <li key={index} class={row ? "landed" : index === current ? look : undefined}>
            {row ? <Tiles {...row} /> : <OpenRow typed={typed[index] ?? ""} length={variant.length} />}
          </li>
        );
      })}
    </ol>
  );
}
