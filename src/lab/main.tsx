import { render } from "preact";
import { Buoy } from "../ui/icons.tsx";
import stored from "./data.json" with { type: "json" };
import type { LabData } from "./data.ts";
import { Openers } from "./openers/openers.tsx";
import { Practice } from "./practice/practice.tsx";
import { Strategies } from "./strategies/strategies.tsx";

const data = stored as LabData;

const PRACTICE = { hash: "#practice", name: "Practice", content: <Practice /> };
const VIEWS = [
  PRACTICE,
  { hash: "#openers", name: "Openers", content: <Openers data={data} /> },
  { hash: "#strategies", name: "Strategies", content: <Strategies data={data} /> },
];

function draw(): void {
  const shown = VIEWS.find(({ hash }) => hash === location.hash) ?? PRACTICE;
  document.title = `${shown.name} · Lifeline lab`;
  render(
    <>
      <header class="masthead">
        <Buoy />
        <h1>Lifeline lab</h1>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view.hash} href={view.hash} aria-current={view === shown ? "page" : undefined}>
              {view.name}
            </a>
          ))}
        </nav>
      </header>
      <main>{shown.content}</main>
    </>,
    document.querySelector("#lab") as HTMLElement,
  );
}

addEventListener("hashchange", draw);
draw();
