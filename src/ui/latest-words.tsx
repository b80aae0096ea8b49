import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Downloaded, View } from "../protocol/view.ts";
import { LATEST_SITE } from "../words/latest/sources.ts";
import type { Act } from "./act.ts";
import { counted, pastAnswersOf, UNSAVED } from "./wording.ts";

interface LatestWordsProps {
  readonly view: View;
  readonly act: Act;
  /** For a screen that is about something else: the offer goes for good once it has been used or declined. */
  readonly dismissible?: boolean;
  /** For the settings, where the download can be removed. */
  readonly removable?: boolean;
  /** Where the text above it already says what it is for. */
  readonly brief?: boolean;
}

/** "1,890 past answers, up to August 21, 2026, and 14,855 words" */
function downloadedOf({ past, words }: Downloaded): string {
  const parts = [past.count > 0 && pastAnswersOf(past), words > 0 && counted(words, "word")];
  return parts.filter(Boolean).join(", and ") || "no words yet";
}

/** Get the latest words: the button, the site that it contacts, and what came of it. */
export function LatestWords({ view, act, dismissible, removable, brief }: LatestWordsProps): JSX.Element | null {
  const { stored, loading, problems } = view.latest;
  const [pressed, setPressed] = useState(false);
  const id = useId();
  if (dismissible && (!view.settings.offerLatest || (stored && !pressed))) return null;
  const get = (): void => {
    setPressed(true);
    act({ type: "get-latest" });
  };
  const isDone = stored && problems.length === 0 && !removable && pressed && !loading;
  const offersOdds = pressed && !brief && !!stored?.past.count && view.settings.strategy !== "odds";
  return (
    <div class="latest stack" data-grows>
      {!stored && !brief && <p>Lifeline helps more once it knows the past answers and all of the game’s words.</p>}
      <div class="outcome" role="status">
        {stored && <p class="stock">Downloaded: {downloadedOf(stored)}.</p>}
        {stored && view.unsaved && <p class="warning">{UNSAVED}</p>}
        {problems.length > 0 && <p class="warning">{problems.join(" ")}</p>}
      </div>
      <div class="actions">
        {!isDone && (
          <button
            type="button"
            class={stored || dismissible ? "button" : "button primary"}
            aria-describedby={id}
            aria-disabled={loading}
            onClick={get}
          >
            {loading ? "Getting the words…" : "Get the latest words"}
          </button>
        )}
        {stored && (
          <label class="weekly">
            <input
              type="checkbox"
              checked={view.settings.weeklyWords}
              onChange={({ currentTarget }) =>
                act({ type: "settings", change: { weeklyWords: currentTarget.checked } })
              }
            />
            Repeat weekly
          </label>
        )}
        {stored && removable && (
          <button type="button" class="link" onClick={() => act({ type: "forget-latest" })}>
            Remove the download
          </button>
        )}
        {dismissible && (
          <button type="button" class="link" onClick={() => act({ type: "settings", change: { offerLatest: false } })}>
            {stored ? "Close" : "No thanks"}
          </button>
        )}
      </div>
      {offersOdds && (
        <p class="note">
          Past answers count most if you{" "}
          <button type="button" class="link" onClick={() => act({ type: "settings", change: { strategy: "odds" } })}>
            play the odds
          </button>
          .
        </p>
      )}
      {!isDone && (
        <p id={id} class="note">
          It downloads public lists from {new URL(LATEST_SITE).host}, and sends nothing about you.
        </p>
      )}
    </div>
  );
}
