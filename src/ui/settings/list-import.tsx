import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { WORDLE } from "../../game/variant.ts";
import type { PreferencesView } from "../../protocol/view.ts";
import { MAX_LIST_BYTES, MAX_LIST_WORDS, readWordList } from "../../words/read.ts";
import type { Act } from "../act.ts";
import { counted, formatCount } from "../wording.ts";
import { FilePicker } from "./file-picker.tsx";
import { LIST_NAMES } from "./names.ts";

const ROLES = [
  { role: "answers", name: "answer list", builtIn: "Answers: the built-in likely ones", label: "Answers" },
  { role: "guesses", name: "guess list", builtIn: "Guesses: the built-in dictionary", label: "Guesses" },
] as const;

const boardsOf = (length: number): string => (length === WORDLE.length ? "" : `, for boards of ${length} letters`);

export function ListImport({ imported, settings, act }: PreferencesView & { act: Act }): JSX.Element {
  // What there is to say of the last import. Whatever the player does next replaces it.
  const [outcome, setOutcome] = useState<{ error?: string; notes?: string[] }>({});
  const unused = (imported.answers || imported.guesses) && settings.list !== "custom";
  const carryOut: Act = (action) => {
    setOutcome({});
    act(action);
  };
  return (
    <div class="settings">
      <p>
        For another site. Most text, CSV and JSON files of words with four to seven letters will do, commonest first, up
        to {formatCount(MAX_LIST_WORDS)} words and {MAX_LIST_BYTES / 1e6} MB.
      </p>
      {ROLES.map(({ role, name, builtIn, label }) => {
        const file = imported[role];
        const onFile = (fileName: string, bytes: Uint8Array): void => {
          const notes: string[] = [];
          const words = readWordList(bytes, (note) => notes.push(note));
          act({ type: "import", role, file: { name: fileName, words } });
          setOutcome({ notes });
        };
        return (
          <div key={role} class="actions">
            <p class="stock" role="status">
              {file ? `${label}: ${file.name}, ${counted(file.count, "word")}${boardsOf(file.length)}` : builtIn}
            </p>
            <FilePicker label={`Import ${role}`} onFile={onFile} onError={(error) => setOutcome({ error })} />
            {file && (
              <button
                type="button"
                class="button"
                aria-label={`Remove the ${name}`}
                onClick={() => carryOut({ type: "forget-lists", role })}
              >
                Remove
              </button>
            )}
          </div>
        );
      })}
      <ImportOutcome {...outcome} />
      {unused && (
        <div class="confirm">
          <p>Your lists are not in use: the word list is set to “{LIST_NAMES[settings.list].name}”.</p>
          <button
            type="button"
            class="button"
            onClick={() => carryOut({ type: "settings", change: { list: "custom" } })}
          >
            Use my lists
          </button>
        </div>
      )}
    </div>
  );
}

/** Why a list was refused, or how one that could be read in two ways was read. */
export function ImportOutcome({ error, notes = [] }: { error?: string; notes?: readonly string[] }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const said = [error ?? "", ...notes].join("");
  useLayoutEffect(() => {
    if (said !== "") root.current?.scrollIntoView({ block: "nearest" });
  }, [said]);
  return (
    <div class="outcome import-outcome" role="alert" ref={root}>
      {error && <p class="warning">{error}</p>}
      {notes.map((note) => (
        <p key={note} class="banner">
          {note}
        </p>
      ))}
    </div>
  );
}
