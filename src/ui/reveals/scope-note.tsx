import { type Context, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { WORDLE } from "../../game/variant.ts";
import type { Scope } from "../../protocol/answers.ts";
import type { Playing, View } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { LatestWords } from "../latest-words.tsx";
import { noWords } from "../wording.ts";

/** The whole view, for a note deep inside a card that offers the download. */
export const PanelContext: Context<{ view: View; act: Act } | null> = createContext<{ view: View; act: Act } | null>(
  null,
);

const UNLISTED = "Nothing in the dictionary fits. An unlisted word may be a name, or one that the game refuses.";

/** Says so when the words in question are not those of the chosen list, or there are none. */
export function ScopeNote({ scope, screen }: { scope: Scope; screen: Playing }): JSX.Element | null {
  const panel = useContext(PanelContext);
  const isUnlisted = scope.list === "unlisted";
  if (scope.count > 0 && !isUnlisted) {
    return scope.widened ? <p class="note">No likely word fits, so these come from the whole dictionary.</p> : null;
  }
  const doubt = screen.source === "hand" || screen.source === "looks" ? " Check the colours." : "";
  const mayHelp =
    screen.variant.length === WORDLE.length &&
    ["likely", "all", "unlisted"].includes(scope.list) &&
    !panel?.view.latest.stored?.words;
  return (
    <>
      {isUnlisted ? (
        <p class="note">
          {UNLISTED}
          {doubt}
        </p>
      ) : (
        <p>{noWords(scope.list, screen.source)}</p>
      )}
      {panel && mayHelp && <LatestWords {...panel} brief />}
    </>
  );
}

/** Counts the rarer words in for the rest of the game, or leaves them out again. */
export function SafestLink({ safest, act }: { safest: boolean; act: Act }): JSX.Element {
  return (
    <button type="button" class="link" onClick={() => act({ type: "safest", on: !safest })}>
      {safest ? "Likely words only" : "Play it safest"}
    </button>
  );
}
