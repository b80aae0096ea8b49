import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { awaitsLastColours, type Draft, typedWord } from "../../protocol/draft.ts";
import { paste } from "./pasting.ts";
import { nextRow } from "./progress.ts";
import { enter, hold, takeTyped } from "./typing.ts";
import type { DraftEditing } from "./use-draft.ts";
import { WordField } from "./word-field.tsx";

interface NextWordProps extends Pick<DraftEditing, "draft" | "edit"> {
  /** Whether typing is the main way in. */
  readonly isPrimary: boolean;
  readonly children: ComponentChildren;
}

/** A swiped word comes with a space on either side. More than that at once was pasted by a phone's keyboard. */
const isPaste = (added: number, { variant }: Draft): boolean => added > variant.length + 2;

/** The field that takes words, colours and pastes. */
export function NextWord({ draft, edit, isPrimary, children }: NextWordProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const take = (text: string, isComposing: boolean): void => {
    edit((now) => {
      if (isPaste([...text].length - [...now.word].length, now)) {
        const isAfterWord = typedWord(now).length === now.variant.length && text.startsWith(now.word);
        return isAfterWord ? paste(now, text.slice(now.word.length)) : paste(hold(now, ""), text);
      }
      // A phone's keyboard repeats or drops letters if the field changes under a word that it is still composing.
      return isComposing ? hold(now, text) : takeTyped(hold(now, text));
    });
  };
  // The field drops line ends, so a keyboard's paste is best taken before it gets there.
  const takeLines = (event: InputEvent): void => {
    const text = event.data ?? "";
    if (!event.cancelable || !/\S\s*\n\s*\S/.test(text)) return;
    event.preventDefault();
    edit((now) => paste(now, text));
  };
  const latestTake = useRef(take);
  latestTake.current = take;
  useLayoutEffect(() => {
    form.current?.addEventListener("compositionend", ({ target }) => {
      latestTake.current((target as HTMLInputElement).value, false);
    });
  }, []);
  // A new row pushes the field down, on a phone behind the keyboard.
  useLayoutEffect(() => {
    if (form.current?.matches(":focus-within")) form.current.scrollIntoView({ block: "nearest" });
  }, [draft.rows.length]);

  return (
    <form
      class="add"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        edit((now) => enter(takeTyped(now)));
      }}
    >
      <WordField
        aria-label="Word"
        aria-describedby="entry-tip"
        placeholder={placeholderFor(draft)}
        value={draft.word}
        onBeforeInput={takeLines}
        onInput={(event) => take(event.currentTarget.value, event.isComposing)}
      />
      <button type="submit" class={isPrimary ? "button primary" : "button"}>
        Add
      </button>
      {children}
    </form>
  );
}

function placeholderFor(draft: Draft): string {
  const index = nextRow(draft);
  if (draft.rows[index]?.guess === "") return `Word for row ${index + 1}`;
  if (index > 0) return awaitsLastColours(draft) ? "The answer" : "Next word";
  return draft.rows.length > 0 ? "First word of a new game" : "First word";
}
