import type { JSX } from "preact";
import type { EnteredRow } from "../../protocol/draft.ts";
import { COLOUR_NAMES } from "../tiles.tsx";

const NEXT_COLOUR: Readonly<Record<string, string>> = { b: "y", y: "g" };
/** Digits only. A letter always belongs to the next word, wherever the focus is. */
const COLOUR_KEYS: Readonly<Record<string, string>> = { 0: "b", 1: "y", 2: "g" };

interface RowEditorProps {
  readonly row: EnteredRow;
  readonly number: number;
  readonly onPaint: (place: number, colour: string) => void;
  readonly onEdit: () => void;
}

/** A row's letters, each a button that changes its colour. */
export function RowEditor({ row, number, onPaint, onEdit }: RowEditorProps): JSX.Element {
  const { length } = row.colours;
  const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -length, ArrowDown: length };
  const onKey = (event: KeyboardEvent, place: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const colour = COLOUR_KEYS[event.key];
    const step = colour ? 1 : steps[event.key];
    if (!step) return;
    event.preventDefault();
    if (colour) onPaint(place, colour);
    const letter = event.currentTarget as HTMLElement;
    const letters = [...(letter.closest("ol")?.querySelectorAll<HTMLElement>(".letter") ?? [])];
    letters[letters.indexOf(letter) + step]?.focus();
  };
  return (
    <>
      {[...row.colours].map((colour, place) => {
        const letter = row.guess.charAt(place).toUpperCase();
        const isUnsure = row.unsure?.includes(place);
        const state = `${letter || "blank"}, ${COLOUR_NAMES[colour] ?? "no colour yet"}${isUnsure ? ", unsure" : ""}`;
        return (
          <button
            key={place}
            type="button"
            class={isUnsure ? "letter unsure" : "letter"}
            tabIndex={place === 0 ? 0 : -1}
            aria-label={`Row ${number}, letter ${place + 1}: ${state}`}
            onClick={() => onPaint(place, NEXT_COLOUR[colour] ?? "b")}
            onKeyDown={(event) => onKey(event, place)}
          >
            <span class={`tile tile-${colour === "?" ? "empty" : colour}`}>{letter}</span>
          </button>
        );
      })}
      <button type="button" class="link row-action" aria-label={`Edit row ${number}`} onClick={onEdit}>
        Edit
      </button>
    </>
  );
}
