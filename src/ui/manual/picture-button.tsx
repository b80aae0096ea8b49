import type { JSX } from "preact";
import type { PictureInput } from "./use-picture.ts";

const NAME = "Read a screenshot";

/** Opens the photo picker. The small one shows only its icon. */
export function PictureButton({ picture, small }: { picture: PictureInput; small: boolean }): JSX.Element {
  const onChoice = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await picture.read(file);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  };
  return (
    <label class={`button file-picker picture-button ${small ? "small" : "primary"}`}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM4 17l5-5 7 8M13 16l3-3 4 4M15 8.5v.1" />
      </svg>
      {!small && (picture.isReading ? "Reading…" : NAME)}
      <input
        type="file"
        accept="image/*"
        aria-label={NAME}
        title={small ? NAME : ""}
        onChange={(event) => onChoice(event.currentTarget)}
      />
    </label>
  );
}
