import type { JSX, TargetedInputEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { WORDLE } from "../../game/variant.ts";
import type { View } from "../../protocol/view.ts";
import { localDay } from "../../words/days.ts";
import { summarisePast } from "../../words/past.ts";
import type { Act } from "../act.ts";
import { pastAnswersOf, UNSAVED } from "../wording.ts";
import { FilePicker, reasonOf } from "./file-picker.tsx";
import { type FoundAnswers, foundInFile, foundInPaste } from "./found-answers.ts";
import { ImportOutcome } from "./list-import.tsx";

type Step = { found?: FoundAnswers; error?: string; saved?: boolean; removing?: boolean };

/** Takes in past answers by paste or file. It shows none of them, since the list may hold today's. */
export function PastAnswersForm({ view, act }: { view: View; act: Act }): JSX.Element {
  const { past } = view;
  const [{ found, error, saved, removing }, setStep] = useState<Step>({});
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState("");
  const read = (): void => {
    const text = field.current?.value ?? "";
    // Emptied before the browser can draw it.
    if (field.current) field.current.value = "";
    setTyped("");
    try {
      setStep({ found: foundInPaste(text, localDay()) });
    } catch (cause) {
      setStep({ error: `Nothing was saved. ${reasonOf(cause)}` });
    }
  };
  // What is typed waits for a button. A phone's keyboard does not call its clipboard a paste, but adds much at once.
  const onInput = ({ currentTarget: { value }, inputType }: TargetedInputEvent<HTMLTextAreaElement>): void => {
    const isPasted = inputType?.startsWith("insertFrom") || value.length - typed.length > 2 * WORDLE.length;
    if (isPasted && value.trim() !== "") read();
    else setTyped(value);
  };
  const save = ({ answers }: FoundAnswers): void => {
    act({ type: "learn-past", answers });
    setStep({ saved: true });
  };
  const removeAll = (): void => {
    act({ type: "forget-past" });
    setStep({});
  };
  return (
    <div class="settings">
      <div class="actions">
        <p class="stock" role="status">
          {past.count > 0 ? `Lifeline knows ${pastAnswersOf(past)}.` : "Lifeline knows no past answers yet."}
        </p>
        <FilePicker
          label="Import past answers"
          onFile={(_, bytes) => setStep({ found: foundInFile(bytes, localDay()) })}
          onError={(message) => setStep({ error: message })}
        />
        {view.hasOwnPast && (
          <button type="button" class="button" onClick={() => setStep({ removing: true })}>
            Remove all
          </button>
        )}
      </div>
      <textarea
        ref={field}
        class="field"
        rows={2}
        aria-label="Paste past answers"
        placeholder="Paste a list, or a whole page. It will not be shown."
        spellcheck={false}
        autocomplete="off"
        onInput={onInput}
      />
      {typed.trim() !== "" && (
        <button type="button" class="button" onClick={read}>
          Read these words
        </button>
      )}
      <ImportOutcome {...(error ? { error } : {})} notes={found?.notes ?? []} />
      <div class="outcome" aria-live="polite">
        {found && (
          <Question yes="Save them" onYes={() => save(found)} onNo={() => setStep({})}>
            {`Found ${pastAnswersOf(summarisePast(found.answers))}.`}
          </Question>
        )}
        {removing && (
          <Question yes="Yes, remove them" onYes={removeAll} onNo={() => setStep({})}>
            Remove those that you added, and those from the games that you won?
          </Question>
        )}
        {saved && <OddsOffer view={view} act={act} />}
      </div>
    </div>
  );
}

function Question(props: { yes: string; onYes: () => void; onNo: () => void; children: string }): JSX.Element {
  return (
    <div class="confirm">
      <p>{props.children}</p>
      <button type="button" class="button primary" onClick={props.onYes}>
        {props.yes}
      </button>
      <button type="button" class="button" onClick={props.onNo}>
        Cancel
      </button>
    </div>
  );
}

/** Follows the saving of past answers, of which one strategy makes the most. */
function OddsOffer({ view, act }: { view: View; act: Act }): JSX.Element {
  if (view.unsaved) return <p class="warning">{UNSAVED}</p>;
  if (view.settings.strategy === "odds")
    return <p class="banner">Saved. The best guess plays the odds, and uses them.</p>;
  return (
    <div class="confirm">
      <p>Saved. Playing the odds makes the most of them, and wins sooner on average.</p>
      <button
        type="button"
        class="button primary"
        onClick={() => act({ type: "settings", change: { strategy: "odds" } })}
      >
        Play the odds
      </button>
    </div>
  );
}
