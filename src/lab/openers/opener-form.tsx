import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isWord, type Word } from "../../game/types.ts";
import { WORDLE } from "../../game/variant.ts";

/** `word` is the opener on show, which may have been picked elsewhere. */
export function OpenerForm({ word, onChoose }: { word: Word | null; onChoose(word: Word): void }): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);

  useLayoutEffect(() => {
    if (!word) return;
    setText(word);
    setRefused(false);
    form.current?.scrollIntoView({ block: "nearest" });
  }, [word]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = text.trim().toLowerCase();
    setRefused(!isWord(typed, WORDLE.length));
    if (isWord(typed, WORDLE.length)) onChoose(typed);
  };

  return (
    <form class="lookup" ref={form} onSubmit={submit}>
      <label class="title" for="opener">
        Your opener
      </label>
      <input
        id="opener"
        class="field"
        placeholder="Five letters"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={refused}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button primary">
        Look it up
      </button>
      {refused && (
        <p class="warning" role="alert">
          An opener is five letters, A to Z.
        </p>
      )}
    </form>
  );
}
