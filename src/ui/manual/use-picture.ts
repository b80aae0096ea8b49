import { useRef, useState } from "preact/hooks";
import { readPictureFile } from "../../picture/read-file.ts";
import { takePicture } from "./pictured-game.ts";
import type { DraftEditing } from "./use-draft.ts";

export interface PictureInput {
  readonly isReading: boolean;
  read(file: Blob): Promise<void>;
}

/** Reads pictures onto the board. Of two at once, the later counts. */
export function usePicture(edit: DraftEditing["edit"]): PictureInput {
  const latest = useRef<Blob | null>(null);
  const [isReading, setReading] = useState(false);
  const read = async (file: Blob): Promise<void> => {
    latest.current = file;
    setReading(true);
    const [result] = await Promise.allSettled([readPictureFile(file)]);
    if (latest.current !== file) return;
    latest.current = null;
    setReading(false);
    edit((draft) => {
      if (result.status === "rejected") throw result.reason;
      return takePicture(draft, result.value);
    });
  };
  return { isReading, read };
}
