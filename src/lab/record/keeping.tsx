import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordContents } from "../../record/contents.ts";
import { Fold } from "../../ui/fold.tsx";
import { Switch } from "../../ui/settings/controls.tsx";
import { reasonOf } from "../../ui/settings/file-picker.tsx";
import { counted, formatCount } from "../../ui/wording.ts";
import { Sheet } from "./sheets.tsx";
import { exportRecord, importRecord, type TransferOutcome } from "./transfer.ts";
import type { HubState } from "./use-hub.ts";
import { record } from "./use-record.ts";

const FAULTS_SHOWN = 3;
const MOST_FAULTS = 200;

interface KeepingProps {
  readonly contents: RecordContents;
  readonly hub: HubState;
  onErased(): void;
}

/** An import puts pictures above its own outcome, which would push that out of sight. */
const keepInSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

/** Turning the record off, and exporting, importing and erasing all of it. */
export function Keeping({ contents, hub, onErased }: KeepingProps): JSX.Element {
  const { games, unreadable } = contents;
  const [outcome, setOutcome] = useState<TransferOutcome & { failed?: true }>({ text: "" });
  const [isAsking, setAsking] = useState(false);
  const isEmpty = games.length + unreadable.length === 0;
  const { text, faults = [], failed } = outcome;

  const attempt = async (failure: string, task: Promise<TransferOutcome>): Promise<void> => {
    setAsking(false);
    setOutcome(await task.catch((cause) => ({ text: `${failure} ${reasonOf(cause)}`, failed: true as const })));
  };
  const onFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome({ text: `Importing ${file.name}…` });
    await attempt(`${file.name} was not imported.`, importRecord(file, hub));
    input.value = "";
  };
  const erase = async (): Promise<TransferOutcome> => {
    await hub.follow(record.erase());
    onErased();
    return { text: "The record is erased." };
  };
  const exporter = (label: string, form: "json" | "csv"): JSX.Element => (
    <button type="button" class="button" onClick={() => attempt("Nothing was exported.", exportRecord(contents, form))}>
      {label}
    </button>
  );

  return (
    <Sheet title="Keeping your record">
      {hub.isOn !== null && (
        <div class="record-keeping">
          <Switch
            name="Keep a record of my games"
            about="Turning this off erases nothing."
            on={hub.isOn}
            onChange={hub.setOn}
          />
        </div>
      )}
      {unreadable.length > 0 && (
        <p class="banner">
          {counted(unreadable.length, "entry", "entries")} could not be read. Such entries are kept as they are, and a
          backup includes them.
        </p>
      )}
      <div class="record-actions">
        <label class="button file-picker">
          Import
          <input type="file" onChange={(event) => onFile(event.currentTarget)} />
        </label>
        {!isEmpty && exporter("Export a backup", "json")}
        {games.length > 0 && exporter("Export as CSV", "csv")}
        {!isEmpty && (
          <button type="button" class="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            Erase…
          </button>
        )}
      </div>
      <p class="note">
        Import takes a backup, or a spreadsheet saved as CSV with the columns “date” and “guesses”, and if you have them
        “answer” and “mode”.
      </p>
      {isAsking && (
        <div class="record-actions" ref={keepInSight}>
          <p>
            Erase {counted(games.length, "game")}, of every kind, and the past answers that came from them? This cannot
            be undone, so export first to keep a copy.
          </p>
          <button type="button" class="button" onClick={() => setAsking(false)}>
            Keep them
          </button>
          <button type="button" class="button erase" onClick={() => attempt("Nothing was erased.", erase())}>
            Erase everything
          </button>
        </div>
      )}
      <div role="status" class="record-outcome">
        {text && (
          <div key={text} class="stack" ref={keepInSight}>
            <p class={failed ? "warning" : undefined}>{text}</p>
            <Faults faults={faults.slice(0, FAULTS_SHOWN)} />
          </div>
        )}
      </div>
      {faults.length > FAULTS_SHOWN && (
        <Fold label={`${formatCount(faults.length - FAULTS_SHOWN)} more could not be read`}>
          <Faults faults={faults.slice(FAULTS_SHOWN, MOST_FAULTS)} />
        </Fold>
      )}
    </Sheet>
  );
}

function Faults({ faults }: { faults: readonly string[] }): JSX.Element {
  return (
    <>
      {faults.map((fault) => (
        <p key={fault} class="warning">
          {fault}
        </p>
      ))}
    </>
  );
}
