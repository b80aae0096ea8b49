// What every page of the web app has around it: the bar of tabs, and notices about the app itself.
import { render } from "preact";
import { Icon, type IconName } from "../ui/icons.tsx";
import { ADDRESSES, supervisor } from "./connect.ts";
import { keepOffline } from "./offline.ts";
import type { WorkerTrouble } from "./supervisor.ts";
import "./frame.css";

const TABS: readonly { page: keyof typeof ADDRESSES; name: string; icon: IconName }[] = [
  { page: "play", name: "Your game", icon: "hint" },
  { page: "record", name: "Record", icon: "review" },
  { page: "lab", name: "Lab", icon: "lab" },
  { page: "options", name: "Settings", icon: "settings" },
];

const frame = document.body.appendChild(Object.assign(document.createElement("footer"), { className: "app-frame" }));
const notices: Partial<WorkerTrouble> & { applyUpdate?: () => void } = {};

/** Some hosts drop ".html" from an address. */
function pageOnShow(): keyof typeof ADDRESSES {
  const file = /\/(lab|options)(\.html)?$/.exec(location.pathname)?.[1];
  if (file === "lab") return location.hash.startsWith("#record") ? "record" : "lab";
  return file ? "options" : "play";
}

function draw(news: typeof notices = {}): void {
  const { applyUpdate, cause, isUnsaved } = Object.assign(notices, news);
  render(
    <>
      {cause && (
        <p class="warning" role="alert">
          Lifeline’s solver could not start. Reload the page, and if that does not help, update this browser. ({cause})
        </p>
      )}
      {isUnsaved && (
        <p class="warning app-update" role="alert">
          This browser is not saving. Your game is kept only while this page stays open.
          <button type="button" class="button" onClick={() => supervisor.restart()}>
            Try again
          </button>
        </p>
      )}
      {applyUpdate && (
        <p class="app-update" role="status">
          A new version is ready.
          <button type="button" class="button primary" onClick={applyUpdate}>
            Update
          </button>
        </p>
      )}
      <nav class="app-tabs" aria-label="Lifeline">
        {TABS.map(({ page, name, icon }) => (
          <a
            key={page}
            href={ADDRESSES[page]}
            aria-current={page === pageOnShow() ? "page" : undefined}
            onClick={() => scrollTo(0, 0)}
          >
            <Icon name={icon} />
            {name}
          </a>
        ))}
      </nav>
    </>,
    frame,
  );
}

draw();
addEventListener("hashchange", () => draw());
supervisor.onTrouble = draw;
void keepOffline((applyUpdate) => draw({ applyUpdate }));
