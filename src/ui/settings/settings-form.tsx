import type { JSX } from "preact";
import type { Settings } from "../../protocol/settings.ts";
import type { PreferencesView } from "../../protocol/view.ts";
import type { Act } from "../act.ts";
import { UNSAVED } from "../wording.ts";
import { Select, Switch } from "./controls.tsx";
import { HARD_MODES, LIST_NAMES, STRATEGIES } from "./names.ts";

/** The settings that shape the advice. `web` leaves out those that need a game's page or a toolbar. */
export function SettingsForm(props: PreferencesView & { web?: boolean; act: Act }): JSX.Element {
  const { settings, imported, unsaved, web, act } = props;
  const set = (change: Partial<Settings>): void => act({ type: "settings", change });
  const { custom: _, ...builtIn } = LIST_NAMES;
  return (
    <div class="settings">
      {unsaved && (
        <p class="warning" role="alert">
          {UNSAVED}
        </p>
      )}
      <Select
        label="Strategy"
        options={STRATEGIES}
        value={settings.strategy}
        onChange={(to) => set({ strategy: to })}
      />
      <Select<Settings["list"]>
        label="Word list"
        options={imported.answers || imported.guesses ? LIST_NAMES : builtIn}
        value={settings.list}
        onChange={(list) => set({ list })}
      />
      {!web && (
        <Select
          label="Hard mode"
          options={HARD_MODES}
          value={settings.hardMode}
          onChange={(to) => set({ hardMode: to })}
        />
      )}
      <Switch
        name="Suggest everyday words"
        about="Whenever one is about as good."
        on={settings.everyday}
        onChange={(everyday) => set({ everyday })}
      />
      <Switch
        name="Always show the count"
        about={web ? "How many words are left." : "Here and on the toolbar button."}
        on={settings.alwaysCount}
        onChange={(alwaysCount) => set({ alwaysCount })}
      />
      <Switch
        name="Check guesses as I type"
        about="A quiet sign, except on the last row."
        on={settings.checkAsTyped}
        onChange={(checkAsTyped) => set({ checkAsTyped })}
      />
      <TrapSwitch settings={settings} act={act} />
      {!web && (
        <Switch
          name="Show Lifeline on the game page"
          about="A small tab at the edge opens the panel."
          on={settings.overlay}
          onChange={(overlay) => set({ overlay })}
        />
      )}
    </div>
  );
}

export function TrapSwitch({ settings, act }: { settings: Settings; act: Act }): JSX.Element {
  return (
    <Switch
      name="Warn me before a trap"
      about="A quiet mark, which names no word."
      on={settings.warnOfTraps}
      onChange={(warnOfTraps) => act({ type: "settings", change: { warnOfTraps } })}
    />
  );
}
