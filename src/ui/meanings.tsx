import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Word } from "../game/types.ts";
import { FOLDS, type Meanings } from "../protocol/answers.ts";
import type { Act } from "./act.ts";

export const MeaningsContext = createContext<{ meanings: Meanings; act: Act }>({ meanings: {}, act() {} });

/** Opens or closes a word's meaning. One is open at a time. Null for a word that has none to offer. */
function useMeaning(word: Word): { open: boolean; toggle(): void } | null {
  const { meanings, act } = useContext(MeaningsContext);
  if (!Object.hasOwn(meanings, word)) return null;
  const open = meanings[word] !== null;
  const toggle = (): void => {
    for (const [other, meaning] of Object.entries(meanings)) {
      if (meaning !== null) act({ type: "unfold", id: FOLDS.meaning(other), shown: false });
    }
    if (!open) act({ type: "unfold", id: FOLDS.meaning(word), shown: true });
  };
  return { open, toggle };
}

/** A word in capitals. An unfamiliar one is a button that asks for its meaning. */
export function WordName({ word }: { word: Word }): JSX.Element {
  const meaning = useMeaning(word);
  const name = word.toUpperCase();
  if (!meaning) return <span class="word">{name}</span>;
  return (
    <button
      type="button"
      class="word defined"
      aria-label={`${name}: what does it mean?`}
      aria-expanded={meaning.open}
      title="What does it mean?"
      onClick={meaning.toggle}
    >
      {name}
    </button>
  );
}

/** The meaning that was asked for, if it is of one of these words. */
export function MeaningNote({ among }: { among: readonly Word[] }): JSX.Element {
  const { meanings } = useContext(MeaningsContext);
  const word = among.find((each) => typeof meanings[each] === "string");
  return (
    <div class="outcome" aria-live="polite">
      {word && (
        <p class="banner meaning">
          <b>{word.toUpperCase()}</b> {meanings[word]}
        </p>
      )}
    </div>
  );
}
