import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ClientState } from "../protocol/hub-client.ts";
import type { Action } from "../protocol/messages.ts";
import { typedGuess } from "../protocol/page-reading.ts";
import type { Playing } from "../protocol/view.ts";
import type { Act } from "./act.ts";
import { useFocusRescue } from "./focus.ts";
import { Tool } from "./masthead.tsx";
import { Headline } from "./reveals/check.tsx";
import { StripHints } from "./strip-hints.tsx";

export interface StripProps extends ClientState {
  readonly act: Act;
  readonly onExpand: () => void;
  readonly onClose: () => void;
}

/** The panel for a screen with no room beside the game: one hint at a time, or the verdict on the typed word. */
export function Strip({ view, health, act, onExpand, onClose }: StripProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useFocusRescue(root);
  const screen = health === "orphaned" || view?.draft ? undefined : view?.screen;
  const playing = screen?.kind === "playing" ? screen : null;
  const checking = playing !== null && typedGuess(playing) !== "";
  const hints = checking ? null : playing?.hints;
  const review = (): void => {
    act({ type: "reveal", what: "review", shown: true });
    onExpand();
  };
  return (
    <div class="strip" ref={root} tabIndex={-1} data-state={view?.screen.kind ?? "waiting"}>
      {hints ? (
        <StripHints key={view?.key} hints={hints} act={act} />
      ) : (
        <div class="strip-text" aria-live="polite">
          {playing && (checking ? <Check screen={playing} act={act} /> : <HintOffer screen={playing} act={act} />)}
          {screen?.kind === "over" && (
            <button type="button" class="button primary" onClick={review}>
              Review my game
            </button>
          )}
          {!playing && screen?.kind !== "over" && (
            <p>{screen?.kind === "flipping" ? "Waiting for the tiles" : "The whole panel has more."}</p>
          )}
        </div>
      )}
      <Tool label="Open the whole panel" icon="expand" onClick={onExpand} />
      <Tool label="Close Lifeline" icon="close" onClick={onClose} />
    </div>
  );
}

function Check({ screen, act }: { screen: Playing; act: Act }): JSX.Element {
  const check = screen.check ?? (screen.sign && { ...screen.sign, inNormal: null });
  if (!check) return <Ask label="Check my guess" action={{ type: "reveal", what: "check", shown: true }} act={act} />;
  if (check === "confirm") return <CheckAnyway act={act} />;
  const { headline, inNormal } = check;
  const byMode = inNormal && inNormal.headline !== headline;
  return <Headline {...check} headline={byMode ? `Hard mode: ${headline}. Normal: ${inNormal.headline}.` : headline} />;
}

function HintOffer({ screen, act }: { screen: Playing; act: Act }): JSX.Element {
  return (
    <div class="anyway">
      <Ask label="Give me a hint" action={{ type: "reveal", what: "hints", shown: true }} act={act} />
      {screen.trapAhead && <p class="strip-warning">Careful: a trap is near.</p>}
    </div>
  );
}

/** The button is at the far end from "Check my guess", so a double tap cannot reach it. */
function CheckAnyway({ act }: { act: Act }): JSX.Element {
  return (
    <div class="anyway">
      <p>This may give the answer away.</p>
      <Ask label="Show anyway" action={{ type: "allow", what: "check" }} act={act} />
    </div>
  );
}

function Ask({ label, action, act }: { label: string; action: Action; act: Act }): JSX.Element {
  return (
    <button type="button" class="button primary" onClick={() => act(action)}>
      {label}
    </button>
  );
}
