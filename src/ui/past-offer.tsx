import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../protocol/view.ts";
import type { PastSummary } from "../words/past.ts";
import type { Act } from "./act.ts";
import { OddsOffer } from "./settings/past-answers.tsx";
import { pastAnswersOf } from "./wording.ts";

/** Offers to learn the past answers that the page lists. The panel is told how many there are, and never which. */
export function PastOffer({ offer, view, act }: { offer: PastSummary; view: View; act: Act }): JSX.Element {
  const [learnt, setLearnt] = useState(false);
  const learn = (): void => {
    setLearnt(true);
  };
  return (
    <div class="card offer stack" aria-live="polite">
      <p class="title">This page lists past answers</p>
      <p>Found {pastAnswersOf(offer)}. Wordle seldom repeats one, so knowing them sharpens every hint.</p>
      {learnt ? (
        <OddsOffer view={view} act={act} />
      ) : (
        <button type="button" class="button primary" onClick={learn}>
          Learn them
        </button>
      )}
    </div>
  );
}
