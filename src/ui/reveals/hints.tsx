import type { JSX } from "preact";
import type { HintsView } from "../../protocol/hints-view.ts";
import type { Playing } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { Card, Confirm, Unfinished } from "./card.tsx";
import { HintText, linesOf } from "./hint-text.tsx";

/** All that is said of a trap until the player asks for a hint. */
export const TRAP_AHEAD = "Careful: a trap is near. A hint tells more.";

export function HintsCard({ screen, onPress, act }: { screen: Playing; onPress: () => void; act: Act }): JSX.Element {
  const { hints, trapAhead } = screen;
  const warning = hints ? hints.standing?.warning && hints.standing.text : trapAhead && TRAP_AHEAD;
  const lead = (warning || hints?.standing) && (
    <>
      {warning && (
        <p class="warning trap-warning">
          <HintText text={warning} />
        </p>
      )}
      {hints && hints.given.length > 0 && (
        <ol class="hints">
          {hints.given.map((hint, index) => (
            <Hint key={hint} hint={hint} number={index + 1} />
          ))}
        </ol>
      )}
    </>
  );
  return (
    <Card name="hint" label="Give me a hint" open={hints !== null} onPress={onPress} lead={lead}>
      {hints && (
        <div class="stack" data-grows>
          <NextHint hints={hints} act={act} />
          <StandingNote hints={hints} act={act} />
        </div>
      )}
    </Card>
  );
}

function Hint({ hint, number }: { hint: string; number: number }): JSX.Element {
  const { lead, clues } = linesOf(hint);
  return (
    <li data-number={number}>
      <div>
        <p class={clues.length > 0 ? "note" : undefined}>
          <HintText text={lead} />
        </p>
        {clues.map(({ chance, clue }) => (
          <p class="clue" key={clue}>
            <span class="chip">{chance}</span>{" "}
            <span>
              <HintText text={clue} />
            </span>
          </p>
        ))}
      </div>
    </li>
  );
}

function NextHint({ hints: { count, next }, act }: { hints: HintsView; act: Act }): JSX.Element | null {
  if (next === "confirm") return <Confirm what="letters" act={act} />;
  if (next === "none") return null;
  return (
    <button type="button" class="button" onClick={() => act({ type: "hints", count: count + 1 })}>
      Another hint
    </button>
  );
}

/** How the game stands, where no warning has said so. */
function StandingNote({ hints: { standing, phase }, act }: { hints: HintsView; act: Act }): JSX.Element | null {
  if (!standing) return <Unfinished phase={phase} act={act} />;
  if (standing.warning) return null;
  return (
    <>
      <p class={`standing standing-${standing.kind}`} aria-live="polite">
        <HintText text={standing.text} />
      </p>
      {standing.kind === "unknown" && <Unfinished phase={phase} act={act} />}
    </>
  );
}
