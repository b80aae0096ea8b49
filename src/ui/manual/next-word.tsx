import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../../protocol/draft.ts";
import { nextRow } from "./edits.ts";
import { paste } from "./pasting.ts";
import { enter, hold, takeTyped } from "./typing.ts";
import type { DraftEditing } from "./use-draft.ts";
import { WordField } from "./word-field.tsx";

/** The field that takes words, colours and pastes. */
export function NextWord({ draft, edit }: Pick<DraftEditing, "draft" | "edit">): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const take = (text: string, isComposing: boolean): void => {
    edit((now) => {
      // A swiped word comes with a space on either side. More than that at once was pasted by a phone's keyboard.
      if ([...text].length - [...now.word].length > now.variant.length + 2) return paste(hold(now, ""), text);
      // A phone's keyboard repeats or drops letters if the field changes under a word that it is still composing.
      return isComposing ? hold(now, text) : takeTyped(hold(now, text));
    });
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
        onInput={(event) => take(event.currentTarget.value, event.isComposing)}
      />
      <button type="submit" class="button primary">
        Add
      </button>
    </form>
  );
}

function placeholderFor(draft: Draft): string {
  const index = nextRow(draft);
  if (draft.rows[index]?.guess === "") return `Word for row ${index + 1}`;
  if (index > 0) return "Next word";
  return draft.rows.length > 0 ? "First word of a new game" : "First word";
}
