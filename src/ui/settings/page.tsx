import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { View } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { useFocusRescue } from "../focus.ts";
import { Fold } from "../fold.tsx";
import { LatestWords } from "../latest-words.tsx";
import { Switch } from "./controls.tsx";
import { ListImport } from "./list-import.tsx";
import { PastAnswersForm } from "./past-answers.tsx";
import { SettingsForm } from "./settings-form.tsx";

interface SettingsPageProps {
  readonly view: View;
  readonly act: Act;
  readonly place: "extension" | "web";
}

/** Every setting. Files are imported here and not in the panel, because a file picker closes a popup. */
export function SettingsPage({ view, act, place }: SettingsPageProps): JSX.Element {
  return (
    <>
      <Section title="Advice">
        <SettingsForm {...view} web={place === "web"} act={act} />
      </Section>
      <Section title="Past answers and new words">
        <LatestWords view={view} act={act} removable />
        <Fold label="Add past answers yourself" startsOpen={view.hasOwnPast}>
          <PastAnswersForm view={view} act={act} />
        </Fold>
      </Section>
      <Section title="Your record">
        <Switch
          name="Keep a record of my games"
          about="Each finished game is kept on this device. Turning this off erases nothing."
          on={view.settings.record}
          onChange={(record) => act({ type: "settings", change: { record } })}
        />
        <button type="button" class="link" onClick={() => act({ type: "open", page: "record" })}>
          See, export or erase the record
        </button>
      </Section>
      <Section title="Your own word lists">
        <ListImport {...view} act={act} />
      </Section>
    </>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useFocusRescue(root);
  return (
    <section class="page-section" ref={root} tabIndex={-1}>
      <h2 class="title">{title}</h2>
      {children}
    </section>
  );
}
