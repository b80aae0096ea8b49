import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HintsView } from "../../protocol/hints-view.ts";
import type { Act } from "../act.ts";
import { FoldButton } from "../fold.tsx";
import { Card, Confirm, Unfinished } from "./card.tsx";

const LONG_LIST = 5;
const LATEST = 4;

export function HintsCard(props: { hints: HintsView | null; onPress: () => void; act: Act }): JSX.Element {
  const { hints, onPress, act } = props;
  const lead = hints && (
    <>
      <p class={`standing standing-${hints.standing.kind}`}>{hints.standing.text}</p>
      {hints.given.length > 0 && <HintList given={hints.given} />}
    </>
  );
  return (
    <Card name="hint" label="Give me a hint" open={hints !== null} onPress={onPress} lead={lead}>
      {hints && (
        <div class="stack" data-grows>
          <NextHint hints={hints} act={act} />
          {hints.standing.kind === "unknown" && <Unfinished phase={hints.phase} act={act} />}
        </div>
      )}
    </Card>
  );
}

/** A long list folds its first hints away, so that the card still fits the window. */
function HintList({ given }: { given: readonly string[] }): JSX.Element {
  const [whole, setWhole] = useState(false);
  const earlier = given.length > LONG_LIST ? given.length - LATEST : 0;
  return (
    <>
      {earlier > 0 && <FoldButton label={`The first ${earlier} hints`} open={whole} onToggle={setWhole} />}
      <ol class="hints">
        {given.map((hint, index) => (
          <li key={hint} data-number={index + 1} hidden={index < earlier && !whole}>
            {hint}
          </li>
        ))}
      </ol>
    </>
  );
}

function NextHint({ hints: { given, next }, act }: { hints: HintsView; act: Act }): JSX.Element | null {
  if (next === "confirm") return <Confirm what="letters" act={act} />;
  if (next === "none") return given.length > 0 ? <p class="note">That was the last hint for this row.</p> : null;
  return (
    <button type="button" class="button" onClick={() => act({ type: "hints", count: given.length + 1 })}>
      Another hint
    </button>
  );
}
