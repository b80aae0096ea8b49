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

export interface StripProps extends ClientState {
  readonly act: Act;
  readonly onExpand: () => void;
  readonly onClose: () => void;
}

/** The panel for a screen with no room beside the game: the latest hint, or the verdict on the typed word. */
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
      <div class="strip-text" aria-live="polite">
        {playing && (checking ? <Check screen={playing} act={act} /> : <LatestHint screen={playing} act={act} />)}
        {screen?.kind === "over" && (
          <button type="button" class="button primary" onClick={review}>
            Review my game
          </button>
        )}
        {!playing && screen?.kind !== "over" && (
          <p>{screen?.kind === "flipping" ? "Waiting for the tiles" : "The whole panel has more."}</p>
        )}
      </div>
      {hints?.next === "hint" && (
        <Tool label="Another hint" icon="more" onClick={() => act({ type: "hints", count: hints.given.length + 1 })} />
      )}
      <Tool label="Open the whole panel" icon="expand" onClick={onExpand} />
      <Tool label="Close Lifeline" icon="close" onClick={onClose} />
    </div>
  );
}

function Check({ screen, act }: { screen: Playing; act: Act }): JSX.Element {
  const check = screen.check ?? (screen.sign && { ...screen.sign, inNormal: null });
  if (!check) return <Ask label="Check my guess" action={{ type: "reveal", what: "check", shown: true }} act={act} />;
  if (check === "confirm") return <Anyway what="check" act={act} />;
  const { headline, inNormal } = check;
  const byMode = inNormal && inNormal.headline !== headline;
  return <Headline {...check} headline={byMode ? `Hard mode: ${headline}. Normal: ${inNormal.headline}.` : headline} />;
}

function LatestHint({ screen: { hints }, act }: { screen: Playing; act: Act }): JSX.Element {
  if (!hints) return <Ask label="Give me a hint" action={{ type: "reveal", what: "hints", shown: true }} act={act} />;
  if (hints.next === "confirm") return <Anyway what="letters" act={act} />;
  return <p>{hints.given.at(-1) ?? hints.standing.text}</p>;
}

function Anyway({ what, act }: { what: "check" | "letters"; act: Act }): JSX.Element {
  return (
    <div class="anyway">
      <p>This may give the answer away.</p>
      <Ask label="Show anyway" action={{ type: "allow", what }} act={act} />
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
