import type { JSX } from "preact";
import { formatCount } from "../ui/wording.ts";

export interface Bar {
  readonly label: string;
  readonly count: number;
  readonly alarming?: boolean;
}

/** A bar chart that reads as a list of labels and counts. `most` is the count that fills the width. */
export function BarList({ bars, most }: { bars: readonly Bar[]; most: number }): JSX.Element {
  return (
    <dl class="bar-list">
      {bars.map(({ label, count, alarming }) => (
        <div key={label} class={alarming ? "alarming" : undefined}>
          <dt>{label}</dt>
          <dd>
            {count > 0 && <span class="length" style={{ "--share": count / most }} />}
            {formatCount(count)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
