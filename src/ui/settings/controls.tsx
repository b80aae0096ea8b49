import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Named } from "./names.ts";

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly options: Partial<Record<T, Named>>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function Select<T extends string>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="setting choice-of">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="field"
        aria-describedby={`${id}-about`}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {(Object.keys(options) as T[]).map((key) => (
          <option key={key} value={key}>
            {options[key]?.name}
          </option>
        ))}
      </select>
      <p id={`${id}-about`} class="note">
        {options[value]?.about}
      </p>
    </div>
  );
}

export function Switch(props: Named & { on: boolean; onChange: (on: boolean) => void }): JSX.Element {
  const { name, about, on, onChange } = props;
  const id = useId();
  return (
    <div class="setting switch">
      <label for={id}>{name}</label>
      <input
        id={id}
        type="checkbox"
        aria-describedby={`${id}-about`}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <p id={`${id}-about`} class="note">
        {about}
      </p>
    </div>
  );
}
