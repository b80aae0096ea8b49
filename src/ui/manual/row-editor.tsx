import type { JSX } from "preact";
import { type Row, WORD_LENGTH } from "../../game/types.ts";
import { Icon } from "../icons.tsx";
import { COLOUR_NAMES } from "../tiles.tsx";

const NEXT_COLOUR: Readonly<Record<string, string>> = { b: "y", y: "g", g: "b" };
const COLOUR_KEYS: Readonly<Record<string, string>> = { g: "g", 2: "g", y: "y", 1: "y", b: "b", x: "b", 0: "b" };
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WORD_LENGTH,
  ArrowDown: WORD_LENGTH,
};

interface RowEditorProps {
  readonly row: Row;
  readonly index: number;
  readonly atFault: boolean;
  readonly onPaint: (place: number, colour: string) => void;
  readonly onRemove: () => void;
  /** Moves the focus to a tile, counted from 0 across the whole board. */
  readonly onMove: (tile: number) => void;
}

export function RowEditor({ row, index, atFault, onPaint, onRemove, onMove }: RowEditorProps): JSX.Element {
  const onKey = (event: KeyboardEvent, place: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const colour = COLOUR_KEYS[event.key.toLowerCase()];
    const step = colour ? 1 : STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    if (colour) onPaint(place, colour);
    onMove(index * WORD_LENGTH + place + step);
  };
  return (
    <li class={atFault ? "culprit" : undefined}>
      <span class="note" aria-hidden="true">
        {index + 1}
      </span>
      <span class="tiles">
        {[...row.colours].map((colour, place) => {
          const letter = row.guess.charAt(place).toUpperCase();
          return (
            <button
              key={place}
              type="button"
              class={`tile tile-${colour}`}
              aria-label={`Row ${index + 1}, letter ${place + 1}: ${letter}, ${COLOUR_NAMES[colour]}`}
              onClick={() => onPaint(place, NEXT_COLOUR[colour] ?? "b")}
              onKeyDown={(event) => onKey(event, place)}
            >
              {letter}
            </button>
          );
        })}
      </span>
      <button type="button" class="tool" aria-label={`Remove row ${index + 1}`} onClick={onRemove}>
        <Icon name="close" />
      </button>
    </li>
  );
}
