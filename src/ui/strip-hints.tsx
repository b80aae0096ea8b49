import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HintsView } from "../protocol/hints-view.ts";
import type { Act } from "./act.ts";
import { Tool } from "./masthead.tsx";
import { Unfinished } from "./reveals/card.tsx";
import { HintText, linesOf } from "./reveals/hint-text.tsx";

/** What the strip can show, one at a time: any warning, then each hint and each clue. */
function pagesOf({ standing, given }: HintsView): string[] {
  const first = standing && (standing.warning || given.length === 0) ? [standing.text] : [];
  const pages = given.map(linesOf).flatMap(({ lead, clues }) => {
    const numbered = clues.map(
      ({ chance, clue }, index) => `Clue ${index + 1} of ${clues.length}, about ${chance}: ${clue}`,
    );
    return clues.length > 0 ? numbered : [lead];
  });
  return [...first, ...pages];
}

/** The hints in the strip, with a step back at its left and a step on at its right. */
export function StripHints({ hints, act }: { hints: HintsView; act: Act }): JSX.Element {
  const { standing, count, next, phase } = hints;
  const pages = pagesOf(hints);
  // The question before a spoiler is a page of its own, after the others.
  const last = pages.length - (next === "confirm" ? 0 : 1);
  const [wanted, setWanted] = useState(count > 1 ? pages.length - 1 : 0);
  const at = Math.max(0, Math.min(wanted, last));
  const page = pages[at];
  const stepOn = (): void => {
    if (at === last) act({ type: "hints", count: count + 1 });
    setWanted(at + 1);
  };
  return (
    <>
      {at > 0 && <Tool label="Back" icon="chevron" onClick={() => setWanted(at - 1)} />}
      <div class="strip-text" aria-live="polite">
        {!standing && <Unfinished phase={phase} act={act} />}
        {page && (
          <p class={at === 0 && standing?.warning ? "strip-warning" : undefined}>
            <HintText text={page} />
          </p>
        )}
        {standing && !page && (
          // The button is at the far end from the + that led here, so a double tap cannot reach it.
          <div class="anyway">
            <button type="button" class="button primary" onClick={() => act({ type: "allow", what: "letters" })}>
              Show anyway
            </button>
            <p>This may give the answer away.</p>
          </div>
        )}
      </div>
      {(at < last || next === "hint") && <Tool label="Another hint" icon="more" onClick={stepOn} />}
    </>
  );
}
