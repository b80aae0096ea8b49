import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Day, dayOf, FIRST_DAY, localDay, puzzleOf } from "../../words/days.ts";

interface DayFormProps {
  /** The day that the game has now. */
  readonly day: Day;
  onChoose(day: Day): void;
  onCancel(): void;
}

/** Asks for a game's day. It starts at the day before, since most misdated games were entered after midnight. */
export function DayForm({ day, onChoose, onCancel }: DayFormProps): JSX.Element {
  const [value, setValue] = useState(dayOf(Math.max(0, puzzleOf(day) - 1)));
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onChoose(value);
  };
  return (
    <form class="actions day-form" onSubmit={submit} data-grows>
      <input
        ref={field}
        type="date"
        class="field"
        aria-label="The game’s day"
        required
        min={FIRST_DAY}
        max={localDay()}
        value={value}
        onInput={(event) => setValue(event.currentTarget.value)}
      />
      <button type="submit" class="button primary">
        Move it
      </button>
      <button type="button" class="link" onClick={onCancel}>
        Cancel
      </button>
    </form>
  );
}
