import { render } from "preact";
import { type ClientState, HubClient } from "../protocol/hub-client.ts";
import { Panel } from "../ui/panel.tsx";
import { connect } from "./connect.ts";
import { InstallOffer } from "./install-offer.tsx";
import "./play.css";

const link = new HubClient({ connect: () => connect("own:web"), onChange: draw });

function draw(state: ClientState): void {
  // The hub's first view is from before it is told to show the board entered by hand.
  const view = state.view?.draft ? state.view : null;
  render(
    <>
      <Panel {...state} view={view} act={link.act} place="web" />
      {view?.draft?.rows.length === 0 && (
        <div class="welcome">
          <p class="note">
            Play Wordle wherever you like, and enter your rows here when you want help. Lifeline never sees the answer,
            and shows nothing until you ask.
          </p>
          <InstallOffer />
        </div>
      )}
    </>,
    document.querySelector("main") as HTMLElement,
  );
}

draw({ view: null, health: "fine" });
link.act({ type: "manual", on: true });
