import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ignoredClues } from "../../game/clues.ts";
import { isWord, type Row, type Word } from "../../game/types.ts";

interface AnswerFormProps {
  readonly rows: readonly Row[];
  readonly answer: Word | null;
  /** Null takes the answer back. */
  onAnswer(word: Word | null): void;
}

/** Why the word cannot be the answer of these rows, or null if it can. */
function refusalOf(word: string, length: number, rows: readonly Row[]): string | null {
  if (!isWord(word, length)) return `The answer has ${length} letters, from A to Z.`;
  const [clue] = ignoredClues(word, rows);
  return clue ? `That does not fit. ${clue}.` : null;
}

/** Asks for the answer of a lost game, which the game has just shown and Lifeline does not read. A whole word is taken at once. */
export function AnswerForm({ rows, answer, onAnswer }: AnswerFormProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  if (answer) {
    return (
      <p class="note answer-form">
        The answer was {answer.toUpperCase()}.{" "}
        <button type="button" class="link" aria-label="Change the answer" onClick={() => onAnswer(null)}>
          Change
        </button>
      </p>
    );
  }
  const length = rows[0]?.guess.length ?? 0;
  const take = (text: string, isEntered: boolean): void => {
    const word = text.trim().toLowerCase();
    const isWhole = isEntered || word.length >= length;
    const cause = isWhole ? refusalOf(word, length, rows) : null;
    setTyped(isWhole && !cause ? "" : text);
    setRefusal(cause);
    if (isWhole && !cause) onAnswer(word);
  };
  return (
    <div class="stack answer-form">
      <input
        type="text"
        class="field"
        aria-label="What was the answer?"
        placeholder="The answer?"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={typed}
        onInput={(event) => take(event.currentTarget.value, false)}
        onKeyDown={(event) => event.key === "Enter" && take(typed, true)}
      />
      {refusal && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
