import type { JSX } from "preact";
import type { ClientState } from "../../protocol/hub-client.ts";
import type { Act } from "../../ui/act.ts";
import { Buoy } from "../../ui/icons.tsx";
import { Panel } from "../../ui/panel.tsx";
import { TRAP_AHEAD } from "../../ui/reveals/hints.tsx";
import { Sign } from "../../ui/sign.tsx";
import { Strip } from "../../ui/strip.tsx";
import { themeClasses } from "../../ui/theme.ts";
import type { KeyOwner } from "./keys.ts";

/** The whole panel beside the game, or where there is no room for that, a strip above it or a sheet over it. */
export type Form = "closed" | "beside" | "strip" | "sheet";

const TRAP_SIGN = { tone: "warning" } as const;

interface FrameProps {
  readonly state: ClientState;
  readonly act: Act;
  readonly form: Form;
  readonly panelWidth: number | null;
  readonly keyOwner: KeyOwner;
  readonly onOpen: (byKeyboard: boolean) => void;
  readonly onClose: () => void;
  readonly onExpand: () => void;
  readonly onPutAway: () => void;
}

/** All that the overlay draws. */
export function Frame(props: FrameProps): JSX.Element {
  const { state, act, form, panelWidth, keyOwner, onOpen, onClose, onExpand, onPutAway } = props;
  const { view } = state;
  const playing = view?.screen.kind === "playing" && !view.draft ? view.screen : null;
  // The verdict on a typed word is the more pressing of the two marks.
  const sign = playing?.sign ?? (playing?.trapAhead ? TRAP_SIGN : null);
  const words = playing?.sign ? `Your guess: ${playing.sign.headline}` : sign && TRAP_AHEAD;
  return (
    <aside class={themeClasses(view?.theme)} aria-label="Lifeline" lang="en" dir="ltr" data-form={form}>
      <button
        type="button"
        class="tab"
        aria-label="Lifeline"
        aria-expanded={form !== "closed"}
        title={words ?? undefined}
        onClick={({ detail }) => (form === "closed" ? onOpen(detail === 0) : onClose())}
      >
        <Buoy />
        {sign && <Sign {...sign} />}
      </button>
      <span class="spoken" role="status">
        {sign?.tone !== "pending" && words}
      </span>
      {/* It takes the tap that puts the sheet away, which would otherwise press one of the game's keys. */}
      {form === "sheet" && <div class="scrim" aria-hidden="true" onClick={onPutAway} />}
      {form !== "closed" && (
        <div class="frame" data-keys={keyOwner} style={{ width: panelWidth === null ? "" : `${panelWidth}px` }}>
          {form === "strip" ? (
            <Strip {...state} act={act} onExpand={onExpand} onClose={onClose} />
          ) : (
            <Panel {...state} act={act} place="overlay" onClose={onClose} />
          )}
          <p class="key-owner" role="status">
            {keyOwner === "game" ? "Typing goes to the game" : "Typing goes to Lifeline. Esc gives it back"}
          </p>
          {form === "sheet" && (
            <button type="button" class="put-away" onClick={onPutAway}>
              Hide this panel
            </button>
          )}
        </div>
      )}
    </aside>
  );
}
