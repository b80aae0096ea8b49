import { render } from "preact";
import { connect, HOST } from "../extension/connect.ts";
import { type ClientState, HubClient } from "../protocol/hub-client.ts";
import { Buoy } from "../ui/icons.tsx";
import { SettingsPage } from "../ui/settings/page.tsx";

const link = new HubClient({ connect: () => connect("own:options"), onChange: draw });

function draw({ view }: ClientState): void {
  if (!view) return;
  render(
    <>
      <div class="masthead">
        <Buoy />
        <h1>Lifeline settings</h1>
      </div>
      <SettingsPage view={view} act={link.act} place={HOST} />
    </>,
    document.querySelector("main") as HTMLElement,
  );
}

link.open();
