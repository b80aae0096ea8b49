import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWord, type Word } from "../../game/types.ts";
import { WordField } from "./word-field.tsx";

interface RowMenderProps {
  readonly guess: Word;
  readonly length: number;
  readonly number: number;
  /** Called as soon as the field holds a whole word, so that leaving it in any way loses nothing. */
  readonly onWord: (word: Word) => void;
  readonly onDone: (text: string) => void;
  readonly onCancel: () => void;
  readonly onRemove: () => void;
}

/** Stands in a row's place while its word is being changed. */
export function RowMender({ guess, length, number, onWord, onDone, onCancel, onRemove }: RowMenderProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const field = (): HTMLInputElement | null | undefined => form.current?.querySelector("input");
  const typed = (): string => (field()?.value ?? "").normalize("NFKC").trim().toLowerCase();
  useLayoutEffect(() => {
    field()?.focus();
    field()?.select();
  }, []);
  return (
    <form
      class="mender"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        onDone(typed());
      }}
    >
      <WordField
        aria-label={`Word of row ${number}`}
        defaultValue={useRef(guess).current}
        onInput={() => isWord(typed(), length) && onWord(typed())}
        onKeyDown={(event) => {
          if (event.key !== "Escape") return;
          // Escape would otherwise close the whole panel.
          event.preventDefault();
          event.stopPropagation();
          onCancel();
        }}
      />
      <button type="button" class="button" aria-label={`Remove row ${number}`} onClick={onRemove}>
        Remove
      </button>
      <button type="submit" class="link row-action" aria-label={`Done with row ${number}`}>
        Done
      </button>
    </form>
  );
}
