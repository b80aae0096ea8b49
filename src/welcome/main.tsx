import { type JSX, render } from "preact";
import { Buoy } from "../ui/icons.tsx";
import { LatestWords } from "../ui/latest-words.tsx";
import { GAME_ADDRESS } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { Section } from "../ui/settings/page.tsx";
import { TrapSwitch } from "../ui/settings/settings-form.tsx";
import { SampleBoard, useSample } from "./sample.tsx";

function Welcome(): JSX.Element {
  const sample = useSample();
  const { view, act } = sample.panel;
  return (
    <>
      <div class="masthead">
        <Buoy />
        <h1>Welcome to Lifeline</h1>
      </div>
      <Section title="Help with Wordle, only when you ask">
        <p>
          Lifeline never reads the answer. It reasons from your tiles, as you do, and says nothing until you ask.
          Nothing about you leaves this device.
        </p>
        <div class="where">
          <span class="edge-tab">
            <Buoy />
          </span>
          <p>
            Look for this lifebuoy at the right edge of the game. It is also a toolbar button: pin it from the browser’s
            puzzle-piece menu.
          </p>
        </div>
        <a class="button primary" href={GAME_ADDRESS} target="_blank" rel="noreferrer">
          Open Wordle
        </a>
      </Section>
      {view && (
        <Section title="Before you play">
          <LatestWords view={view} act={act} />
          <TrapSwitch settings={view.settings} act={act} />
        </Section>
      )}
      <Section title="Try it on this board">
        <div class="try">
          <SampleBoard {...sample} />
          <Panel {...sample.panel} place="beside" />
        </div>
      </Section>
    </>
  );
}

render(<Welcome />, document.querySelector("main") as HTMLElement);
