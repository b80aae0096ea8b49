import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ClientState } from "../protocol/hub-client.ts";
import type { View } from "../protocol/view.ts";
import type { Act } from "./act.ts";
import { useFocusRescue } from "./focus.ts";
import { useFollowClicks } from "./into-view.ts";
import { Editor } from "./manual/editor.tsx";
import { Masthead, Tool } from "./masthead.tsx";
import { NoAdvice, Notice } from "./notice.tsx";
import { RecordLine } from "./record/record-line.tsx";
import { RevealCards } from "./reveals/reveals.tsx";
import { ReviewCard } from "./reveals/review.tsx";
import { PanelContext } from "./reveals/scope-note.tsx";
import { SettingsForm } from "./settings/settings-form.tsx";
import { Summary } from "./summary.tsx";

const BY_HAND = "Enter a board by hand";

export interface PanelProps extends ClientState {
  readonly act: Act;
  /**
   * `beside` is next to a game that one of Lifeline's own pages runs, so it has no hand entry. `web` is the web app,
   * which has only hand entry. Both leave it to their page to link to the lab.
   */
  readonly place: "popup" | "overlay" | "beside" | "web";
  readonly onClose?: () => void;
}

/** The whole of Lifeline's advice. It must sit inside an element that has the `themeClasses`. */
export function Panel({ view, health, act, place, onClose }: PanelProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [inSettings, setInSettings] = useState(false);
  useFocusRescue(root);
  useFollowClicks(root);
  const live = health === "orphaned" ? null : view;
  const state = inSettings ? "settings" : (view?.screen.kind ?? "waiting");
  const onTab = place === "popup" || place === "overlay";
  const advising = state === "playing" || state === "over";
  return (
    <div class="panel" ref={root} tabIndex={-1} data-state={health === "orphaned" ? health : state}>
      <Masthead level={place === "popup" || place === "web" ? 1 : 2}>
        {live && onTab && advising && !live.draft && (
          <Tool label={BY_HAND} icon="pencil" onClick={() => act({ type: "manual", on: true })} />
        )}
        {live && onTab && <Tool label="Open the lab" icon="lab" onClick={() => act({ type: "open", page: "lab" })} />}
        {live && place !== "web" && (
          <Tool label="Settings" icon="settings" expanded={inSettings} onClick={() => setInSettings(!inSettings)} />
        )}
        {onClose && <Tool label="Close Lifeline" icon="close" onClick={onClose} />}
      </Masthead>
      <div class="content">
        {health === "orphaned" && (
          <Notice title="Lifeline was updated or turned off">
            <p>Click its toolbar button, or reload this tab, to carry on.</p>
          </Notice>
        )}
        {health !== "orphaned" && !view && <NoAdvice screen={{ kind: "waiting" }} byHand={null} act={act} />}
        {live && inSettings && (
          <>
            <SettingsForm {...live} act={act} />
            <div class="actions spread">
              <button type="button" class="link" onClick={() => act({ type: "open", page: "options" })}>
                Past answers and more…
              </button>
              <button type="button" class="button primary" onClick={() => setInSettings(false)}>
                Done
              </button>
            </div>
          </>
        )}
        {live && !inSettings && <Body view={live} health={health} place={place} act={act} />}
      </div>
    </div>
  );
}

function Body({ view, health, place, act }: PanelProps & { view: View }): JSX.Element {
  const { screen, draft, record, settings } = view;
  const advising = screen.kind === "playing" || screen.kind === "over";
  const onTab = place === "popup" || place === "overlay";
  const links = place !== "beside" && screen.kind === "over" && !screen.review;
  const recordLine = record && <RecordLine note={record} links={links} act={act} />;
  const byHand = onTab ? (
    <button type="button" class="button" onClick={() => act({ type: "manual", on: true })}>
      {BY_HAND}
    </button>
  ) : null;
  return (
    <PanelContext.Provider value={{ view, act }}>
      {draft && <Editor saved={draft} mode={advising ? screen.mode : "unknown"} place={place} act={act} />}
      {advising && <Summary screen={screen} alwaysCount={settings.alwaysCount} act={act} />}
      {advising && health === "restarted" && (
        <p class="banner" role="status">
          The browser restarted the solver. It has picked up this board again.
        </p>
      )}
      {screen.kind === "playing" && <RevealCards key={view.key} screen={screen} settings={settings} act={act} />}
      {record?.kind === "dispute" && screen.kind === "over" && !screen.review && recordLine}
      {screen.kind === "over" && <ReviewCard key={view.key} screen={screen} act={act} />}
      {record && record.kind !== "dispute" && recordLine}
      {!advising && !draft && <NoAdvice screen={screen} byHand={byHand} act={act} />}
      {draft && onTab && (
        <button type="button" class="link centred" onClick={() => act({ type: "manual", on: false })}>
          Back to this tab
        </button>
      )}
    </PanelContext.Provider>
  );
}
