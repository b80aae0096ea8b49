import { useRef, useState } from "preact/hooks";
import { InputError } from "../../game/errors.ts";
import type { Draft } from "../../protocol/draft.ts";
import type { Act } from "../act.ts";
import { atOtherLength } from "./other-length.ts";
import type { Pasted } from "./pasting.ts";
import { attempt } from "./progress.ts";

interface EditOutcome {
  /** Why the last edit was refused, or done only in part. */
  readonly refusal: InputError | null;
  /** The game of another length that the refused edit would begin. */
  readonly otherGame: Draft | null;
}

export interface DraftEditing extends EditOutcome {
  readonly draft: Draft;
  /** Makes the edit, and tells whether it could be made. */
  edit(next: (draft: Draft) => Draft | Pasted): boolean;
}

const draftOf = (result: Draft | Pasted): Draft => ("slip" in result ? result.draft : result);

/** Edits a copy of the draft and sends each version on, so that fast typing never waits for the worker. */
export function useDraft(saved: Draft, act: Act): DraftEditing {
  const latest = useRef(saved);
  if (saved.revision >= latest.current.revision) latest.current = saved;
  // Every edit sets a new object here, which also redraws.
  const [outcome, setOutcome] = useState<EditOutcome>({ refusal: null, otherGame: null });
  const edit: DraftEditing["edit"] = (next) => {
    const before = latest.current;
    const result = attempt(() => next(before));
    if (result instanceof InputError) {
      const otherGame = result.fault === "wrong-length" ? atOtherLength(before, (empty) => draftOf(next(empty))) : null;
      setOutcome({ refusal: result, otherGame });
      return false;
    }
    const draft = draftOf(result);
    latest.current = draft;
    if (draft !== before) act({ type: "draft", draft });
    setOutcome({ refusal: "slip" in result ? result.slip : null, otherGame: null });
    return true;
  };
  return { ...outcome, draft: latest.current, edit };
}
