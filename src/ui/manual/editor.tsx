import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../protocol/draft.ts";
import { localDay } from "../../words/days.ts";
import type { Act } from "../act.ts";
import { clear, faultOf, paint, removeRow, respell, undo } from "./edits.ts";
import { NextWord } from "./next-word.tsx";
import { paste } from "./pasting.ts";
import { RowEditor } from "./row-editor.tsx";
import { RowMender } from "./row-mender.tsx";
import { useDraft } from "./use-draft.ts";
import { usePanelInput } from "./use-panel-input.ts";

/** Hand entry: the rows so far, and the field for the next word. */
export function Editor({ saved, takesFocus, act }: { saved: Draft; takesFocus: boolean; act: Act }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const { draft, refusal, edit } = useDraft(saved, act);
  /** The index of the row whose word is being changed. */
  const [mending, setMending] = useState<number | null>(null);
  const focusNextWord = (): void => root.current?.querySelector<HTMLElement>(".add input")?.focus();
  const stopMending = (): void => {
    if (mending !== null) focusNextWord();
    setMending(null);
  };
  const editBoard: typeof edit = (next) => {
    stopMending();
    return edit(next);
  };
  usePanelInput(root, { onPaste: (text) => editBoard((now) => paste(now, text)), onUndo: () => editBoard(undo) });
  useLayoutEffect(() => {
    if (takesFocus) focusNextWord();
  }, [takesFocus]);

  const fault = faultOf(draft);
  const mistake = refusal ?? fault;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only stops a press of a button from moving the focus
    <div class="editor" ref={root} onMouseDown={keepFocus}>
      {draft.rows.length > 0 && (
        <ol class="entered" aria-label="Your board">
          {draft.rows.map((row, index) => (
            <li key={index} class={fault?.rows.includes(index + 1) ? "culprit" : undefined}>
              <span class="note" aria-hidden="true">
                {index + 1}
              </span>
              {index === mending ? (
                <RowMender
                  guess={row.guess}
                  length={draft.variant.length}
                  number={index + 1}
                  onWord={(word) => edit((now) => respell(now, index, word))}
                  onDone={(text) => (text === "" || edit((now) => respell(now, index, text))) && stopMending()}
                  onCancel={stopMending}
                  onRemove={() => editBoard((now) => removeRow(now, index))}
                />
              ) : (
                <RowEditor
                  row={row}
                  number={index + 1}
                  onPaint={(place, colour) => edit((now) => paint(now, index, place, colour))}
                  onEdit={() => setMending(index)}
                />
              )}
            </li>
          ))}
        </ol>
      )}
      <NextWord draft={draft} edit={editBoard} />
      <div role="alert">{mistake && <p class="warning">{mistake.message}.</p>}</div>
      <div class="entry-tools">
        <p class="note" id="entry-tip">
          {tipFor(draft)}
        </p>
        <button
          type="button"
          class="link undo"
          aria-disabled={draft.history.length === 0}
          onClick={() => editBoard(undo)}
        >
          Undo
        </button>
        <button
          type="button"
          class="link"
          aria-disabled={draft.rows.length === 0 && draft.word === ""}
          onClick={() => editBoard(clear)}
        >
          Clear
        </button>
      </div>
    </div>
  );
}

/** Colouring a letter leaves the focus in the field, so a phone's keyboard stays up for the next word. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

function tipFor({ rows, began }: Draft): string {
  if (rows.length === 0) return "Type each word you played, or paste a game.";
  if (rows.some(({ guess }) => guess === "")) return "Type the word for each row of colours.";
  if (localDay(new Date(began)) < localDay()) return "You entered this on an earlier day. Clear starts a new game.";
  return "Tap a letter to change its colour, or type colours like bygbb.";
}
