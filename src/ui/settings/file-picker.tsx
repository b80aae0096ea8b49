import type { JSX } from "preact";
import { checkListSize } from "../../words/read.ts";

interface FilePickerProps {
  /** The accessible name, which starts with the words on the button. */
  readonly label: string;
  /** May throw, and `onError` then gets the reason. */
  readonly onFile: (name: string, bytes: Uint8Array) => void;
  readonly onError: (message: string) => void;
}

/** A button that opens the browser's file picker for a list of words. */
export function FilePicker({ label, onFile, onError }: FilePickerProps): JSX.Element {
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      checkListSize(file.size);
      onFile(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (cause) {
      onError(`${file.name} was not imported. ${reasonOf(cause)}`);
    }
    // Otherwise choosing the same file again, once it is corrected, would count as no change.
    input.value = "";
  };
  return (
    <label class="button file-picker">
      {label}
      <input type="file" onChange={(event) => void take(event.currentTarget)} />
    </label>
  );
}

export function reasonOf(cause: unknown): string {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return /[.?!]$/.test(reason) ? reason : `${reason}.`;
}
