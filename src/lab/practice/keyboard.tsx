import type { JSX } from "preact";
import type { Row } from "../../game/types.ts";
import { COLOUR_NAMES } from "../../ui/tiles.tsx";
import { BACKSPACE, colourOfLetter, ENTER, type Key } from "./game.ts";

const LINES: readonly (readonly Key[])[] = [[..."qwertyuiop"], [..."asdfghjkl"], [BACKSPACE, ..."zxcvbnm", ENTER]];

/** The on-screen keys. Tab passes them by: whoever has that key has the letters too. */
export function Keyboard({ rows, press }: { rows: readonly Row[]; press(key: Key): void }): JSX.Element {
  const button = (key: Key): JSX.Element => {
    const colour = colourOfLetter(key, rows);
    const name = key.length === 1 ? key.toUpperCase() : key;
    return (
      <button
        key={key}
        type="button"
        tabIndex={-1}
        class={key.length === 1 ? `key key-${colour ?? "new"}` : `key wide${key === ENTER ? " enter" : ""}`}
        aria-label={colour ? `${name}, ${COLOUR_NAMES[colour]}` : name}
        onClick={() => press(key)}
      >
        {key === BACKSPACE ? (
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 5h12v14H9l-6-7ZM12 9.5l5 5M17 9.5l-5 5" />
          </svg>
        ) : (
          name
        )}
      </button>
    );
  };
  return (
    <fieldset class="keyboard" aria-label="Keyboard">
      {LINES.map((line, index) => (
        <div key={index}>{line.map(button)}</div>
      ))}
    </fieldset>
  );
}
