import type { Action } from "../protocol/messages.ts";
import { MANUAL } from "./manual.ts";
import type { PanelSource, Sources } from "./sources.ts";

/** The actions that change a session or what is stored. The others concern the record, or only the panel that sends them. */
type Change = Exclude<Action, { type: "looking" | "open" | "edit-record" | "record-changed" }>;

/** `key` is that of the view that the player acted on. An action on a board that has changed since is dropped. */
export function carryOut(sources: Sources, from: PanelSource, action: Change, key: string): void {
  const { manual, preferences, past } = sources;
  const id = sources.shownFrom(from);
  const session = sources.session(id);
  const loading = session.reading?.kind === "board" && sources.lengths.pending(session.reading.variant.length);
  if (action.type === "manual") manual.turn(from.source, action.on);
  else if (action.type === "draft") {
    manual.turn(from.source, true);
    manual.edit(action.draft);
  } else if (action.type === "settings") preferences.change(action.change);
  else if (action.type === "import") preferences.import(action.role, action.file);
  else if (action.type === "forget-lists") preferences.forgetLists(action.role);
  else if (action.type === "learn-past") past.learn(action.answers);
  else if (action.type === "forget-past") past.forget();
  else if (action.type === "get-latest") void sources.downloader.start();
  else if (action.type === "forget-latest") sources.downloader.forget();
  else if (key !== session.key) return;
  // A click that wakes the worker arrives before the words of its board's length are loaded again.
  else if (loading) void loading.then(() => carryOut(sources, from, action, key));
  else if (action.type === "correct") {
    manual.turn(from.source, true);
    manual.copy(session.reading);
  } else {
    session.act(action);
    if (action.type === "mode" && id === MANUAL) preferences.change({ handMode: action.hard ? "hard" : "normal" });
  }
}
