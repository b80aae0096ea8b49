import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WORDLE } from "../../game/variant.ts";
import type { Draft } from "../../protocol/draft.ts";
import type { Mode } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { BoardQuestion } from "./board-question.tsx";
import { clear, undo } from "./edits.ts";
import { EnteredRows } from "./entered-rows.tsx";
import { NextWord } from "./next-word.tsx";
import { paste } from "./pasting.ts";
import { PictureButton } from "./picture-button.tsx";
import { faultOf, isLeftOver } from "./progress.ts";
import { useDraft } from "./use-draft.ts";
import { usePanelInput } from "./use-panel-input.ts";
import { usePicture } from "./use-picture.ts";

interface EditorProps {
  readonly saved: Draft;
  readonly mode: Mode;
  readonly place: "popup" | "overlay" | "beside" | "web";
  readonly act: Act;
}

/** Hand entry: the rows so far, and the field for the next word. */
export function Editor({ saved, mode, place, act }: EditorProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const { draft, refusal, otherGame, edit } = useDraft(saved, act);
  const [mending, setMending] = useState<number | null>(null);
  const focusNextWord = (): void => root.current?.querySelector<HTMLElement>(".add .field")?.focus();
  const stopMending = (): void => {
    if (mending !== null) focusNextWord();
    setMending(null);
  };
  const editBoard: typeof edit = (next) => {
    stopMending();
    return edit(next);
  };
  const picture = usePicture(editBoard);
  usePanelInput(root, {
    onGiven: (given) => (typeof given === "string" ? editBoard((now) => paste(now, given)) : picture.read(given)),
    onUndo: () => editBoard(undo),
  });
  useLayoutEffect(() => {
    if (place === "popup") focusNextWord();
  }, [place]);

  const fault = faultOf(draft);
  const mistake = refusal ?? fault;
  // A browser may close the extension's popup when a file picker opens.
  const hasPicker = place === "web";
  const leadsWithPicker = hasPicker && (draft.rows.length === 0 || isLeftOver(draft));
  const isBlank = draft.rows.length === 0 && draft.word === "" && draft.variant.length === WORDLE.length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only stops a press of a button from moving the focus
    <div class="editor" ref={root} onMouseDown={keepFocus}>
      {leadsWithPicker && <PictureButton picture={picture} small={false} />}
      {draft.rows.length > 0 && (
        <EnteredRows
          {...{ draft, edit, mending }}
          culprits={fault?.rows ?? []}
          onMend={setMending}
          onMended={stopMending}
        />
      )}
      <BoardQuestion draft={draft} edit={editBoard} mode={mode} act={act} onMend={setMending} />
      <NextWord draft={draft} edit={editBoard} isPrimary={!leadsWithPicker}>
        {hasPicker && !leadsWithPicker && <PictureButton picture={picture} small />}
      </NextWord>
      <div role="alert">{mistake && <p class="warning">{mistake.message}.</p>}</div>
      {otherGame && (
        <button type="button" class="button other-length" onClick={() => editBoard(() => otherGame)}>
          Start a game of {otherGame.variant.length} letters
        </button>
      )}
      <div class="entry-tools">
        <p class="note" id="entry-tip">
          {picture.isReading && !leadsWithPicker ? "Reading the picture…" : tipFor(draft, place)}
        </p>
        <button
          type="button"
          class="link undo"
          aria-disabled={draft.history.length === 0}
          onClick={() => editBoard(undo)}
        >
          Undo
        </button>
        <button type="button" class="link" aria-disabled={isBlank} onClick={() => editBoard(clear)}>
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

function tipFor({ rows, variant }: Draft, place: EditorProps["place"]): string {
  if (rows.length === 0) return `Type each word you played, or paste a ${place === "popup" ? "screenshot" : "game"}.`;
  if (rows.some(({ guess }) => guess === "")) return "Type the word for each row of colours.";
  return `Tap a letter to change its colour, or type colours like ${"bygb".padEnd(variant.length, "b")}.`;
}
