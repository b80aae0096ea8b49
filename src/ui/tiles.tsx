import type { JSX } from "preact";
import type { Row } from "../game/types.ts";
import { WORDLE } from "../game/variant.ts";

export const COLOUR_NAMES: Readonly<Record<string, string>> = {
  g: "right place",
  y: "wrong place",
  b: "not in the word",
};

/** A word in its colours. The shapes differ too: a disc for the right place, a ring for the wrong one. */
export function Tiles({ guess, colours }: Row): JSX.Element {
  const letters = [...guess.toUpperCase()];
  const label = letters.map((letter, place) => `${letter} ${COLOUR_NAMES[colours.charAt(place)]}`).join(", ");
  return (
    <span class="tiles" role="img" aria-label={label}>
      {letters.map((letter, place) => (
        <span key={place} class={`tile tile-${colours[place]}`}>
          {letter}
        </span>
      ))}
    </span>
  );
}

interface SmallBoardProps {
  readonly rows: readonly Row[];
  readonly label?: string;
  /** The tiles that stand for a board with no rows. */
  readonly length?: number;
  /** The rows to mark as at fault, counted from 1. */
  readonly culprits?: number[];
}

export function SmallBoard({
  rows,
  label = "The board as read",
  culprits = [],
  length = WORDLE.length,
}: SmallBoardProps): JSX.Element {
  if (rows.length === 0) {
    return (
      <span class="board tiles" role="img" aria-label="An empty board">
        {Array.from({ length }, (_, place) => (
          <span key={place} class="tile tile-empty" />
        ))}
      </span>
    );
  }
  return (
    <ol class="board" aria-label={label}>
      {rows.map((row, index) => (
        <li key={index} class={culprits.includes(index + 1) ? "culprit" : undefined}>
          <Tiles {...row} />
        </li>
      ))}
    </ol>
  );
}
