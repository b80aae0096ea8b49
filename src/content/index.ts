import * as v from "valibot";
import browser from "webextension-polyfill";
import { connect } from "../extension/connect.ts";
import { isGamePage } from "../extension/game-page.ts";
import { HubClient } from "../protocol/hub-client.ts";
import { PageCommandSchema } from "../protocol/messages.ts";
import { Overlay } from "./overlay/overlay.tsx";
import { readPage, watchPage } from "./page/index.ts";

/** The script of an earlier version lives on after an update. The document is all that the two have in common. */
const TAKE_OVER = "lifeline-take-over";

const life = new AbortController();
const { signal } = life;
document.dispatchEvent(new Event(TAKE_OVER));
document.addEventListener(TAKE_OVER, () => life.abort(), { signal });

const readAgain = (): void => link.feed(readPage());

// On other sites Lifeline cannot know who listens for keys, so it stays in the popup.
const overlay = isGamePage(location.href)
  ? new Overlay({ signal, act: (action) => link.act(action), onOpen: readAgain, unload: () => life.abort() })
  : null;

const link = new HubClient({
  connect: () => connect("page"),
  onChange: (state) => overlay?.show(state),
});

function onCommand(message: unknown, sender: browser.Runtime.MessageSender): Promise<true> | undefined {
  if (signal.aborted || sender.id !== browser.runtime.id || !v.is(PageCommandSchema, message)) return undefined;
  if (message === "toggle-overlay") overlay?.toggleByShortcut();
  readAgain();
  return Promise.resolve(true);
}

browser.runtime.onMessage.addListener(onCommand);
// The link may be asleep, and would miss a change of settings, or of the hand-entered board in another tab.
if (overlay) browser.storage.local.onChanged.addListener(() => link.open());
document.addEventListener("visibilitychange", () => overlay?.isOpen && !document.hidden && link.open(), { signal });
window.addEventListener("pageshow", ({ persisted }) => persisted && link.reopen(), { signal });
signal.addEventListener("abort", () => link.close());
watchPage(signal, (reading) => link.feed(reading));
// With no overlay, only an open popup keeps a search going.
if (!overlay) link.act({ type: "looking", on: false });
