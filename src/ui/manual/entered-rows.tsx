import type { JSX } from "preact";
import { paint, removeRow, respell } from "./edits.ts";
import { RowEditor } from "./row-editor.tsx";
import { RowMender } from "./row-mender.tsx";
import type { DraftEditing } from "./use-draft.ts";

interface EnteredRowsProps extends Pick<DraftEditing, "draft" | "edit"> {
  /** The rows at fault, counted from 1. */
  readonly culprits: readonly number[];
  /** The index of the row whose word is being changed. */
  readonly mending: number | null;
  readonly onMend: (index: number) => void;
  readonly onMended: () => void;
}

export function EnteredRows({ draft, edit, culprits, mending, onMend, onMended }: EnteredRowsProps): JSX.Element {
  const { length } = draft.variant;
  return (
    <ol class={`entered letters-${length}`} aria-label="Your board">
      {draft.rows.map((row, index) => (
        <li key={index} class={culprits.includes(index + 1) ? "culprit" : undefined}>
          <span class="note" aria-hidden="true">
            {index + 1}
          </span>
          {index === mending ? (
            <RowMender
              guess={row.guess}
              length={length}
              number={index + 1}
              onWord={(word) => edit((now) => respell(now, index, word))}
              onDone={(text) => (text === "" || edit((now) => respell(now, index, text))) && onMended()}
              onCancel={onMended}
              onRemove={() => {
                onMended();
                edit((now) => removeRow(now, index));
              }}
            />
          ) : (
            <RowEditor
              row={row}
              number={index + 1}
              onPaint={(place, colour) => edit((now) => paint(now, index, place, colour))}
              onEdit={() => onMend(index)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
