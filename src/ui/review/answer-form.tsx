import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ignoredClues } from "../../game/clues.ts";
import { isWord, type Row, type Word } from "../../game/types.ts";
import { WordField } from "../manual/word-field.tsx";

interface AnswerFormProps {
  readonly rows: readonly Row[];
  readonly answer: Word | null;
  /** Null takes the answer back. */
  onAnswer(word: Word | null): void;
}

/** Why the word cannot be the answer of these rows, or null if it can. */
export function answerRefusal(word: string, rows: readonly Row[]): string | null {
  const length = rows[0]?.guess.length ?? 0;
  if (!isWord(word, length)) return `The answer has ${length} letters, from A to Z.`;
  const [clue] = ignoredClues(word, rows);
  return clue ? `That does not fit. ${clue}.` : null;
}

/** Asks for the answer of a lost game, which the game has just shown and Lifeline does not read. */
export function AnswerForm({ rows, answer, onAnswer }: AnswerFormProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  if (answer) {
    return (
      <p class="note">
        The answer was {answer.toUpperCase()}.{" "}
        <button type="button" class="link" aria-label="Change the answer" onClick={() => onAnswer(null)}>
          Change
        </button>
      </p>
    );
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    const word = typed.trim().toLowerCase();
    const cause = answerRefusal(word, rows);
    setRefusal(cause);
    if (!cause) onAnswer(word);
  };
  return (
    <div class="answer-form">
      <WordField
        aria-label="What was the answer?"
        placeholder="What was the answer?"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && submit(event)}
      />
      <button type="button" class="button" onClick={submit}>
        Regrade
      </button>
      {refusal && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
