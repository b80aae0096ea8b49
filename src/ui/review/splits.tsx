import type { JSX } from "preact";
import type { GuessSplit } from "../../coach/types.ts";
import { counted, formatCount } from "../wording.ts";

/** Up to this many bars are drawn apart. */
const SPACED = 30;

function outcome({ sizes, marked, wins }: GuessSplit, isPlayed: boolean): string {
  if (wins) return isPlayed ? "Won" : "Would have won";
  const left = marked === null ? undefined : sizes[marked];
  if (left === undefined) return `At most ${counted(sizes[0] ?? 0, "word")} left`;
  return isPlayed ? `Left ${counted(left, "word")}` : `Would have left ${formatCount(left)}`;
}

/** The groups of the player's word and of the better one, on one scale, with the answer's group marked. */
export function Splits({ splits }: { splits: readonly GuessSplit[] }): JSX.Element {
  const largest = Math.max(...splits.map(({ sizes }) => sizes[0] ?? 1));
  const most = Math.max(...splits.map(({ sizes }) => sizes.length));
  return (
    <div class="splits" style={{ "--bars": most }}>
      {splits.map((split, index) => (
        <figure key={index}>
          <figcaption>
            <b>{split.guess.toUpperCase()}</b> <span class="note">{counted(split.sizes.length, "group")}</span>
          </figcaption>
          <div
            class={most <= SPACED ? "bars spaced" : "bars"}
            role="img"
            aria-label={`The largest group has ${counted(split.sizes[0] ?? 0, "word")}`}
          >
            {split.sizes.map((size, place) => (
              <span
                key={place}
                class={place === split.marked ? "bar chosen" : "bar"}
                style={{ height: `${(100 * size) / largest}%` }}
              />
            ))}
          </div>
          <p class={split.marked === null ? "note" : "note marked"}>{outcome(split, index === 0)}</p>
        </figure>
      ))}
    </div>
  );
}
