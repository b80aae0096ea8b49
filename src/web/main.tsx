import { render } from "preact";
import type { Draft } from "../protocol/draft.ts";
import { type ClientState, HubClient } from "../protocol/hub-client.ts";
import { LatestWords } from "../ui/latest-words.tsx";
import { SHARED_EVENT } from "../ui/manual/use-panel-input.ts";
import { Panel } from "../ui/panel.tsx";
import { connect } from "./connect.ts";
import { InstallOffer } from "./install-offer.tsx";
import { takeShared } from "./share-target.ts";
import "./play.css";

const link = new HubClient({ connect: () => connect("own:web"), onChange: receive, byHand: true });
let newest: Draft | null = null;

function receive(state: ClientState): void {
  const draft = state.view?.draft;
  // A hub's first view is from before it is told to show the board entered by hand.
  if (!draft) return;
  // A new worker that cannot read the database does not know the game.
  if (newest && draft.revision < newest.revision) {
    link.act({ type: "draft", draft: newest });
    return;
  }
  draw(state);
  if (!newest) void passOnShared();
  newest = draft;
}

async function passOnShared(): Promise<void> {
  const detail = await takeShared();
  if (detail !== null) document.dispatchEvent(new CustomEvent(SHARED_EVENT, { detail }));
}

function draw(state: ClientState): void {
  render(
    <>
      <Panel {...state} act={link.act} place="web" />
      {state.view?.draft?.rows.length === 0 && (
        <div class="welcome">
          <p class="note">Play anywhere, and take a screenshot when you want help. It never leaves this device.</p>
          <LatestWords view={state.view} act={link.act} dismissible />
          <InstallOffer />
        </div>
      )}
    </>,
    document.querySelector("main") as HTMLElement,
  );
}

draw({ view: null, health: "fine" });
link.open();
