import type { JSX } from "preact";
import * as v from "valibot";
import type { LabRule } from "./data.ts";
import { useRemembered } from "./remembered.ts";

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Value, { readonly name: string }>>;
  readonly value: Value;
  onChange(value: Value): void;
}

/** Radio buttons, drawn as one row of segments. */
export function RadioGroup<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend class="spoken">{label}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          {options[option].name}
        </label>
      ))}
    </fieldset>
  );
}

const RULES = { normal: { name: "Normal mode" }, hard: { name: "Hard mode" } };

/** The mode whose figures are on show. The openers and the strategies share it. */
export function useRule(): [LabRule, (rule: LabRule) => void] {
  return useRemembered("mode", v.picklist(["normal", "hard"]), "normal");
}

export function RuleChoice(props: Pick<ChoiceProps<LabRule>, "value" | "onChange">): JSX.Element {
  return <RadioGroup label="Mode" options={RULES} {...props} />;
}
