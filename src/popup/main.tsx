import { render } from "preact";
import browser from "webextension-polyfill";
import { connect } from "../extension/connect.ts";
import { type ClientState, HubClient } from "../protocol/hub-client.ts";
import { Panel } from "../ui/panel.tsx";
import { themeClasses } from "../ui/theme.ts";

const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
const link = new HubClient({ connect: () => connect(`tab:${tab?.id ?? 0}`), onChange: draw });

function draw(state: ClientState): void {
  document.body.className = themeClasses(state.view?.theme);
  render(<Panel {...state} act={link.act} place="popup" />, document.querySelector("main") as HTMLElement);
}

draw({ view: null, health: "fine" });
link.open();
